// The picture of hit chance against distance. Each tenfold step in distance takes equal room.

import { length, percent } from "../ui/format.js";
import { circle, line } from "../ui/picture.js";
import { evenly, growing } from "../ui/scales.js";

/** @import { Picture, Pixel } from "../ui/picture.js" */
/** @import { Axis, Curve } from "./curves.js" */
/** @typedef {{ name: string, first: Curve, sprays?: Curve }} Plot */

const MARGIN = { left: 40, right: 24, top: 8, bottom: 20 };
/** The first weapon's line is the wider, so that it shows on both sides of the second's. */
const WIDTHS = [5, 1.75];
const LABEL_ROOM = 140;

/**
 * @param {Picture} picture
 * @param {Pick<Axis, "near" | "far">} axis
 * @param {number} distance
 * @returns {number} In pixels from the left.
 */
export function across({ width }, { near, far }, distance) {
  const share = Math.log(distance / near) / Math.log(far / near);
  return MARGIN.left + share * (width - MARGIN.left - MARGIN.right);
}

/**
 * @param {Picture} picture
 * @param {Axis} axis
 * @param {Plot[]} plots
 * @param {number} probe The distance that is being read.
 * @returns {void}
 */
export function paintChart(picture, axis, plots, probe) {
  const place = paintFrame(picture, axis);
  picture.stroke(line(place(probe, 0), place(probe, 1)), { colour: "muted" });

  plots.forEach(({ name: colour, first, sprays }, index) => {
    const width = WIDTHS[index];
    for (const curve of sprays ? [sprays, first] : [first]) {
      const path = line(...[...curve.chances].map(([x, y]) => place(x, y)));
      const dash = curve === first ? [] : [6, 5];
      picture.stroke(path, { colour: "card", width: width + 1, dash });
      picture.stroke(path, { colour, width, dash });
      picture.dots([place(probe, curve.chances.get(probe) ?? 0)], 2.5 + width / 2, { colour });
      if (curve.evenOdds < axis.near || curve.evenOdds > axis.far) continue;
      const mark = circle(place(curve.evenOdds, 0.5), 3 + width / 2);
      picture.fill(mark, { colour: "card" });
      picture.stroke(mark, { colour, width: 1.5 });
    }
  });
}

/**
 * @param {Picture} picture
 * @param {Pick<Axis, "near" | "far">} axis
 * @returns {(distance: number, chance: number) => Pixel} Where a point goes in it.
 */
export function paintFrame(picture, { near, far }) {
  /** @type {ReturnType<typeof paintFrame>} */
  const place = (distance, chance) => [
    across(picture, { near, far }, distance),
    MARGIN.top + (1 - chance) * (picture.height - MARGIN.top - MARGIN.bottom),
  ];
  for (const chance of evenly(0, 1, 0.25)) {
    const [x, y] = place(near, chance);
    const isHalf = chance === 0.5;
    picture.stroke(line([x, y], place(far, chance)), { colour: isHalf ? "muted" : "line" });
    picture.label(percent(chance, 0), [x - 6, y], {
      align: "right",
      colour: isHalf ? "text" : "muted",
    });
  }
  const tenfold = place(10, 0)[0] - place(1, 0)[0];
  const isLabelled = tenfold > LABEL_ROOM ? /^[125]e/ : /^1e/;
  const ticks = growing(near, far).filter((each) => isLabelled.test(each.toExponential()));
  const every = tenfold > LABEL_ROOM / 3 ? 1 : 2;
  for (const distance of ticks.filter((_, index) => index % every === 0)) {
    const [x, y] = place(distance, 0);
    picture.stroke(line([x, y], [x, y + 4]), { colour: "muted" });
    picture.label(length(distance), [x, y + 13]);
  }
  return place;
}
