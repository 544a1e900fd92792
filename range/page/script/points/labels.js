// Where the labels go: each beside what it names, on the board, and clear of all else.

/** @import { Picture, Pixel } from "../ui/picture.js" */
/**
 * @typedef {object} Label
 * @property {string} text
 * @property {Pixel} at What it names.
 * @property {number} toward The side that it prefers, in radians from the right, toward the bottom.
 * @property {string} colour
 * @property {number} size
 */
/** Its middle, and half of its width and height. @typedef {{ middle: Pixel, half: Pixel }} Box */

const [HANDLE_RADIUS, DOT_RADIUS, PADDING] = [16, 7, 2];
/** In pixels from what is named, and in eighths of a turn from the side that is preferred. */
const GAPS = [9, 20, 34, 50, 70];
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4];

/**
 * @param {Picture} picture
 * @param {Label[]} labels The first has first choice.
 * @param {Pixel[]} handles
 * @param {Pixel[]} dots
 * @returns {void}
 */
export function paintLabels(picture, labels, handles, dots) {
  /** @type {(radius: number) => (middle: Pixel) => Box} */
  const square = (radius) => (middle) => ({ middle, half: [radius, radius] });
  const taken = [...handles.map(square(HANDLE_RADIUS)), ...dots.map(square(DOT_RADIUS))];
  for (const label of labels) {
    const boxes = boxesFor(picture, label);
    const box = boxes.find((each) => !taken.some((other) => overlap(each, other))) ?? boxes[0];
    taken.push(box);
    picture.label(label.text, box.middle, label);
  }
}

/**
 * @param {Picture} picture
 * @param {Label} label
 * @returns {Box[]} With the best first.
 */
function boxesFor(picture, { text, at, toward, size }) {
  /** @type {Pixel} */
  const half = [picture.widthOf(text, size) / 2 + PADDING, size / 2 + PADDING];
  /** @type {(value: number, axis: number, margin: number) => number} */
  const inside = (value, axis, margin) =>
    Math.min(Math.max(value, margin), [picture.width, picture.height][axis] - margin);
  return GAPS.flatMap((gap) =>
    TURNS.map((turn) => {
      const angle = toward + (turn * Math.PI) / 4;
      const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part, axis) =>
        inside(inside(at[axis], axis, 0) + part * (gap + half[axis]), axis, half[axis]),
      );
      return { middle: /** @type {Pixel} */ ([x, y]), half };
    }),
  );
}

/**
 * @param {Box} one
 * @param {Box} other
 * @returns {boolean}
 */
function overlap(one, other) {
  return [0, 1].every(
    (axis) => Math.abs(one.middle[axis] - other.middle[axis]) < one.half[axis] + other.half[axis],
  );
}
