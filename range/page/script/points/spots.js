// Where the handles go. One that would cover another stands aside, so that each can be grabbed.

/** @import { Pixel } from "../ui/picture.js" */

/** In pixels, between the middles of two handles that do not touch. */
const APART = 34;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * @param {Pixel[]} places
 * @param {{ width: number, height: number }} board
 * @returns {Pixel[]} A spot for each place's handle.
 */
export function handleSpots(places, { width, height }) {
  /** @type {Pixel[]} */
  const spots = [];
  /** @type {(spot: Pixel) => boolean} */
  const isClear = ([x, y]) =>
    spots.every((other) => Math.hypot(x - other[0], y - other[1]) >= APART);
  /** @type {(spot: Pixel) => boolean} */
  const isOnBoard = ([x, y]) => Math.min(x, y, width - x, height - y) >= APART / 2;

  for (const place of places) {
    /** @type {Pixel[]} */
    const asides = [1.1, 2.2].flatMap((reach) =>
      DIRECTIONS.map(
        ([x, y]) =>
          /** @type {Pixel} */ ([place[0] + x * reach * APART, place[1] + y * reach * APART]),
      ),
    );
    const clear = asides.filter(isClear);
    spots.push(isClear(place) ? place : (clear.find(isOnBoard) ?? clear[0] ?? place));
  }
  return spots;
}
