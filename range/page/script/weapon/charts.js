// The charts under the targets take turns, so that the one in use stays in sight.

import { byId } from "../ui/dom.js";

/** @import { Store } from "../settings/store.js" */

/** The button for each. */
const BUTTONS = { distance: "show-course", timeline: "show-timeline" };

/**
 * @param {Store} store
 * @returns {void}
 */
export function offerCharts(store) {
  for (const [chart, id] of Object.entries(BUTTONS)) {
    const button = byId(id, HTMLButtonElement);
    const card = /** @type {HTMLElement} */ (document.querySelector(`[data-shown-by=${id}]`));
    button.addEventListener("click", () => store.change({ chart }));
    store.watch((settings) => {
      card.hidden = settings.chart !== chart;
      button.ariaPressed = String(!card.hidden);
    });
  }
}
