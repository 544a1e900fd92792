// A spread in a file: its profile, and the way in which its size is given.

import { call } from "../library.js";
import { rounded } from "../ui/format.js";
import { withChoice } from "./aside.js";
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
import {
  alone,
  given,
  own,
  ownTerm,
  pathOf,
  stating,
  withJson,
  withSetting,
  withUnit,
} from "./weapon.js";

/** @import { Path } from "./text.js" */
/** @import { Weapon } from "./weapon.js" */
/** @import { Term } from "./terms.js" */
/**
 * @typedef {object} Spread
 * @property {string} profile
 * @property {string} way One of `WAYS`.
 * @property {string} size Its JSON, without any share.
 * @property {string} share In percent, for `holds`.
 * @property {string} file The weapon's own, with the spread in it even if it is inherited.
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
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {Spread | undefined}
 */
export function spreadIn(weapon, name) {
  // A bare 0 is no spread, as if it were left out.
  if (Number(wordsOf(given(weapon, name) ?? "0")) === 0) return undefined;
  return spreadOf(weapon, name);
}

/**
 * @param {Weapon} weapon
 * @param {string} name One that it has.
 * @returns {Spread}
 */
export function spreadOf(weapon, name) {
  const file = stating(weapon, name);
  const top = pathOf(file, name);
  // A phrase alone is a Gaussian's `holds`.
  const key = keysAt(file, top).find((each) => each in SPREAD_KEYS);
  const profile = String(key ?? "gaussian");
  /** @type {Spread["path"]} */
  const path = (job) =>
    key === undefined && job === "holds" ? top : [...top, profile, SPREAD_KEYS[profile][job]];
  const way = WAYS.find((each) => jsonAt(file, path(each)) !== undefined) ?? "";
  const json = jsonAt(file, path(way)) ?? "";
  const common = { file, profile, way, path };
  if (way !== "holds") return { ...common, size: withUnit(weapon, json, "offset"), share: "" };
  const [share, size] = amountsIn(json);
  return { ...common, size: JSON.stringify(wordsOf(json).slice(size.start)), share: share.amount };
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string} job
 * @returns {string | undefined} The JSON of the spread's key with this job.
 */
export function partOf(weapon, name, job) {
  const { file, path } = spreadOf(weapon, name);
  return jsonAt(file, path(job));
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string} size
 * @returns {Weapon}
 */
export function withSize(weapon, name, size) {
  const { file, way, path } = spreadOf(weapon, name);
  if (way !== "holds") return { ...weapon, file: put(file, path(way), size) };
  const json = jsonAt(file, path(way)) ?? "";
  const share = wordsOf(json).slice(0, amountsIn(json)[1].start);
  return { ...weapon, file: put(file, path(way), JSON.stringify(share + wordsOf(size))) };
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string} percent
 * @returns {Weapon}
 */
export function withShare(weapon, name, percent) {
  const { file, path } = spreadOf(weapon, name);
  const json = withAmount(jsonAt(file, path("holds")) ?? "", percent);
  return { ...weapon, file: put(file, path("holds"), json) };
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string} job
 * @param {string | undefined} json Nothing, to leave it out.
 * @returns {Weapon}
 */
export function withPart(weapon, name, job, json) {
  const { file, path } = spreadOf(json === undefined ? weapon : inFull(weapon, name), name);
  return {
    ...weapon,
    file: json === undefined ? remove(file, path(job)) : put(file, path(job), json),
  };
}

/**
 * Keeps the size as it is written, unless the new profile cannot be given in that way.
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string} profile Empty for no spread.
 * @returns {Weapon}
 */
export function withProfile(weapon, name, profile) {
  /** @type {(it: Weapon) => [string, string]} */
  const read = (it) => [spreadIn(it, name)?.profile ?? "", own(it, name) ?? ""];
  return withChoice(weapon, name, read, (known) => {
    /** @type {(json?: string) => Weapon} */
    const asBefore = (json) => ({
      ...weapon,
      file: withJson(weapon.file, name, json || undefined),
    });
    if (known.has(profile)) return asBefore(known.get(profile));
    if (!profile) return withSetting(weapon, name, undefined);
    if (spreadIn(weapon, name)) return reshaped(weapon, name, profile);
    const last = [...known].findLast(([each]) => each);
    return reshaped(asBefore(last ? last[1] : NEW_SPREAD), name, profile);
  });
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string} profile
 * @returns {Weapon}
 */
function reshaped(weapon, name, profile) {
  const [long, keys] = [inFull(weapon, name), SPREAD_KEYS[profile]];
  const old = spreadOf(
    keys[spreadOf(long, name).way] ? long : withWay(weapon, name, "holds"),
    name,
  );
  let file = remove(old.file, old.path("shape"));
  for (const job of [old.way, "height"]) file = rename(file, old.path(job), keys[job]);
  const renamed = { ...weapon, file: rename(file, [...pathOf(file, name), old.profile], profile) };
  return keys.shape ? withPart(renamed, name, "shape", NEW_SHAPES[keys.shape] ?? "1") : renamed;
}

/**
 * The same spread, with its size given in another way.
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string} way
 * @returns {Weapon}
 */
export function withWay(weapon, name, way) {
  const {
    file: long,
    path,
    profile,
    way: oldWay,
    size: oldSize,
  } = spreadOf(inFull(weapon, name), name);
  const term = termFor(way, quantityOf(oldSize));
  /** @type {(file: string) => Record<string, number[]>} */
  const measured = (file) => call("measure_spread", alone(weapon, name, own({ file }, name)));
  /** @type {(file: string, json: string) => string} */
  const resized = (file, json) => withSize({ file }, name, json).file;
  const { scales, size, aspect } = measured(long);

  let file = remove(rename(long, path(oldWay), SPREAD_KEYS[profile][way]), path("height"));
  const trial = written(TRIAL, term);
  file = resized(put(file, path(way), way === "holds" ? NEW_SPREAD : trial), trial);
  if (way === "width") file = remove(put(file, path("height"), trial), path("aspect"));
  if (oldWay === "width" && aspect[0] !== 1) {
    file = put(file, path("aspect"), rounded(aspect[0], DIGITS));
  }

  // Each way is in proportion to the scale, so one trial finds the size that keeps it.
  const [now] = measured(file).size;
  const rescale = ownTerm(weapon, name) === RADIANS ? "reangle" : "rescale";
  /** @type {(wanted: number) => string} */
  const sized = (wanted) => {
    const amount = converted(TRIAL, term, term, { [rescale]: [now, wanted], sides: sidesOf(way) });
    return written(rounded(amount, DIGITS), term);
  };
  if (way !== "width") return { ...weapon, file: resized(file, sized(size[0])) };
  return {
    ...weapon,
    file: put(resized(file, sized(scales[0])), path("height"), sized(scales[1])),
  };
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
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {Weapon} With the spread as an object, and not a phrase alone.
 */
function inFull(weapon, name) {
  const json = given(weapon, name) ?? "";
  return json.startsWith("{")
    ? weapon
    : withSetting(weapon, name, `{ "gaussian": { "holds": ${json} } }`);
}
