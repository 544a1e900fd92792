// The browser's history entry for this page, written no faster than browsers allow.

import { keepInTab, recallFromTab } from "./tab.js";

/**
 * @typedef {object} Mark
 * @property {number} thread Shared by the entries that changes of tab made from one link.
 * @property {string} view
 */

// Browsers refuse a page that rewrites its address at the pace of a slider.
const WRITE_GAP_MS = 350;

/** @type {{ mark: Mark, hash: string } | undefined} */
let unwritten;
let pause = 0;

/** @returns {Mark | undefined} Nothing, if the page has not written this address. */
export function currentMark() {
  // Some browsers keep an entry's state when its address is edited.
  return history.state?.hash === location.hash ? history.state.mark : undefined;
}

/** @returns {Mark | undefined} The same, as the page loads. */
export function firstMark() {
  // A reload that began before the last write has the old address, with the new state or none.
  const [load] = performance.getEntriesByType("navigation");
  const isReload = load instanceof PerformanceNavigationTiming && load.type === "reload";
  return isReload ? (history.state?.mark ?? recallFromTab("mark")) : currentMark();
}

/**
 * @param {Mark} mark
 * @param {string} hash
 * @returns {void}
 */
export function pushEntry(mark, hash) {
  flush();
  history.pushState({ mark, hash }, "", withHash(hash));
  keepInTab("mark", mark);
}

/**
 * @param {Mark} mark
 * @param {string} hash
 * @returns {void}
 */
export function replaceEntry(mark, hash) {
  unwritten = { mark, hash };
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
  keepInTab("mark", mark);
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
 * @param {string} hash It may be empty.
 * @returns {string}
 */
function withHash(hash) {
  return location.href.split("#")[0] + hash;
}
