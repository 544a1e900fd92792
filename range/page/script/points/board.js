// The picture of the places.

import { circle, line } from "../ui/picture.js";
import { evenly } from "../ui/scales.js";
import { paintLabels } from "./labels.js";
import { handleSpots } from "./spots.js";

/** @import { Results } from "../library.js" */
/** @import { Settings } from "../settings/rules.js" */
/** @import { Picture, Pixel } from "../ui/picture.js" */
/** @import { Label } from "./labels.js" */
/** @import { Held } from "./spots.js" */

/** In the board's own units, centred on zero. The style sheet gives it the same shape. */
export const BOARD = { width: 20, height: 12 };

/** Arrows stop this many pixels short, to clear the handles. */
const CLEARANCE = 17;
/** In pixels. A shorter trail has no room for a label. */
const TRAIL_LABEL_ROOM = 24;
const UP = -Math.PI / 2;

/**
 * @param {Picture} picture
 * @param {Settings} settings
 * @param {{ results: Results, trail: number[][], held?: Held }} scene The trail is where the sum has
 *   been.
 * @returns {{ places: Pixel[], spots: Pixel[] }} P, Q and the origin, and where their handles go.
 */
export function paintBoard(picture, settings, { results, trail, held }) {
  const { width, height } = picture;
  const scale = width / BOARD.width;
  /** @type {(place: number[]) => Pixel} */
  const pixel = ([x, y]) => [width / 2 + x * scale, height / 2 - y * scale];
  const [p, q, origin] = ["p", "q", "origin"].map((name) =>
    pixel([Number(settings[`${name}_x`]), Number(settings[`${name}_y`])]),
  );
  const sum = pixel(results.sum_on_board);
  const midpoint = pixel(results.midpoint_on_board);

  for (const step of evenly(-BOARD.width, BOARD.width, 1)) {
    const [x, y] = [origin[0] + step * scale, origin[1] + step * scale];
    const ink = step === 0 ? { colour: "muted", alpha: 0.7 } : { colour: "grid" };
    picture.stroke(line([x, 0], [x, height]), ink);
    picture.stroke(line([0, y], [width, y]), ink);
  }

  picture.stroke(line(p, origin, q), { colour: "muted", dash: [3, 4] });
  picture.stroke(line(p, sum, q), { colour: "wrong", alpha: 0.6, dash: [3, 4] });
  picture.stroke(line(...trail.map(pixel)), { colour: "wrong", alpha: 0.3, width: 5 });
  picture.dots([sum], 7, { colour: "wrong" });
  const isOnBoard = sum[0] >= 0 && sum[0] <= width && sum[1] >= 0 && sum[1] <= height;
  /** @type {Label[]} */
  const labels = [
    {
      text: isOnBoard ? "P + Q" : "P + Q is out here",
      at: sum,
      toward: UP,
      colour: "wrong",
      size: 14,
    },
  ];

  const span = Math.hypot(q[0] - p[0], q[1] - p[1]);
  if (span > CLEARANCE) {
    const [alongX, alongY] = [(q[0] - p[0]) / span, (q[1] - p[1]) / span];
    picture.arrow(p, [q[0] - alongX * CLEARANCE, q[1] - alongY * CLEARANCE], {
      colour: "fair",
      width: 3,
    });
    const left = Math.atan2(-alongX, alongY);
    labels.push(
      { text: "Q − P", at: midpoint, toward: left, colour: "fair", size: 14 },
      { text: "Midpoint", at: midpoint, toward: left + Math.PI, colour: "fair", size: 12 },
    );
  }
  const start = pixel(trail[0]);
  if (Math.hypot(start[0] - sum[0], start[1] - sum[1]) > TRAIL_LABEL_ROOM) {
    const toward = start[1] < sum[1] ? UP : -UP;
    labels.push({ text: "Where P + Q has been", at: start, toward, colour: "wrong", size: 12 });
  }
  picture.dots([midpoint], 5, { colour: "card" });
  picture.stroke(circle(midpoint, 5), { colour: "fair", width: 2 });

  const places = [p, q, origin];
  const spots = handleSpots(places, picture, held);
  places.forEach((place, index) => {
    picture.stroke(line(place, spots[index]), { colour: "text", width: 1.5 });
    picture.dots([place], 3, { colour: "text" });
  });
  paintLabels(picture, labels, spots, [sum, midpoint, ...places]);
  return { places, spots };
}
