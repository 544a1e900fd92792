// The ways of picking a direction, side by side.

import { call } from "../library.js";
import { sharedScope } from "../settings/scope.js";
import { byId, setText } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { counted, percent } from "../ui/format.js";
import { SEED } from "../weapon/fields.js";
import { Card } from "./card.js";
import { METHODS } from "./methods.js";
import { scaleFor } from "./pictures.js";
import { timeMethods } from "./timing.js";
import { verdict } from "./verdict.js";

/** @import { Results } from "../library.js" */
/** @import { Store } from "../settings/store.js" */

const SAMPLES = {
  key: "samples",
  label: "Directions",
  stops: [100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000],
};

/**
 * @param {Store} store
 * @returns {void}
 */
export function showDirections(store) {
  const scope = sharedScope(store, "directions");
  const fields = [SAMPLES, SEED].map((field) => makeField(field, scope));
  byId("directions-fields", HTMLElement).append(...fields);
  const cards = METHODS.map((method) => new Card(method));
  byId("methods", HTMLElement).append(...cards.map(({ element }) => element));

  let drawnFor = "";
  store.watch(({ view, seed, samples }) => {
    if (view !== "directions" || drawnFor === `${seed} ${samples}`) return;
    drawnFor = `${seed} ${samples}`;
    const luck = call("measure_direction_luck", { samples });
    const results = METHODS.map(({ method }) =>
      call("sample_directions", { method, seed, samples }),
    );
    const scale = scaleFor(
      results.map(({ histogram }) => histogram),
      luck.band,
    );
    cards.forEach((card, index) => card.showSample(results[index], scale));
    setText(byId("luck", HTMLElement), aboutLuck(Number(samples), luck));
  });
  showTimes(store, cards);
}

/**
 * Times the methods when they are first shown, and again on request.
 * @param {Store} store
 * @param {Card[]} cards
 * @returns {void}
 */
function showTimes(store, cards) {
  const line = byId("verdict", HTMLElement);
  const isShown = () => store.settings.view === "directions";
  /** @type {"due" | "running" | "done"} */
  let timing = "due";

  /** @type {() => Promise<void>} */
  const time = async () => {
    if (timing === "running") return;
    timing = "running";
    setText(line, "Timing each method…");
    for (const card of cards) card.showTime(undefined);
    const times = await timeMethods(
      METHODS.map(({ method }) => method),
      isShown,
    );
    timing = times ? "done" : "due";
    if (!times) return;
    cards.forEach((card, index) => card.showTime(times[index]));
    setText(line, verdict(METHODS, times));
  };
  store.watch(() => timing === "due" && isShown() && void time());
  byId("time-again", HTMLElement).addEventListener("click", time);
}

/**
 * @param {number} samples
 * @param {Results} luck
 * @returns {string}
 */
function aboutLuck(samples, { diagonal, biased, hides_bias }) {
  const fair =
    `A fair method puts 50% nearer a diagonal than an axis. With ${counted(samples, "direction")}, ` +
    `luck passes ±${percent(diagonal[0], 2)} only 1 time in 1,000.`;
  const warning = ` That is too few to be sure of telling 50% from the square's ${percent(biased[0])}: a fair method may look worse.`;
  return hides_bias[0] ? fair + warning : fair;
}
