// The chart of hit chance against distance.

import { call } from "../library.js";
import { byId } from "../ui/dom.js";
import { percent, rounded } from "../ui/format.js";
import { line, Picture } from "../ui/picture.js";
import { evenly, roundUp } from "../ui/scales.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Pixel } from "../ui/picture.js" */
/** @import { Lane } from "./lane.js" */
/** Distances and chances, and the chance at the target. @typedef {{ points: number[][], here: number }} Curve */

const MARGIN = { left: 40, right: 20, top: 10, bottom: 20 };
// A group's curve takes thousands of predictions, so it is coarser, and waits for a slider to stop.
const FIRST_SHOT_STEPS = 60;
const GROUP_STEPS = 24;
const MAX_GROUP_SHOTS = 300;
const GROUP_DELAY_MS = 150;

/**
 * @param {Lane[]} lanes
 * @returns {() => void} Plots the lanes as they now are.
 */
export function makeFalloff(lanes) {
  const canvas = byId("falloff", HTMLCanvasElement);
  /** A lane has new inputs after each change. @type {WeakMap<Settings, Curve | undefined>} */
  const groups = new WeakMap();
  let timer = 0;

  const picture = new Picture(canvas, () => {
    const distance = Number(lanes[0].inputs.distance_m);
    const place = paintAxes(picture, farthestFor(distance));
    picture.stroke(line(place(distance, 0), place(distance, 1)), { colour: "muted" });

    /** @type {(curve: Curve, colour: string, dash: number[]) => string} */
    const paint = ({ points, here }, colour, dash) => {
      picture.stroke(line(...points.map(([x, y]) => place(x, y))), { colour, width: 2, dash });
      picture.dots([place(distance, here)], 4, { colour });
      return percent(here);
    };
    const sentences = lanes.map(({ name, inputs }) => {
      const group = groups.get(inputs);
      const mean = group ? `, and ${paint(group, name, [5, 4])} over a group` : "";
      const first = paint(curveOf(inputs, 1, FIRST_SHOT_STEPS), name, []);
      return `${name.toUpperCase()} has ${first} on a first shot${mean}.`;
    });
    canvas.ariaLabel = `At ${distance} m: ${sentences.join(" ")}`;
  });

  return () => {
    picture.redraw();
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      for (const { inputs } of lanes) {
        if (!groups.has(inputs)) groups.set(inputs, groupCurveOf(inputs));
      }
      byId("group-key", HTMLElement).hidden = !lanes.some(({ inputs }) => groups.get(inputs));
      picture.redraw();
    }, GROUP_DELAY_MS);
  };
}

/**
 * @param {Settings} inputs
 * @returns {Curve | undefined} Nothing, if it would lie on the first shot's curve.
 */
function groupCurveOf(inputs) {
  const shots = Math.min(Number(inputs.group_shots), MAX_GROUP_SHOTS);
  const [first, group] = [1, shots].map((count) => curveOf(inputs, count, GROUP_STEPS));
  const differs = group.points.some(
    ([, chance], at) => Math.abs(chance - first.points[at][1]) > 0.005,
  );
  return differs ? group : undefined;
}

/**
 * @param {Settings} inputs
 * @param {number} shots
 * @param {number} steps
 * @returns {Curve}
 */
function curveOf(inputs, shots, steps) {
  const distance = Number(inputs.distance_m);
  // Closer together near the muzzle, where the curves bend most.
  const spaced = evenly(1, steps, 1).map((step) => farthestFor(distance) * (step / steps) ** 1.5);
  const distances = [...spaced, distance].sort((near, far) => near - far);
  const { chances } = call("plot_falloff", { ...inputs, shots, distances });
  const points = distances.map((each, at) => [each, chances[at]]);
  return { points, here: chances[distances.indexOf(distance)] };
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
