// The picture of the places.

import { circle, line } from "../ui/picture.js";
import { evenly } from "../ui/scales.js";
import { handleSpots } from "./spots.js";

/** @import { Results } from "../library.js" */
/** @import { Settings } from "../settings/rules.js" */
/** @import { Picture, Pixel } from "../ui/picture.js" */

/** In the board's own units, centred on zero. The style sheet gives it the same shape. */
export const BOARD = { width: 20, height: 12 };

/** Arrows stop this many pixels short, to clear the handles. */
const CLEARANCE = 17;
/** In pixels. A shorter trail has no room for a label. */
const TRAIL_LABEL_ROOM = 24;

/**
 * @param {Picture} picture
 * @param {Settings} settings
 * @param {Results} results
 * @param {number[][]} trail Where the sum has been.
 * @returns {Pixel[]} Where the handles of P, Q and the origin go.
 */
export function paintBoard(picture, settings, results, trail) {
  const { width, height } = picture;
  const scale = width / BOARD.width;
  /** @type {(place: number[]) => Pixel} */
  const pixel = ([x, y]) => [width / 2 + x * scale, height / 2 - y * scale];
  const [p, q, origin] = ["p", "q", "origin"].map((name) =>
    pixel([Number(settings[`${name}_x`]), Number(settings[`${name}_y`])]),
  );
  /** Keeps a label on the board. @type {(place: Pixel) => Pixel} */
  const inside = ([x, y]) => [
    Math.min(Math.max(x, 70), width - 70),
    Math.min(Math.max(y, 14), height - 14),
  ];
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
  const start = pixel(trail[0]);
  if (Math.hypot(start[0] - sum[0], start[1] - sum[1]) > TRAIL_LABEL_ROOM) {
    const below = start[1] >= sum[1] ? 14 : -14;
    picture.label("Where P + Q has been", inside([start[0], start[1] + below]), {
      colour: "wrong",
      size: 12,
    });
  }
  picture.dots([sum], 7, { colour: "wrong" });
  const isOnBoard = sum[0] >= 0 && sum[0] <= width && sum[1] >= 0 && sum[1] <= height;
  const tag = inside([sum[0], sum[1] - 20]);
  picture.label(isOnBoard ? "P + Q" : "P + Q is out here", tag, { colour: "wrong", size: 14 });

  const span = Math.hypot(q[0] - p[0], q[1] - p[1]);
  if (span > CLEARANCE) {
    const [alongX, alongY] = [(q[0] - p[0]) / span, (q[1] - p[1]) / span];
    picture.arrow(p, [q[0] - alongX * CLEARANCE, q[1] - alongY * CLEARANCE], {
      colour: "fair",
      width: 3,
    });
    picture.label("Q − P", [midpoint[0] + 30 * alongY, midpoint[1] - 24 * alongX], {
      colour: "fair",
      size: 14,
    });
    picture.label("Midpoint", [midpoint[0] - 38 * alongY, midpoint[1] + 20 * alongX], {
      colour: "fair",
      size: 12,
    });
  }
  picture.dots([midpoint], 5, { colour: "card" });
  picture.stroke(circle(midpoint, 5), { colour: "fair", width: 2 });

  const places = [p, q, origin];
  const spots = handleSpots(places, picture);
  places.forEach((place, index) => {
    picture.stroke(line(place, spots[index]), { colour: "text", width: 1.5 });
    picture.dots([place], 3, { colour: "text" });
  });
  return spots;
}
