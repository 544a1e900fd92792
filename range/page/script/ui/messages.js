// Telling the user what happened.

import { button, byId, make } from "./dom.js";

/** A toast stays long enough to be read. */
const TOAST_MS = { least: 1500, letter: 50 };

const notice = byId("notice", HTMLElement);
const toast = byId("toast", HTMLElement);
let toastTimer = 0;

byId("dismiss-notice", HTMLButtonElement).addEventListener("click", hideNotice);

/**
 * @param {string} text
 * @param {{ label: string, action: () => void }} [step] What the user can do about it.
 * @returns {void}
 */
export function showNotice(text, step) {
  const steps = step ? [button(step.label, step.action)] : [];
  steps[0]?.addEventListener("click", hideNotice, { capture: true });
  byId("notice-step", HTMLElement).replaceChildren(...steps);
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
 * @param {string} title
 * @param {string} text
 * @param {string[]} choices Beside Cancel, which has the focus.
 * @returns {Promise<string>} The one that was chosen, or nothing.
 */
export function askWhich(title, text, choices) {
  const buttons = choices.map((choice) => make("button", { value: choice }, choice));
  const dialog = make(
    "dialog",
    { class: "question", role: "alertdialog", "aria-label": title },
    make("h2", {}, title),
    make("p", {}, text),
    make("form", { method: "dialog" }, make("button", { value: "" }, "Cancel"), ...buttons),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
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
