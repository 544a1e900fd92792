// Spread and recoil against time, for both weapons.

import { call } from "../library.js";
import { laneScope, sharedScope } from "../settings/scope.js";
import { byId, make } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { rounded } from "../ui/format.js";
import { Picture, rows } from "../ui/picture.js";
import { TIMELINE_FIELDS } from "../weapon/fields.js";
import { paintTimeline } from "./chart.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Store } from "../settings/store.js" */
/** @import { Lane } from "../weapon/lane.js" */
/** @import { Trace } from "./chart.js" */

/**
 * @param {Store} store
 * @param {Lane[]} lanes
 * @returns {void}
 */
export function showTimeline(store, lanes) {
  const scope = sharedScope(store, "timeline");
  const stances = lanes.flatMap(({ name }) =>
    TIMELINE_FIELDS.slice(0, -1).map((field) => makeField(field, laneScope(store, name))),
  );
  const fields = TIMELINE_FIELDS.slice(-1).map((field) => makeField(field, scope));
  byId("timeline-fields", HTMLElement).append(...fields, ...stances);

  /** A lane has new inputs after each change. @type {(Trace & { inputs: Settings, plan: string })[]} */
  const traces = [];
  // Worked out while painting, so only once a frame and only while it is on show.
  const picture = new Picture(byId("timeline", HTMLCanvasElement), () => {
    const { settings } = store;
    const plan = settings.timeline_s;
    lanes.forEach(({ name, inputs }, index) => {
      if (traces[index]?.inputs === inputs && traces[index].plan === plan) return;
      const { path, shots } = call("plot_timeline", { ...settings, ...inputs });
      traces[index] = { name, inputs, plan, path: rows(path, 3), shots: rows(shots, 3) };
    });
    paintTimeline(picture, traces, Number(settings.timeline_s));
    byId("timeline-rows", HTMLElement).replaceChildren(...traces.map(makeRow));
  });
  store.watch(() => picture.redraw());
}

/**
 * @param {Trace & { inputs: Settings }} trace
 * @returns {HTMLElement}
 */
function makeRow({ name, shots, inputs }) {
  const greatest = [1, 2].map((column) => Math.max(...shots.map((shot) => shot[column])));
  const cells = [
    `${shots.length} of ${inputs.spray_shots}`,
    ...greatest.map((degrees) => `${rounded(degrees, 3)}°`),
  ];
  return make(
    "tr",
    { class: `lane-${name}` },
    make("th", { scope: "row" }, name.toUpperCase()),
    ...cells.map((text) => make("td", {}, text)),
  );
}
