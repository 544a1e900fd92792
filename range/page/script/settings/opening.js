// What the page shows without a link. Links spell out every value, so this is free to change.

import { inLane } from "./rules.js";

/** @import { Settings } from "./rules.js" */

/** The conditions that change nothing. @type {Settings} */
export const NO_CONDITIONS = {
  multiplier: "1",
  flat: "0",
  term: "0",
  recoil: "1",
  recovery: "1",
  recoil_recovery: "1",
};

/** What a weapon starts with, beside its file. Older links rely on those that they lack. */
export const FRESH = {
  file_name: "weapon.json",
  parents: "",
  rate_rpm: "600",
  inputs: "",
  ...NO_CONDITIONS,
  cues: "",
  aside: "",
};

/**
 * @param {string} profile
 * @returns {string} The file of a new weapon.
 */
export function newFile(profile) {
  return `{\n  "version": 2,\n  "rate": "600 rpm",\n  "spread": { "${profile}": { "holds": "95% within 1 deg" } }\n}\n`;
}

/** @type {(profile: string) => Settings} */
const plain = (profile) => ({
  ...FRESH,
  file: newFile(profile),
  spray_shots: "10",
  trigger: "spray",
  burst_shots: "3",
  pause_ms: "400",
});

/** @type {Settings} */
export const OPENING = {
  seed: "1",
  distance_m: "25",
  target: "disc",
  target_width_cm: "50",
  target_height_cm: "70",
  group_shots: "300",
  chart: "distance",
  timeline_s: "0",
  ...inLane("a", plain("uniform")),
  ...inLane("b", plain("gaussian")),
  samples: "100000",
  p_x: "-3",
  p_y: "1.5",
  q_x: "2",
  q_y: "-1",
  origin_x: "-4",
  origin_y: "-3",
  view: "weapon",
};
