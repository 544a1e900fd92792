// Conditions to start from. A game has its own numbers, and links spell out every one.

/** @import { Settings } from "./rules.js" */

const STANDING = {
  multiplier: "1",
  flat: "0",
  term: "0",
  recoil: "1",
  recovery: "1",
  recoil_recovery: "1",
};

/** @type {Readonly<Record<string, Settings>>} */
export const STANCES = {
  Standing: STANDING,
  Crouching: { ...STANDING, multiplier: "0.75", recoil: "0.8", recovery: "1.2" },
  Running: { ...STANDING, multiplier: "1.5", flat: "0.02", recovery: "0.8" },
  Turning: { ...STANDING, term: "3" },
};

/**
 * @param {Settings} values
 * @returns {string}
 */
export function stanceOf(values) {
  const isIt = (/** @type {string} */ name) =>
    Object.entries(STANCES[name]).every(([key, value]) => values[key] === value);
  return Object.keys(STANCES).find(isIt) ?? "Custom";
}
