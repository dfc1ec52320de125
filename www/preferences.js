// Small choices that outlast a visit. Where a host refuses storage they last as long as the page.

/** @type {Map<string, string>} */
const chosen = new Map();

/** Reads a preference, after setting it if a value is given. @param {string} name @param {string} [value] */
export function preference(name, value) {
  const key = `asobi-lab-${name}`;
  try {
    if (value) {
      chosen.set(name, value);
      localStorage.setItem(key, value);
    }
    return chosen.get(name) ?? localStorage.getItem(key);
  } catch {
    return chosen.get(name) ?? null;
  }
}
