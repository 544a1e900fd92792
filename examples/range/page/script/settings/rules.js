// What each setting accepts. These are the keys of a link, and links are kept for ever: a rule may
// widen, but no key may be renamed, narrowed or given another meaning.

/** Every value is text, as in the link. @typedef {Readonly<Record<string, string>>} Settings */
/**
 * @typedef {object} Rule
 * @property {"choice" | "number" | "whole" | "list"} kind
 * @property {string} wants Finishes the sentence "Enter ...".
 * @property {(text: string) => string | undefined} read The value as a link holds it, if it is good.
 * @property {number} [min]
 * @property {number} [max]
 */

export const LANES = ["a", "b"];
export const VIEWS = ["weapon", "directions", "points"];

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** @type {Readonly<Record<string, Rule>>} */
export const WEAPON_RULES = {
  profile: oneOf("uniform", "gaussian", "capped", "power", "curve"),
  cap_sigmas: number(0.1, 10),
  exponent: number(0, 4),
  radii: risingList(17, 100),
  share_percent: number(1, 100),
  size: number(0, 10_000),
  size_unit: oneOf("degrees", "mrad", "moa", "cm"),
  size_at_m: number(1, 2000),
  stretch: number(0.1, 10),
  pellets: whole(1, 256),
  pattern: oneOf("independent", "even"),
  rate_rpm: whole(30, 2000),
  spray_shots: whole(1, 30),
  bloom_scale: number(1, 10),
  bloom_shots: whole(1, 100),
  cool_delay_ms: whole(0, 10_000),
  cool_ms: whole(0, 10_000),
  climb_deg: number(-10, 10),
  drift_deg: number(-10, 10),
  shake_deg: number(0, 10),
  recoil_limit_deg: number(0.01, 45),
  recover_delay_ms: whole(0, 10_000),
  recover_ms: whole(0, 10_000),
};

/** In a link's order. @type {ReadonlyMap<string, Rule>} */
export const RULES = new Map(
  Object.entries({
    seed: whole(0, 4_294_967_295),
    distance_m: number(1, 2000),
    target: oneOf("disc", "rectangle"),
    target_width_cm: number(1, 2000),
    target_height_cm: number(1, 2000),
    group_shots: whole(1, 1000),
    ...inLane("a", WEAPON_RULES),
    ...inLane("b", WEAPON_RULES),
    samples: whole(100, 1_000_000),
    p_x: number(-9, 9),
    p_y: number(-5, 5),
    q_x: number(-9, 9),
    q_y: number(-5, 5),
    origin_x: number(-9, 9),
    origin_y: number(-5, 5),
    // Last, since a word shows when a link is cut short and a number does not.
    view: oneOf(...VIEWS),
  }),
);

/**
 * @param {string} key
 * @returns {Rule}
 */
export function ruleOf(key) {
  const rule = RULES.get(key);
  if (!rule) throw new Error(`There is no setting called ${key}.`);
  return rule;
}

/**
 * Puts a lane's name before each of a weapon's keys.
 * @template T
 * @param {string} lane
 * @param {Readonly<Record<string, T>>} weapon
 * @returns {Record<string, T>}
 */
export function inLane(lane, weapon) {
  return Object.fromEntries(
    Object.entries(weapon).map(([key, value]) => [`${lane}.${key}`, value]),
  );
}

/**
 * One lane's weapon, under its plain keys.
 * @param {Settings} settings
 * @param {string} lane
 * @returns {Settings}
 */
export function weaponOf(settings, lane) {
  const keys = Object.keys(WEAPON_RULES);
  return Object.fromEntries(keys.map((key) => [key, settings[`${lane}.${key}`]]));
}

/**
 * A change of view alone is a move about the page, and no edit.
 * @param {Settings} before
 * @param {Settings} after
 * @returns {boolean}
 */
export function differsBeyondView(before, after) {
  const keys = Object.keys({ ...before, ...after });
  return keys.some((key) => key !== "view" && before[key] !== after[key]);
}

/**
 * @param {number} limit
 * @returns {Rule}
 */
export function below(limit) {
  return {
    kind: "number",
    wants: `a number from 0 to below ${limit}`,
    read: (text) => (Number(text) < limit ? number(0, limit).read(text) : undefined),
  };
}

/**
 * @param {string[]} choices
 * @returns {Rule}
 */
function oneOf(...choices) {
  return {
    kind: "choice",
    wants: `one of ${choices.join(", ")}`,
    read: (text) => choices.find((choice) => choice === text),
  };
}

/**
 * @param {number} min
 * @param {number} max
 * @returns {Rule}
 */
function number(min, max) {
  return {
    kind: "number",
    min,
    max,
    wants: `a number from ${min} to ${max}`,
    read(text) {
      const value = DECIMAL.test(text.trim()) ? Number(text) : NaN;

      return min <= value && value <= max ? String(value) : undefined;
    },
  };
}

/**
 * @param {number} min
 * @param {number} max
 * @returns {Rule}
 */
function whole(min, max) {
  return {
    kind: "whole",
    wants: `a whole number from ${min} to ${max}`,
    read: (text) => (Number.isInteger(Number(text)) ? number(min, max).read(text) : undefined),
  };
}

/**
 * @param {number} maxCount
 * @param {number} max
 * @returns {Rule}
 */
function risingList(maxCount, max) {
  return {
    kind: "list",
    wants: `2 to ${maxCount} numbers from 0 to ${max}, with commas between, that never fall`,
    read(text) {
      const values = text.split(",").map((part) => Number(number(0, max).read(part)));
      const neverFalls = values.every((value, index) => value >= (values[index - 1] ?? 0));
      const fits = values.length >= 2 && values.length <= maxCount;
      return neverFalls && fits ? values.join(",") : undefined;
    },
  };
}
