// Undo and redo. It watches the store, so it covers a change whatever made it.

import { byId } from "../ui/dom.js";
import { isFree } from "../ui/keys.js";
import { currentGesture } from "../ui/press.js";
import { differsBeyondView } from "./rules.js";
import { Steps } from "./steps.js";

/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @returns {void}
 */
export function offerUndo(store) {
  /** @type {Steps<Store["settings"]>} */
  const steps = new Steps(differsBeyondView);
  const [undo, redo] = ["undo", "redo"].map((id) => byId(id, HTMLButtonElement));
  let known = store.settings;

  /** @type {() => void} */
  const showButtons = () => {
    // Not `disabled`, which would drop the focus at the last step.
    undo.ariaDisabled = String(!steps.canUndo);
    redo.ariaDisabled = String(!steps.canRedo);
  };

  /** A state holds its view, so the user sees what changes. @type {(state?: typeof known) => void} */
  const restore = (state) => {
    if (!state) return;
    known = state;
    store.restore(state);
    showButtons();
  };

  store.watch((state) => {
    if (differsBeyondView(known, state)) steps.record(known, state, currentGesture());
    known = state;
    showButtons();
  });
  undo.addEventListener("click", () => restore(steps.undo()));
  redo.addEventListener("click", () => restore(steps.redo()));
  window.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    // A box with text of its own, refused or unfinished, keeps the browser's undo.
    const isRefused = target instanceof Element && target.ariaInvalid === "true";
    if (!(ctrlKey || metaKey) || altKey || !isFree(event) || isRefused) return;
    const button = { z: shiftKey ? redo : undo, y: ctrlKey ? redo : undefined }[key.toLowerCase()];
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}
