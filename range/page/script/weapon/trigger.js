// Holding the trigger: by pointer, by Space or Enter on its button, or by F from almost anywhere.

import { byId } from "../ui/dom.js";
import { isFree } from "../ui/keys.js";

/**
 * @param {() => void} pull Called once as the trigger goes down.
 * @param {() => void} hold Called each frame while it stays down, and as it comes up.
 * @returns {void}
 */
export function wireTrigger(pull, hold) {
  const button = byId("spray", HTMLButtonElement);
  let frame = 0;

  /** @type {() => void} */
  const keepFiring = () => {
    hold();
    frame = requestAnimationFrame(keepFiring);
  };
  /** @type {() => void} */
  const press = () => {
    if (frame) return;
    button.classList.add("held");
    pull();
    frame = requestAnimationFrame(keepFiring);
  };
  /** @type {() => void} */
  const release = () => {
    if (frame) hold();
    cancelAnimationFrame(frame);
    frame = 0;
    button.classList.remove("held");
  };
  /** @type {(event: KeyboardEvent) => boolean} */
  const isTrigger = (event) => {
    if (event.key === " " || event.key === "Enter") return event.target === button;
    return event.key.toLowerCase() === "f" && isFree(event) && button.offsetParent !== null;
  };

  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // A field that is being edited gives up its value first.
    button.focus();
    button.setPointerCapture(event.pointerId);
    press();
  });
  button.addEventListener("lostpointercapture", release);
  // A long touch would otherwise open a menu.
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader's click has no press to hold.
  button.addEventListener("click", (event) => event.detail === 0 && pull());

  window.addEventListener("keydown", (event) => {
    if (!isTrigger(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) press();
  });
  window.addEventListener("keyup", (event) => {
    if (![" ", "Enter", "f", "F"].includes(event.key)) return;
    if (isTrigger(event)) event.preventDefault();
    release();
  });
  // The key or the pointer may come up where the page cannot see it.
  window.addEventListener("blur", release);
  document.addEventListener("visibilitychange", release);
}
