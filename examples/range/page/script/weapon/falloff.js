// The chart of hit chance against distance.

import { call } from "../library.js";
import { byId } from "../ui/dom.js";
import { percent, rounded } from "../ui/format.js";
import { line, Picture } from "../ui/picture.js";
import { evenly, roundUp } from "../ui/scales.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Pixel } from "../ui/picture.js" */
/** @import { Lane } from "./lane.js" */
/** A chance at each distance. @typedef {Map<number, number>} Curve */

const MARGIN = { left: 40, right: 20, top: 10, bottom: 20 };
const FIRST_SHOT_STEPS = 60;
const GROUP_STEPS = 24;
const MAX_GROUP_SHOTS = 300;
const VISIBLE_GAP = 0.005;

/**
 * @param {Lane[]} lanes
 * @returns {() => void} Plots the lanes as they now are.
 */
export function makeFalloff(lanes) {
  const canvas = byId("falloff", HTMLCanvasElement);
  /** A lane has new inputs after each change. @type {WeakMap<Settings, Curve | undefined>} */
  const groups = new WeakMap();

  const picture = new Picture(canvas, () => {
    const distance = Number(lanes[0].inputs.distance_m);
    const place = paintAxes(picture, farthestFor(distance));
    picture.stroke(line(place(distance, 0), place(distance, 1)), { colour: "muted" });

    /** @type {(curve: Curve, colour: string, dash: number[]) => string} */
    const paint = (curve, colour, dash) => {
      picture.stroke(line(...[...curve].map(([x, y]) => place(x, y))), { colour, width: 2, dash });
      const here = curve.get(distance) ?? 0;
      picture.dots([place(distance, here)], 4, { colour });
      return percent(here);
    };
    const sentences = lanes.map(({ name, inputs }) => {
      const group = groups.get(inputs);
      const mean = group ? `, and ${paint(group, name, [5, 4])} over a group` : "";
      const first = paint(firstShotCurve(inputs, FIRST_SHOT_STEPS), name, []);
      return `${name.toUpperCase()} has ${first} on a first shot${mean}.`;
    });
    byId("group-key", HTMLElement).hidden = !lanes.some(({ inputs }) => groups.get(inputs));
    canvas.ariaLabel = `At ${distance} m: ${sentences.join(" ")}`;
  });

  return () => {
    picture.redraw();
    for (const lane of lanes.filter(({ inputs }) => !groups.has(inputs))) {
      const { inputs } = lane;
      groups.set(inputs, undefined);
      void groupCurve(lane).then((curve) => {
        groups.set(inputs, curve);
        if (curve) picture.redraw();
      });
    }
  };
}

/**
 * @param {Settings} inputs
 * @param {number} steps
 * @returns {Curve}
 */
function firstShotCurve(inputs, steps) {
  const distance = Number(inputs.distance_m);
  // Closer together near the muzzle, where the curves bend most.
  const spaced = evenly(1, steps, 1).map((step) => farthestFor(distance) * (step / steps) ** 1.5);
  const distances = [...spaced, distance].sort((near, far) => near - far);
  const { chances } = call("plot_falloff", { ...inputs, shots: 1, distances });
  return new Map(distances.map((each, at) => [each, chances[at]]));
}

/**
 * This takes thousands of predictions, so it lets the page run between one distance and the next.
 * @param {Lane} lane
 * @returns {Promise<Curve | undefined>} Nothing, if it is the first shot's or the lane has changed.
 */
async function groupCurve(lane) {
  const { inputs } = lane;
  const shots = Math.min(Number(inputs.group_shots), MAX_GROUP_SHOTS);
  /** @type {Curve} */
  const curve = new Map();
  let differs = false;
  for (const [distance, first] of firstShotCurve(inputs, GROUP_STEPS)) {
    await new Promise((resume) => setTimeout(resume));
    if (lane.inputs !== inputs) return undefined;
    const [chance] = call("plot_falloff", { ...inputs, shots, distances: [distance] }).chances;
    curve.set(distance, chance);
    differs ||= Math.abs(chance - first) > VISIBLE_GAP;
  }
  return differs ? curve : undefined;
}

/**
 * @param {number} distance
 * @returns {number} The end of the axis.
 */
function farthestFor(distance) {
  return roundUp(2.5 * distance);
}

/**
 * @param {Picture} picture
 * @param {number} farthest
 * @returns {(distance: number, chance: number) => Pixel}
 */
function paintAxes(picture, farthest) {
  const width = picture.width - MARGIN.left - MARGIN.right;
  const height = picture.height - MARGIN.top - MARGIN.bottom;
  /** @type {(distance: number, chance: number) => Pixel} */
  const place = (distance, chance) => [
    MARGIN.left + (distance / farthest) * width,
    MARGIN.top + (1 - chance) * height,
  ];
  for (const chance of evenly(0, 1, 0.25)) {
    const [x, y] = place(0, chance);
    picture.stroke(line([x, y], place(farthest, chance)), { colour: "line" });
    picture.label(percent(chance, 0), [x - 6, y], { align: "right" });
  }
  for (const distance of evenly(0, farthest, farthest / 5)) {
    const [x, y] = place(distance, 0);
    picture.label(`${rounded(distance, 3)} m`, [x, y + 13]);
  }
  return place;
}
