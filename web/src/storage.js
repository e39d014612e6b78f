// What the browser remembers between visits. Where storage is barred, it lasts for this visit.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`queens.${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`queens.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}
