// Small choices that outlast a visit. Where a host refuses storage they last as long as the page.

/** @type {Map<string, string>} */
const chosen = new Map();

/** Reads what is stored under a key, after setting it if a value is given. @param {string} key @param {string} [value] */
export function stored(key, value) {
  try {
    if (value) {
      chosen.set(key, value);
      localStorage.setItem(key, value);
      // Once stored, another tab may change it.
      chosen.delete(key);
    }
    return chosen.get(key) ?? localStorage.getItem(key);
  } catch {
    return chosen.get(key) ?? null;
  }
}

/** One of the lab's own. @param {string} name @param {string} [value] */
export const preference = (name, value) => stored(`asobi-lab-${name}`, value);
