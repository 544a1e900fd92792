// From a file of version 1 to one of version 2.

import { ask } from "../library.js";
import { inEffect, withSetting } from "./weapon.js";

/** @import { Weapon } from "./weapon.js" */

const DELAYS = ["bloom.cool_delay_us", "recoil.recover_delay_us"];

/**
 * @param {Weapon} weapon
 * @returns {Weapon} With the same shots, and the rate that they were fired at.
 * @throws {import("../library.js").Refusal}
 */
export function withVersion2(weapon) {
  const upgraded = { ...weapon, file: ask("upgrade_file", weapon).texts.file[0] };
  const rated = withSetting(upgraded, "rate", `"${weapon.rate_rpm} rpm"`);
  // Those that are left out would now follow the rate.
  const moved = DELAYS.filter((name) => inEffect(rated, name) !== inEffect(weapon, name));
  return moved.reduce((it, name) => withSetting(it, name, inEffect(weapon, name)), rated);
}
