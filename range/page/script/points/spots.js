// Where the handles go. One that would cover another stands aside, so that each can be grabbed.

/** @import { Pixel } from "../ui/picture.js" */
/**
 * The handle in the hand stays under it, as far from its place as when it was taken.
 * @typedef {{ index: number, aside: Pixel }} Held
 */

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
 * @param {Held} [held]
 * @returns {Pixel[]} A spot for each place's handle.
 */
export function handleSpots(places, { width, height }, held) {
  /** @type {Pixel[]} */
  const spots = [];
  if (held) {
    const [x, y] = places[held.index];
    spots[held.index] = [x + held.aside[0], y + held.aside[1]];
  }
  /** @type {(spot: Pixel) => boolean} */
  const isClear = ([x, y]) =>
    spots.every((other) => Math.hypot(x - other[0], y - other[1]) >= APART);
  /** @type {(spot: Pixel) => boolean} */
  const isOnBoard = ([x, y]) => Math.min(x, y, width - x, height - y) >= APART / 2;

  for (const [index, place] of places.entries()) {
    /** @type {Pixel[]} */
    const asides = [1.1, 2.2].flatMap((reach) =>
      DIRECTIONS.map(
        ([x, y]) =>
          /** @type {Pixel} */ ([place[0] + x * reach * APART, place[1] + y * reach * APART]),
      ),
    );
    const clear = asides.filter(isClear);
    spots[index] ??= isClear(place) ? place : (clear.find(isOnBoard) ?? clear[0] ?? place);
  }
  return spots;
}
