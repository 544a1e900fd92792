// A method's scatter and histogram.

import { box, circle, line, rows } from "../ui/picture.js";
import { evenly, roundUp } from "../ui/scales.js";

/** @import { Picture, Pixel } from "../ui/picture.js" */
/**
 * What every histogram shares, in fair shares: its height, and the band that luck explains.
 * @typedef {{ top: number, band: number[] }} Scale
 */

const MARGIN = { left: 26, top: 7, bottom: 18 };

/**
 * @param {Picture} picture
 * @param {number[]} dots
 * @param {string} colour
 * @returns {void}
 */
export function paintScatter(picture, dots, colour) {
  const [x, y] = [picture.width / 2, picture.height / 2];
  const radius = Math.min(x, y) - 2;
  /** @type {Pixel[]} */
  const pixels = rows(dots, 2).map(([right, up]) => [x + right * radius, y - up * radius]);
  // The same brightness, however many there are.
  const room = (Math.PI * radius ** 2) / pixels.length;
  const size = room > 20 ? 3 : 2;
  picture.specks(pixels, size, { colour, alpha: Math.min(0.9, (0.5 * room) / size ** 2) });
  picture.stroke(circle([x, y], radius), { colour: "line" });
}

/**
 * @param {number[][]} histograms
 * @param {number[]} band
 * @returns {Scale}
 */
export function scaleFor(histograms, band) {
  return { top: Math.max(2, Math.ceil(Math.max(...histograms.flat(), ...band))), band };
}

/**
 * @param {Picture} picture
 * @param {number[]} bins
 * @param {Scale} scale
 * @param {string} colour
 * @returns {void}
 */
export function paintHistogram(picture, bins, { top, band }, colour) {
  const floor = picture.height - MARGIN.bottom;
  /** @type {(turns: number, share: number) => Pixel} */
  const place = (turns, share) => [
    MARGIN.left + turns * (picture.width - MARGIN.left),
    floor - (floor - MARGIN.top) * (share / top),
  ];

  for (const share of evenly(0, top, roundUp(Math.max(1, top / 4)))) {
    const [x, y] = place(0, share);
    picture.stroke(line([x, y], place(1, share)), { colour: "grid" });
    picture.label(`${share}×`, [x - 5, y], { align: "right" });
  }
  bins.forEach((share, bin) => {
    const bar = box(place((bin + 0.1) / bins.length, share), place((bin + 0.9) / bins.length, 0));
    picture.fill(bar, { colour, alpha: 0.8 });
  });
  picture.fill(box(place(0, band[1]), place(1, band[0])), { colour: "text", alpha: 0.18 });
  picture.stroke(line(place(0, 1), place(1, 1)), { colour: "text", dash: [4, 3] });
  for (const degrees of evenly(45, 315, 90)) {
    picture.label(`${degrees}°`, [place(degrees / 360, 0)[0], floor + 11]);
  }
}
