// Fields that show a refused value, and so differ from the settings.

import { byId } from "./dom.js";
import { showToast } from "./messages.js";

/** Each has the name of its field's scope. @type {Map<HTMLInputElement | HTMLTextAreaElement, string>} */
export const refusals = new Map();

/**
 * Takes the user to a refused value, if there is one, since a copy would not have it.
 * @param {string[]} [scopes] Those that the copy draws on, if not all.
 * @param {string} deed
 * @returns {boolean} Whether there is.
 */
export function stopsCopying(scopes, deed = "copied") {
  const [input] = [...refusals].find(([, scope]) => scopes?.includes(scope) ?? true) ?? [];
  if (!input) return false;

  const view = input.closest("[role=tabpanel]");
  if (view) byId(`${view.id}-tab`, HTMLElement).click();
  for (let part = input.parentElement; part; part = part.parentElement) {
    if (part instanceof HTMLDetailsElement) part.open = true;
    if (part.dataset.shownBy) byId(part.dataset.shownBy, HTMLElement).click();
  }
  input.focus();
  const label = input.labels?.[0].textContent;
  showToast(`Nothing was ${deed}. Correct "${label}" first, or press Escape in it.`);
  return true;
}
