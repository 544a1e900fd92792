// The charts under the targets take turns, so that the one in use stays in sight.

import { byId } from "../ui/dom.js";

/** @returns {void} */
export function offerCharts() {
  const cards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-shown-by]")]);
  const buttons = cards.map((card) => byId(card.dataset.shownBy ?? "", HTMLButtonElement));
  /** @type {(shown: number) => void} */
  const show = (shown) =>
    cards.forEach((card, index) => {
      card.hidden = index !== shown;
      buttons[index].ariaPressed = String(index === shown);
    });
  buttons.forEach((button, index) => button.addEventListener("click", () => show(index)));
  show(cards.findIndex((card) => !card.hidden));
}
