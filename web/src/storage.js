// What the browser remembers. Where storage is barred or full, it lasts until a reload.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {(key: string) => string} What was remembered, in this visit or an earlier one. */
export const recall = (key) => read("localStorage", `queens.${key}`);

/** @type {(key: string, value: string) => void} */
export const remember = (key, value) => write("localStorage", `queens.${key}`, value);

/** @type {(key: string) => string} What this tab has remembered for this copy of the page. */
export const recallInTab = (key) => read("sessionStorage", ownKey(key));

/** @type {(key: string, value: string) => void} */
export const rememberInTab = (key, value) => write("sessionStorage", ownKey(key), value);

/** @type {(key: string) => string} */
const ownKey = (key) => `queens.${key}.${location.pathname.replace(/index\.html$/, "")}`;

/**
 * @param {Store} store
 * @param {string} key
 */
function read(store, key) {
  try {
    return unsaved.get(key) ?? window[store].getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string} value
 */
function write(store, key, value) {
  try {
    window[store].setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
