// The settings of an older link, as today's.

import { fileOfVersion1 } from "../file/version-1.js";
import { FRESH, OPENING } from "./opening.js";
import { inLane, LANES, RULES, TRIGGER_RULES } from "./rules.js";

/** @import { Settings } from "./rules.js" */

/**
 * @param {{ version: number, settings: Settings }} link
 * @returns {Settings} With the same shots.
 * @throws {import("./link.js").LinkError}
 */
export function upgraded({ version, settings }) {
  const all = { ...OPENING };
  for (const lane of LANES) {
    Object.assign(all, inLane(lane, FRESH));
    if (version === 1) all[`${lane}.file`] = fileOfVersion1(settings, lane);
    // One trigger served both weapons.
    if (version === 2) for (const key in TRIGGER_RULES) all[`${lane}.${key}`] = settings[key];
  }
  return Object.fromEntries([...RULES.keys()].map((key) => [key, settings[key] ?? all[key]]));
}
