// A spread in a file: its profile, and the way in which its size is given.

import { call } from "../library.js";
import { rounded } from "../ui/format.js";
import { ANGLES, SPREAD_KEYS } from "./table.js";
import { jsonAt, keysAt, put, remove, rename, wordsOf } from "./text.js";
import {
  amountsIn,
  converted,
  DEGREES,
  quantityOf,
  RADIANS,
  withAmount,
  written,
} from "./terms.js";
import { alone, given, ownTerm, pathOf, withSetting, withUnit } from "./weapon.js";

/** @import { Path } from "./text.js" */
/** @import { Term } from "./terms.js" */
/**
 * @typedef {object} Spread
 * @property {string} profile
 * @property {string} way One of `WAYS`.
 * @property {string} size Its JSON, without any share.
 * @property {string} share In percent, for `holds`.
 * @property {(job: string) => Path} path Of the key with this job.
 */

export const WAYS = ["holds", "round", "half", "full", "width"];
/** All that the library's floats can be trusted for. */
export const DIGITS = 6;

const NEW_SPREAD = '"95% within 1 deg"';
/** @type {Record<string, string>} */
const NEW_SHAPES = { max_sigmas: "2.5", exponent: "1", radii: "[0, 0.15, 0.3, 0.5, 1]" };
/** A size that is allowed in any unit. */
const TRIAL = "0.01";

/**
 * @param {string} file
 * @param {string} name
 * @returns {Spread | undefined}
 */
export function spreadIn(file, name) {
  // A bare 0 is no spread, as if it were left out.
  if (Number(wordsOf(given(file, name) ?? "0")) === 0) return undefined;
  const top = pathOf(file, name);
  // A phrase alone is a Gaussian's `holds`.
  const key = keysAt(file, top).find((each) => each in SPREAD_KEYS);
  const profile = String(key ?? "gaussian");
  /** @type {Spread["path"]} */
  const path = (job) =>
    key === undefined && job === "holds" ? top : [...top, profile, SPREAD_KEYS[profile][job]];
  const way = WAYS.find((each) => jsonAt(file, path(each)) !== undefined) ?? "";
  const json = jsonAt(file, path(way)) ?? "";
  if (way !== "holds")
    return { profile, way, size: withUnit(file, json, "offset"), share: "", path };
  const [share, size] = amountsIn(json);
  const extent = JSON.stringify(wordsOf(json).slice(size.start));
  return { profile, way, size: extent, share: share.amount, path };
}

/**
 * @param {string} file
 * @param {string} name One that the file has.
 * @returns {Spread}
 */
export function spreadOf(file, name) {
  return /** @type {Spread} */ (spreadIn(file, name));
}

/**
 * @param {string} file
 * @param {string} name
 * @param {string} size
 * @returns {string}
 */
export function withSize(file, name, size) {
  const { way, path } = spreadOf(file, name);
  if (way !== "holds") return put(file, path(way), size);
  const json = jsonAt(file, path(way)) ?? "";
  const share = wordsOf(json).slice(0, amountsIn(json)[1].start);
  return put(file, path(way), JSON.stringify(share + wordsOf(size)));
}

/**
 * @param {string} file
 * @param {string} name
 * @param {string} percent
 * @returns {string}
 */
export function withShare(file, name, percent) {
  const path = spreadOf(file, name).path("holds");
  return put(file, path, withAmount(jsonAt(file, path) ?? "", percent));
}

/**
 * @param {string} file
 * @param {string} name
 * @param {string} job
 * @param {string | undefined} json Nothing, to leave it out.
 * @returns {string}
 */
export function withPart(file, name, job, json) {
  if (json === undefined) return remove(file, spreadOf(file, name).path(job));
  const long = inFull(file, name);
  return put(long, spreadOf(long, name).path(job), json);
}

/**
 * Keeps the size as it is written, unless the new profile cannot be given in that way.
 * @param {string} file
 * @param {string} name
 * @param {string} profile Empty for no spread.
 * @returns {string}
 */
export function withProfile(file, name, profile) {
  if (!profile) return withSetting(file, name, undefined);
  let text = inFull(spreadIn(file, name) ? file : withSetting(file, name, NEW_SPREAD), name);
  const keys = SPREAD_KEYS[profile];
  if (!keys[spreadOf(text, name).way]) text = withWay(text, name, "holds");

  const old = spreadOf(text, name);
  text = remove(text, old.path("shape"));
  for (const job of [old.way, "height"]) text = rename(text, old.path(job), keys[job]);
  text = rename(text, [...pathOf(text, name), old.profile], profile);
  return keys.shape ? withPart(text, name, "shape", NEW_SHAPES[keys.shape] ?? "1") : text;
}

/**
 * The same spread, with its size given in another way.
 * @param {string} file
 * @param {string} name
 * @param {string} way
 * @returns {string}
 */
export function withWay(file, name, way) {
  let text = inFull(file, name);
  const { path, profile, way: oldWay, size: oldSize } = spreadOf(text, name);
  const term = termFor(way, quantityOf(oldSize));
  const { scales, size, aspect } = measured(text, name);

  text = remove(rename(text, path(oldWay), SPREAD_KEYS[profile][way]), path("height"));
  const trial = written(TRIAL, term);
  text = withSize(put(text, path(way), way === "holds" ? NEW_SPREAD : trial), name, trial);
  if (way === "width") text = remove(put(text, path("height"), trial), path("aspect"));
  if (oldWay === "width" && aspect[0] !== 1) {
    text = put(text, path("aspect"), rounded(aspect[0], DIGITS));
  }

  // Each way is in proportion to the scale, so one trial finds the size that keeps it.
  const [now] = measured(text, name).size;
  const isAngles = ownTerm(file, name) === RADIANS;
  /** @type {(wanted: number) => string} */
  const sized = (wanted) => {
    const options = { rescale: [now, wanted], sides: sidesOf(way) };
    const amount = isAngles
      ? converted((converted(TRIAL, term, RADIANS) * wanted) / now, RADIANS, term)
      : converted(TRIAL, term, term, options);
    return written(rounded(amount, DIGITS), term);
  };
  if (way !== "width") return withSize(text, name, sized(size[0]));
  return put(withSize(text, name, sized(scales[0])), path("height"), sized(scales[1]));
}

/**
 * @param {string} way
 * @returns {number} How many sides of the aim its size spans.
 */
export function sidesOf(way) {
  return way === "full" ? 2 : 1;
}

/**
 * @param {string} way
 * @param {Term} term
 * @returns {Term} That one, if the way can take it.
 */
export function termFor(way, term) {
  if (way === "half" || way === "full") return ANGLES.includes(term.unit) ? term : DEGREES;
  return way === "holds" && !term.unit ? DEGREES : term;
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {string} With the spread as an object, and not a phrase alone.
 */
function inFull(file, name) {
  const json = given(file, name) ?? "";
  if (json.startsWith("{")) return file;
  return withSetting(file, name, `{ "gaussian": { "holds": ${json} } }`);
}

/**
 * @param {string} file
 * @param {string} setting
 * @returns {Record<string, number[]>}
 */
function measured(file, setting) {
  return call("measure_spread", alone(file, setting));
}
