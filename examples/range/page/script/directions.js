// A scatter and a histogram for each way of picking a direction.

import { call } from "./library.js";
import { sharedScope } from "./settings/scope.js";
import { byId, make } from "./ui/dom.js";
import { makeField } from "./ui/field.js";
import { percent } from "./ui/format.js";
import { box, circle, line, Picture, rows } from "./ui/picture.js";
import { evenly } from "./ui/scales.js";
import { SEED } from "./weapon/fields.js";

/** @import { Results } from "./library.js" */
/** @import { Store } from "./settings/store.js" */
/** @import { Pixel } from "./ui/picture.js" */
/** @typedef {{ method: string, title: string, how: string, isWrong?: boolean }} Method */

/** @type {Method[]} */
const METHODS = [
  {
    method: "square",
    title: "Normalised square",
    how: "Pick x and y, then normalise. The square's corners hold more area, so the diagonals get twice the directions of the axes.",
    isWrong: true,
  },
  { method: "library", title: "Scattershot", how: "One word, straight to a point on the circle." },
  { method: "angle", title: "Random angle", how: "Pick an angle, then take its sine and cosine." },
  { method: "discard", title: "Discard", how: "Drop points outside the circle, then normalise." },
  { method: "von_neumann", title: "Von Neumann", how: "Discard, then double the angle: no root." },
];

const SAMPLES = {
  key: "samples",
  label: "Directions",
  stops: [100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000],
};

/**
 * @param {Store} store
 * @returns {void}
 */
export function showDirections(store) {
  const scope = sharedScope(store, "directions");
  const fields = [SAMPLES, SEED].map((field) => makeField(field, scope));
  byId("directions-fields", HTMLElement).append(...fields);
  byId("methods", HTMLElement).append(...METHODS.map((method) => makeCard(method, store)));
}

/**
 * @param {Method} method
 * @param {Store} store
 * @returns {HTMLElement}
 */
function makeCard({ method, title, how, isWrong }, store) {
  const colour = isWrong ? "wrong" : "fair";
  const scatter = make("canvas", { class: "scatter", role: "img", "aria-label": "Scatter" });
  const histogram = make("canvas", { class: "histogram", role: "img", "aria-label": "Histogram" });
  const diagonal = make("strong");

  /** @type {Results} */
  let results = {};
  let drawnFor = "";
  const pictures = [
    new Picture(scatter, (picture) => paintScatter(picture, results.dots, colour)),
    new Picture(histogram, (picture) => paintHistogram(picture, results.histogram, colour)),
  ];
  store.watch(({ view, seed, samples }) => {
    if (view !== "directions" || drawnFor === `${seed} ${samples}`) return;
    drawnFor = `${seed} ${samples}`;
    results = call("sample_directions", { method, seed, samples });
    diagonal.textContent = percent(results.diagonal[0]);
    for (const picture of pictures) picture.redraw();
  });

  const verdict = make("span", { class: "badge" }, isWrong ? "Biased" : "Fair");
  return make(
    "section",
    { class: `card method ${colour}`, "aria-label": title },
    make("header", {}, make("h3", {}, title), verdict),
    make("p", { class: "hint" }, how),
    scatter,
    histogram,
    make("p", { class: "diagonal" }, diagonal, " are nearer a diagonal than an axis"),
  );
}

/**
 * @param {Picture} picture
 * @param {number[]} dots
 * @param {string} colour
 * @returns {void}
 */
function paintScatter(picture, dots, colour) {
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
 * @param {Picture} picture
 * @param {number[]} bins
 * @param {string} colour
 * @returns {void}
 */
function paintHistogram(picture, bins, colour) {
  const tallest = Math.max(1.6, ...bins);
  const floor = picture.height - 18;
  /** @type {(turns: number, share: number) => Pixel} */
  const place = (turns, share) => [turns * picture.width, floor * (1 - share / tallest)];

  bins.forEach((share, bin) => {
    const bar = box(place((bin + 0.1) / bins.length, share), place((bin + 0.9) / bins.length, 0));
    picture.fill(bar, { colour, alpha: 0.8 });
  });
  picture.stroke(line(place(0, 1), place(1, 1)), { colour: "text", dash: [4, 3] });
  for (const degrees of evenly(45, 315, 90)) {
    picture.label(`${degrees}°`, [place(degrees / 360, 0)[0], floor + 11]);
  }
}
