// What the tab keeps through a reload. Unlike its address, this is written at once, and may be long.

const PREFIX = "scattershot-range ";
const THREAD = `${PREFIX}thread `;

/**
 * @param {string} name
 * @returns {any} Nothing, if there is none or storage is turned off.
 */
export function recallFromTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * It makes room by forgetting the oldest threads, whose addresses and drafts remain.
 * @param {string} name
 * @param {unknown} value
 * @returns {void}
 */
export function keepInTab(name, value) {
  try {
    // First, so that what cannot be kept leaves nothing stale.
    sessionStorage.removeItem(PREFIX + name);
    const threads = Object.keys(sessionStorage).filter((key) => key.startsWith(THREAD));
    const text = JSON.stringify(value);
    for (const key of threads.sort()) {
      if (fits(PREFIX + name, text)) return;
      sessionStorage.removeItem(key);
    }
    fits(PREFIX + name, text);
  } catch {
    // Storage is turned off.
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it was stored.
 */
function fits(key, text) {
  try {
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
