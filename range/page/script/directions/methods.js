// The methods that wasm/src/methods.rs has.

/** @typedef {{ method: string, title: string, how: string, isWrong?: boolean }} Method */

/** @type {Method[]} */
export const METHODS = [
  {
    method: "square",
    title: "Normalised square",
    how: "Pick x and y, then normalise. The square's corners hold more area, so the diagonals get twice the directions of the axes.",
    isWrong: true,
  },
  { method: "library", title: "Scattershot", how: "One draw, straight to a point on the circle." },
  { method: "angle", title: "Random angle", how: "Pick an angle, then take its sine and cosine." },
  { method: "discard", title: "Discard", how: "Drop points outside the circle, then normalise." },
  { method: "von_neumann", title: "Von Neumann", how: "Discard, then double the angle: no root." },
];
