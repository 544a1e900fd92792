// What the page shows without a link. Links spell out every value, so this is free to change.

import { inLane } from "./rules.js";
import { STANCES } from "./stances.js";

/** @import { Settings } from "./rules.js" */

/** @type {(profile: string) => Settings} */
const plain = (profile) => ({
  file: `{\n  "version": 2,\n  "rate": "600 rpm",\n  "spread": { "${profile}": { "holds": "95% within 1 deg" } }\n}\n`,
  file_name: "weapon.json",
  rate_rpm: "600",
  spray_shots: "10",
  ...STANCES.Standing,
});

/** @type {Settings} */
export const OPENING = {
  seed: "1",
  distance_m: "25",
  target: "disc",
  target_width_cm: "50",
  target_height_cm: "70",
  group_shots: "300",
  trigger: "spray",
  burst_shots: "3",
  pause_ms: "400",
  timeline_s: "4",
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
