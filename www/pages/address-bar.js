// Keeps the address in step with a page, so that a reload or Back returns to the same place.

/** Browsers refuse more than a hundred changes of address in ten seconds. */
const DELAY_MS = 200;

export function addressBar() {
  let timer = 0;
  const close = () => clearTimeout(timer);
  /** @param {string} address */
  const replace = (address) => {
    close();
    history.replaceState(null, '', address);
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
