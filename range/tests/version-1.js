// Weapons as a version 1 link has them: a short way for a test to ask for one.

import { inLane } from "../page/script/settings/rules.js";

/** @import { Settings } from "../page/script/settings/rules.js" */

/** @type {Settings} */
const PLAIN = {
  profile: "gaussian",
  cap_sigmas: "2.5",
  exponent: "1",
  radii: "0,0.15,0.3,0.5,1",
  share_percent: "95",
  size: "1",
  size_unit: "degrees",
  size_at_m: "25",
  stretch: "1",
  pellets: "1",
  pattern: "independent",
  rate_rpm: "600",
  spray_shots: "10",
  bloom_scale: "1",
  bloom_shots: "8",
  cool_delay_ms: "150",
  cool_ms: "500",
  climb_deg: "0",
  drift_deg: "0",
  shake_deg: "0",
  recoil_limit_deg: "3",
  recover_delay_ms: "150",
  recover_ms: "300",
};

/** @type {Readonly<Record<string, Settings>>} */
export const PRESETS = {
  Uniform: { ...PLAIN, profile: "uniform" },
  Gaussian: PLAIN,
  Rifle: {
    ...PLAIN,
    profile: "capped",
    size: "3.5",
    size_unit: "mrad",
    rate_rpm: "650",
    bloom_scale: "2",
    climb_deg: "0.12",
    drift_deg: "0.03",
    shake_deg: "0.04",
    recoil_limit_deg: "1.5",
  },
  Pistol: {
    ...PLAIN,
    size: "22",
    size_unit: "cm",
    stretch: "1.2",
    rate_rpm: "300",
    spray_shots: "6",
    bloom_scale: "1.8",
    bloom_shots: "3",
    climb_deg: "0.35",
    shake_deg: "0.1",
    recover_delay_ms: "80",
  },
  Shotgun: {
    ...PLAIN,
    profile: "power",
    exponent: "0.7",
    size: "1.6",
    pellets: "9",
    pattern: "even",
    rate_rpm: "90",
    spray_shots: "2",
    climb_deg: "1.5",
    shake_deg: "0.2",
    recover_ms: "600",
  },
};

/** Its weapons are those that the page opens with. @type {Settings} */
export const VERSION_1 = {
  seed: "1",
  distance_m: "25",
  target: "disc",
  target_width_cm: "50",
  target_height_cm: "70",
  group_shots: "300",
  ...inLane("a", PRESETS.Uniform),
  ...inLane("b", PRESETS.Gaussian),
  samples: "100000",
  p_x: "-3",
  p_y: "1.5",
  q_x: "2",
  q_y: "-1",
  origin_x: "-4",
  origin_y: "-3",
  view: "weapon",
};
