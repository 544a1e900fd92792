// Hit chance against distance, read off by pointer or by arrow key.

import { byId } from "../ui/dom.js";
import { Picture } from "../ui/picture.js";
import { across, paintChart } from "./chart.js";
import { axisAround, firstEvenOdds, firstShotCurve, sprayCurve } from "./curves.js";
import { showReadout } from "./readout.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Lane } from "../weapon/lane.js" */
/** @import { Plot } from "./chart.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/**
 * @param {Lane[]} lanes
 * @returns {() => void} Plots the lanes as they now are.
 */
export function makeFalloff(lanes) {
  const canvas = byId("falloff", HTMLCanvasElement);
  let distance = 1;
  let probe = distance;
  let axis = axisAround(distance, []);
  /** A lane has new inputs after each change. @type {(Plot & { inputs: Settings })[]} */
  const plots = [];
  const picture = new Picture(canvas, () => paintChart(picture, axis, plots, probe));

  /** @type {(at: number) => void} */
  const readAt = (at) => {
    probe = at;
    canvas.ariaValueText = showReadout(plots, probe);
    canvas.ariaValueNow = String(probe);
    [canvas.ariaValueMin, canvas.ariaValueMax] = [axis.near, axis.far].map(String);
    picture.redraw();
  };

  /** @type {(event: PointerEvent) => void} */
  const readAtPointer = ({ offsetX }) => {
    const gaps = axis.stops.map((stop) => Math.abs(across(picture, axis, stop) - offsetX));
    readAt(axis.stops[gaps.indexOf(Math.min(...gaps))]);
  };
  canvas.addEventListener("pointerdown", readAtPointer);
  canvas.addEventListener("pointermove", readAtPointer);
  // A finger hides the chart, so its reading stays.
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") readAt(distance);
  });
  canvas.addEventListener("blur", () => readAt(distance));
  canvas.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    readAt(axis.stops[axis.stops.indexOf(probe) + ARROWS[event.key]] ?? probe);
  });

  return () => {
    distance = Number(lanes[0].inputs.distance_m);
    const evenOdds = lanes.map(({ inputs }) => firstEvenOdds(inputs));
    const before = axis;
    axis = axisAround(distance, evenOdds);
    lanes.forEach(({ name, inputs }, index) => {
      const isCurrent = plots[index]?.inputs === inputs && `${before.stops}` === `${axis.stops}`;
      if (isCurrent) return;
      const first = firstShotCurve(inputs, axis, evenOdds[index]);
      const plot = (plots[index] = { name, inputs, first });
      void sprayCurve(inputs, axis, first, () => plots[index] === plot).then((sprays) => {
        if (!sprays) return;
        plots[index].sprays = sprays;
        readAt(probe);
      });
    });
    readAt(distance);
  };
}
