// The browser's history entry for this page, written no faster than browsers allow.

/**
 * @typedef {object} Mark
 * @property {number} thread Shared by the entries that changes of tab made from one link.
 * @property {string} view
 */

// Browsers refuse a page that rewrites its address at the pace of a slider.
const WRITE_GAP_MS = 350;
const STORAGE_KEY = "scattershot-range-unwritten";

/** @type {{ mark: Mark, hash: string } | undefined} */
let unwritten;
let pause = 0;

/** @returns {Mark | undefined} Nothing, if the page has not written this address. */
export function currentMark() {
  // Some browsers keep an entry's state when its address is edited.
  return history.state?.hash === location.hash ? history.state.mark : undefined;
}

/**
 * @param {Mark} mark
 * @param {string} hash
 * @returns {void}
 */
export function pushEntry(mark, hash) {
  flush();
  keep("");
  history.pushState({ mark, hash }, "", withHash(hash));
}

/**
 * @param {Mark} mark
 * @param {string} hash
 * @returns {void}
 */
export function replaceEntry(mark, hash) {
  unwritten = { mark, hash };
  // It stays after the write too, since a reload that has begun still loads the old address.
  keep(JSON.stringify({ ...unwritten, replaces: location.hash }));
  if (!pause) flushAndPause();
}

/**
 * Marks the entry that has just been reached, and drops what was meant for the one that was left.
 * @param {Mark} mark
 * @param {string} hash
 * @returns {void}
 */
export function claimEntry(mark, hash) {
  unwritten = { mark, hash };
  flush();
  keep("");
}

/**
 * Writes what a reload came too soon for.
 * @returns {void}
 */
export function recoverUnwritten() {
  try {
    const { mark, hash, replaces } = JSON.parse(sessionStorage.getItem(STORAGE_KEY) || "{}");
    const isSameEntry = replaces === location.hash && mark.thread === history.state?.mark?.thread;
    if (isSameEntry) unwritten = { mark, hash };
  } catch {
    // Storage may be turned off.
  }
  flush();
}

/** @returns {void} */
function flush() {
  if (unwritten) history.replaceState(unwritten, "", withHash(unwritten.hash));
  unwritten = undefined;
}

/** @returns {void} */
function flushAndPause() {
  pause = unwritten ? window.setTimeout(flushAndPause, WRITE_GAP_MS) : 0;
  flush();
}

/**
 * @param {string} text
 * @returns {void}
 */
function keep(text) {
  try {
    sessionStorage.setItem(STORAGE_KEY, text);
  } catch {
    // Storage may be turned off.
  }
}

/**
 * @param {string} hash It may be empty.
 * @returns {string}
 */
function withHash(hash) {
  return location.pathname + location.search + hash;
}
