// What each setting accepts. These are the keys of a link, and links are kept for ever: a rule may
// widen, but no key may be renamed, narrowed or given another meaning.

import { number, oneOf, table, TEXT, whole } from "./rule.js";

/** Every value is text. @typedef {Readonly<Record<string, string>>} Settings */
/** @import { Rule } from "./rule.js" */

export const LANES = ["a", "b"];
export const VIEWS = ["weapon", "arsenal", "directions", "points"];

export const MAX_CUES = 16;
export const MAX_ASIDE = 256;
export const INPUT = number(-1e9, 1e9);
export const SECONDS = number(0, 600);

/** What a game passes with each shot. @type {Readonly<Record<string, Rule>>} */
export const CONDITION_RULES = {
  multiplier: number(0, 1000),
  flat: number(-3, 3),
  term: number(0, 1000),
  recoil: number(0, 1000),
  recovery: number(0, 1000),
  recoil_recovery: number(0, 1000),
};

/** How the timeline fires a weapon. @type {Readonly<Record<string, Rule>>} */
export const TRIGGER_RULES = {
  trigger: oneOf("spray", "bursts", "taps"),
  burst_shots: whole(1, 200),
  pause_ms: whole(0, 60_000),
};

/** What the shots of a group depend on. @type {Readonly<Record<string, Rule>>} */
export const FIRING_RULES = {
  file: TEXT,
  // Its path, from which those of its parents are found.
  file_name: TEXT,
  parents: table(7, { path: TEXT, text: TEXT }),
  // For a file that has no rate of its own.
  rate_rpm: whole(1, 6000),
  spray_shots: whole(1, 200),
  // The stance. An input that the weapon does not take is ignored.
  inputs: table(64, { name: TEXT, value: INPUT }),
  ...CONDITION_RULES,
};

/** @type {Readonly<Record<string, Rule>>} */
export const WEAPON_RULES = {
  ...FIRING_RULES,
  ...TRIGGER_RULES,
  // What happens in the course of the timeline. An event has no use for its value.
  cues: table(MAX_CUES, { time: SECONDS, kind: oneOf("input", "event"), name: TEXT, value: INPUT }),
  // What an edit has taken out of the file, for the opposite edit to put back.
  aside: table(MAX_ASIDE, { edit: TEXT, name: TEXT, value: TEXT }),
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
export const CHART_RULES = {
  chart: oneOf("distance", "timeline"),
  // With 0 it shows all of the shots.
  timeline_s: SECONDS,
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
    ...CHART_RULES,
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
 * A change of view or of chart alone is a move about the page, and no edit.
 * @param {Settings} before
 * @param {Settings} after
 * @returns {boolean}
 */
export function differsBeyondView(before, after) {
  const keys = Object.keys({ ...before, ...after });
  return keys.some((key) => !["view", "chart"].includes(key) && before[key] !== after[key]);
}
