// Which keys belong to a text box, and which to the page.

/** Boxes of numbers that have the focus but no edit under way. @type {WeakSet<EventTarget>} */
const idle = new WeakSet();

/**
 * No number starts with a letter, so this box needs no shortcut's key until an edit has begun.
 * @param {HTMLElement} box
 * @returns {void}
 */
export function lendKeysWhileIdle(box) {
  box.addEventListener("focus", () => idle.add(box));
  box.addEventListener("input", () => idle.delete(box));
  box.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && idle.add(box));
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the page may take it as a shortcut.
 */
export function isFree({ target }) {
  if (!(target instanceof Element)) return true;
  return idle.has(target) || !target.matches("[type=text], textarea, dialog *");
}
