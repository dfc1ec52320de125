// Keeps the address in step with a page, so that a reload or Back returns to the same place.

/** Browsers refuse more than a hundred changes of address in ten seconds. */
const DELAY_MS = 200;

/** What a study's participant sees, since a lab's name may be the very hint. */
const VEIL = '#/study';

/** The page's own address while it is veiled. @type {string | undefined} */
let hidden;

/** Hides the address from a participant, or shows it again. Tells whether that changed. @param {boolean} veiled */
export function veil(veiled) {
  if (veiled === (hidden !== undefined)) return false;
  history.replaceState(veiled ? { hidden: location.hash } : null, '', veiled ? VEIL : hidden);
  hidden = history.state?.hidden;
  return true;
}

/** Undoes a participant's Back, which would lead to pages that state the answer. */
export const returnToVeil = () => history.pushState({ hidden }, '', VEIL);

/** After a reload or Forward, puts back the address that was veiled. */
export function recoverAddress() {
  if (history.state?.hidden) history.replaceState(null, '', history.state.hidden);
}

export function addressBar() {
  let timer = 0;
  const close = () => clearTimeout(timer);
  /** @param {string} address */
  const replace = (address) => {
    close();
    if (hidden === undefined) history.replaceState(null, '', address);
    else hidden = address;
  };
  return {
    close,
    replace,
    /** @param {string} address */
    replaceSoon(address) {
      close();
      const from = location.hash;
      // If the user has followed a link meanwhile, its address must stand.
      if (address !== from) timer = window.setTimeout(() => location.hash === from && replace(address), DELAY_MS);
    },
    /** @param {string} address */
    push(address) {
      close();
      history.pushState(null, '', address);
    },
  };
}
