// The chart's figures, as text.

import { byId, make } from "../ui/dom.js";
import { length, percent } from "../ui/format.js";

/** @import { Plot } from "./chart.js" */
/** @import { Curve } from "./curves.js" */

/**
 * @param {Plot[]} plots
 * @param {number} probe The distance that is being read.
 * @returns {string} The chances there, as a sentence.
 */
export function showReadout(plots, probe) {
  /** @type {(plot: Plot, figure: (curve: Curve) => string) => string} */
  const both = ({ first, sprays }, figure) =>
    sprays ? `${figure(first)} (sprays ${figure(sprays)})` : figure(first);
  /** @type {(curve: Curve) => string} */
  const chance = ({ chances }) => percent(chances.get(probe) ?? 0);

  const rows = plots.map((plot) =>
    make(
      "tr",
      { class: `lane-${plot.name}` },
      make("th", { scope: "row" }, plot.name.toUpperCase()),
      make("td", { class: "chance" }, both(plot, chance)),
      make("td", { class: "even-odds" }, both(plot, evenOddsOf)),
    ),
  );
  byId("falloff-rows", HTMLElement).replaceChildren(...rows);
  byId("falloff-probe", HTMLElement).textContent = `Hit chance at ${probe} m`;
  byId("spray-key", HTMLElement).hidden = !plots.some(({ sprays }) => sprays);
  const parts = plots.map((plot) => `${plot.name.toUpperCase()} has ${both(plot, chance)}`);
  return `At ${probe} m, ${parts.join(" and ")}.`;
}

/**
 * @param {Curve} curve
 * @returns {string}
 */
function evenOddsOf({ evenOdds }) {
  if (evenOdds === 0) return "under 1 cm";
  return evenOdds === Infinity ? "over 1000 km" : length(evenOdds);
}
