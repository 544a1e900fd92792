// Which keys belong to a text box, and which to the page.

/**
 * Boxes that have the focus but no edit under way, each with whether it holds words.
 * @type {WeakMap<EventTarget, boolean>}
 */
const idle = new WeakMap();

/**
 * A box needs no undo of its own until an edit has begun, nor any letter if it is for a number.
 * @param {HTMLElement} box
 * @param {boolean} isWords
 * @returns {void}
 */
export function lendKeysWhileIdle(box, isWords) {
  const lend = () => idle.set(box, isWords);
  box.addEventListener("focus", lend);
  box.addEventListener("input", () => idle.delete(box));
  box.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && lend());
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the page may take it as a shortcut.
 */
export function isFree({ target, ctrlKey, metaKey }) {
  if (!(target instanceof Element)) return true;
  if (idle.has(target)) return !idle.get(target) || ctrlKey || metaKey;
  return !target.matches("[type=text], textarea, dialog *");
}
