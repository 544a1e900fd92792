// Two places, and an origin that moves.

import { call } from "../library.js";
import { sharedScope } from "../settings/scope.js";
import { byId, make, setText } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { Picture } from "../ui/picture.js";
import { evenly } from "../ui/scales.js";
import { paintBoard } from "./board.js";
import { makeHandle } from "./handle.js";

/** @import { Results } from "../library.js" */
/** @import { Store } from "../settings/store.js" */
/** @import { Held } from "./spots.js" */

const TRAIL_LENGTH = 90;

const PLACES = [
  { name: "p", mark: "P", label: "Place P" },
  { name: "q", mark: "Q", label: "Place Q" },
  { name: "origin", mark: "O", label: "Origin" },
];

const ORIGIN_FIELDS = [
  { key: "origin_x", label: "Origin x", stops: evenly(-9, 9, 0.25) },
  { key: "origin_y", label: "Origin y", stops: evenly(-5, 5, 0.25) },
];

const READINGS = [
  { key: "p", title: "P", tone: "lane-a" },
  { key: "q", title: "Q", tone: "lane-b" },
  {
    key: "displacement",
    title: "Q − P",
    tone: "fair",
    note: "A vector. It holds still, and so do its numbers.",
  },
  {
    key: "midpoint",
    title: "Midpoint",
    tone: "fair",
    note: "A place. Its numbers change, but it stays put.",
  },
  {
    key: "sum",
    title: "P + Q",
    tone: "wrong",
    note: "It wanders with the origin, so it means nothing. In Scattershot it does not compile.",
  },
];

/**
 * @param {Store} store
 * @returns {void}
 */
export function showPoints(store) {
  const board = byId("board", HTMLElement);
  const handles = PLACES.map((place) => makeHandle(store, board, place));
  board.append(...handles);
  const scope = sharedScope(store, "points");
  byId("origin-fields", HTMLElement).append(
    ...ORIGIN_FIELDS.map((field) => makeField(field, scope)),
  );
  const outputs = READINGS.map(showReading);

  /** @type {Results} */
  let results = {};
  /** @type {number[][]} */
  let trail = [];
  let trailFor = "";
  /** @type {Held | undefined} */
  let held;
  /** @type {Held["aside"][]} */
  const asides = [];
  const picture = new Picture(byId("board-canvas", HTMLCanvasElement), () => {
    const { places, spots } = paintBoard(picture, store.settings, { results, trail, held });
    spots.forEach(([x, y], index) => {
      asides[index] = [x - places[index][0], y - places[index][1]];
      handles[index].style.left = `${(100 * x) / picture.width}%`;
      handles[index].style.top = `${(100 * y) / picture.height}%`;
    });
  });

  handles.forEach((handle, index) => {
    handle.addEventListener("pointerdown", () => (held = { index, aside: asides[index] }));
    handle.addEventListener("lostpointercapture", () => {
      held = undefined;
      picture.redraw();
    });
  });

  store.watch((settings) => {
    results = call("measure_points", settings);
    // The trail shows only what the origin did.
    const places = [settings.p_x, settings.p_y, settings.q_x, settings.q_y].join();
    trail = [...(places === trailFor ? trail.slice(-TRAIL_LENGTH) : []), results.sum_on_board];
    trailFor = places;
    READINGS.forEach(({ key }, index) => {
      for (const output of outputs[index]) setText(output, coordinates(results[key]));
    });
    picture.redraw();
  });
}

/**
 * @param {{ key: string, title: string, tone: string, note?: string }} reading
 * @returns {HTMLElement[]} Its figure, and the copy that stays by the board on a small screen.
 */
function showReading({ key, title, tone, note }) {
  const id = `reading-${key}`;
  const output = make("output", { id });
  const card = make(
    "div",
    { class: `card reading ${tone}` },
    make("label", { for: id }, title),
    output,
  );
  if (note) card.append(make("p", { class: "hint" }, note));
  byId("readings", HTMLElement).append(card);
  const copy = make("span");
  if (note)
    byId("glance", HTMLElement).append(make("p", { class: tone }, make("b", {}, title), copy));
  return [output, copy];
}

/**
 * @param {number[]} pair
 * @returns {string}
 */
function coordinates(pair) {
  const texts = pair.map((value) => value.toFixed(2).replace("-0.00", "0.00").replace("-", "−"));
  return `(${texts.join(", ")})`;
}
