// The keys of a version 2 link. They never change.

import { number } from "./rule.js";
import {
  CONDITION_RULES,
  COURSE_RULES,
  FIRING_RULES,
  inLane,
  LESSON_RULES,
  TRIGGER_RULES,
} from "./rules.js";

/** @import { Rule } from "./rule.js" */

const { file, file_name, rate_rpm, spray_shots } = FIRING_RULES;
const WEAPON = { file, file_name, rate_rpm, spray_shots, ...CONDITION_RULES };

/** In a link's order. @type {ReadonlyMap<string, Rule>} */
export const VERSION_2_RULES = new Map(
  Object.entries({
    ...COURSE_RULES,
    ...TRIGGER_RULES,
    timeline_s: number(0.1, 600),
    ...inLane("a", WEAPON),
    ...inLane("b", WEAPON),
    ...LESSON_RULES,
  }),
);
