// What each setting accepts. These are the keys of a link, and links are kept for ever: a rule may
// widen, but no key may be renamed, narrowed or given another meaning.

import { number, oneOf, TEXT, whole } from "./rule.js";

/** Every value is text. @typedef {Readonly<Record<string, string>>} Settings */
/** @import { Rule } from "./rule.js" */

export const LANES = ["a", "b"];
export const VIEWS = ["weapon", "directions", "points"];

/** @type {Readonly<Record<string, Rule>>} */
export const WEAPON_RULES = {
  file: TEXT,
  file_name: TEXT,
  // For a file that has no rate of its own.
  rate_rpm: whole(1, 6000),
  spray_shots: whole(1, 200),
  multiplier: number(0, 1000),
  flat: number(-3, 3),
  term: number(0, 1000),
  recoil: number(0, 1000),
  recovery: number(0, 1000),
  recoil_recovery: number(0, 1000),
};

/** What the shots of both weapons depend on. @type {Readonly<Record<string, Rule>>} */
export const COURSE_RULES = {
  seed: whole(0, 4_294_967_295),
  distance_m: number(1, 2000),
  target: oneOf("disc", "rectangle"),
  target_width_cm: number(1, 2000),
  target_height_cm: number(1, 2000),
  group_shots: whole(1, 1000),
};

/** @type {Readonly<Record<string, Rule>>} */
export const TIMELINE_RULES = {
  trigger: oneOf("spray", "bursts", "taps"),
  burst_shots: whole(1, 200),
  pause_ms: whole(0, 60_000),
  timeline_s: number(0.1, 600),
};

/** @type {Readonly<Record<string, Rule>>} */
export const LESSON_RULES = {
  samples: whole(100, 1_000_000),
  p_x: number(-9, 9),
  p_y: number(-5, 5),
  q_x: number(-9, 9),
  q_y: number(-5, 5),
  origin_x: number(-9, 9),
  origin_y: number(-5, 5),
  // Last, since a word shows when a link is cut short and a number does not.
  view: oneOf(...VIEWS),
};

/** In a link's order. @type {ReadonlyMap<string, Rule>} */
export const RULES = new Map(
  Object.entries({
    ...COURSE_RULES,
    ...TIMELINE_RULES,
    ...inLane("a", WEAPON_RULES),
    ...inLane("b", WEAPON_RULES),
    ...LESSON_RULES,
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
