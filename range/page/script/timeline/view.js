// Spread and recoil against time, for both weapons.

import { call, Refusal } from "../library.js";
import { SECONDS } from "../settings/rules.js";
import { laneScope, sharedScope } from "../settings/scope.js";
import { readNumber } from "../settings/typed.js";
import { byId, make } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { rounded } from "../ui/format.js";
import { Picture, rows } from "../ui/picture.js";
import { growing, roundUp } from "../ui/scales.js";
import { TRIGGER_FIELDS } from "../weapon/fields.js";
import { paintTimeline } from "./chart.js";
import { makeCues, marksOf } from "./cues.js";

/** @import { Weapon } from "../file/weapon.js" */
/** @import { Store } from "../settings/store.js" */
/** @import { Field } from "../ui/field.js" */
/** @import { Lane } from "../weapon/lane.js" */
/** @import { Trace } from "./chart.js" */
/** @typedef {Trace & { weapon: Weapon, seconds: number, cells: string[] }} Plot */

/** @type {Field} */
const TIME_SHOWN = {
  key: "timeline_s",
  label: "Time shown",
  placeholder: "All",
  unit: ({ timeline_s }) => (timeline_s === "0" ? " " : "s"),
  stops: [0, ...growing(0.5, 60)],
  value: ({ timeline_s }) => (timeline_s === "0" ? "" : timeline_s),
  read: (text) => ({
    timeline_s: /^(all)?$/i.test(text.trim()) ? "0" : readNumber(text, SECONDS, ["s"]).value,
  }),
};

/**
 * @param {Store} store
 * @param {Lane[]} lanes
 * @returns {void}
 */
export function showTimeline(store, lanes) {
  const scopes = lanes.map(({ name }) => laneScope(store, name));
  const triggers = scopes.map((scope) => {
    const letter = scope.name.toUpperCase();
    const [trigger, ...others] = TRIGGER_FIELDS;
    const fields = [{ ...trigger, label: `${letter} fires in` }, ...others];
    const group = {
      class: `trigger lane-${scope.name}`,
      role: "group",
      "aria-label": `Trigger ${letter}`,
    };
    return make("div", group, ...fields.map((field) => makeField(field, scope)), makeCues(scope));
  });
  const time = makeField(TIME_SHOWN, sharedScope(store, "timeline"));
  byId("timeline-fields", HTMLElement).append(time, ...triggers);

  /** @type {Plot[]} */
  const plots = [];
  // Worked out while painting, so only once a frame and only while it is on show.
  const picture = new Picture(byId("timeline", HTMLCanvasElement), () => {
    const weapons = scopes.map((scope) => scope.now());
    const seconds =
      Number(store.settings.timeline_s) ||
      roundUp(Math.max(...weapons.map(lengthOf)), [1, 1.5, 2, 3, 4, 5, 6, 8]);
    weapons.forEach((weapon, index) => {
      if (plots[index]?.weapon === weapon && plots[index].seconds === seconds) return;
      plots[index] = plotOf(lanes[index].name, weapon, seconds);
    });
    paintTimeline(picture, plots, seconds);
    byId("timeline-rows", HTMLElement).replaceChildren(...plots.map(makeRow));
  });
  store.watch(() => picture.redraw());
}

/**
 * @param {Weapon} weapon
 * @returns {number} The seconds that show all of its shots and cues.
 */
function lengthOf(weapon) {
  return unlessRefused(
    () => call("measure_timeline", weapon).seconds[0],
    () => 1,
  );
}

/**
 * @param {string} name
 * @param {Weapon} weapon
 * @param {number} seconds
 * @returns {Plot}
 */
function plotOf(name, weapon, seconds) {
  const plot = { name, weapon, seconds, marks: marksOf(weapon) };
  return unlessRefused(
    () => {
      const results = call("plot_timeline", { ...weapon, timeline_s: seconds });
      const [path, shots] = [rows(results.path, 3), rows(results.shots, 3)];
      const figures = results.greatest.map((degrees) => `${rounded(degrees, 3)}°`);
      return {
        ...plot,
        path,
        shots,
        cells: [`${shots.length} of ${weapon.spray_shots}`, ...figures],
      };
    },
    () => ({ ...plot, path: [], shots: [], cells: ["Its cues hold more inputs than a state can"] }),
  );
}

/**
 * @template T
 * @param {() => T} work
 * @param {() => T} otherwise
 * @returns {T}
 */
function unlessRefused(work, otherwise) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return otherwise();
    throw error;
  }
}

/**
 * @param {Plot} plot
 * @returns {HTMLElement}
 */
function makeRow({ name, cells }) {
  return make(
    "tr",
    { class: `lane-${name}` },
    make("th", { scope: "row" }, name.toUpperCase()),
    ...cells.map((text) => make("td", {}, text)),
  );
}
