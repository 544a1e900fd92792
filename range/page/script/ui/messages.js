// Telling the user what happened.

import { byId } from "./dom.js";

/** A toast stays long enough to be read. */
const TOAST_MS = { least: 1500, letter: 50 };

const notice = byId("notice", HTMLElement);
const toast = byId("toast", HTMLElement);
let toastTimer = 0;

byId("dismiss-notice", HTMLButtonElement).addEventListener("click", hideNotice);

/**
 * @param {string} text
 * @returns {void}
 */
export function showNotice(text) {
  notice.hidden = false;
  byId("notice-text", HTMLElement).textContent = text;
}

/** @returns {void} */
export function hideNotice() {
  notice.hidden = true;
}

/**
 * @param {string} text
 * @returns {void}
 */
export function showToast(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  const stay = TOAST_MS.least + TOAST_MS.letter * text.length;
  toastTimer = window.setTimeout(() => toast.replaceChildren(), stay);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser let it onto the clipboard.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
