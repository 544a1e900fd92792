// The keys of a version 1 link. They never change.

import { number, oneOf, risingList, whole } from "./rule.js";
import { COURSE_RULES, inLane, LESSON_RULES } from "./rules.js";

/** @import { Rule } from "./rule.js" */

/** @type {Readonly<Record<string, Rule>>} */
export const VERSION_1_WEAPON = {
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
export const VERSION_1_RULES = new Map(
  Object.entries({
    ...COURSE_RULES,
    ...inLane("a", VERSION_1_WEAPON),
    ...inLane("b", VERSION_1_WEAPON),
    ...LESSON_RULES,
  }),
);
