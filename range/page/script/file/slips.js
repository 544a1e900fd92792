// A file that loads only here, since it cannot be what was meant. Most edits take two steps, so the
// page fires it all the same, but does not hand it to a game.

import { showToast } from "../ui/messages.js";
import { insert, keysAt } from "./text.js";
import { described } from "./weapon.js";
import { inPageWords } from "./wording.js";

/** @import { Weapon } from "./weapon.js" */

/**
 * @param {Weapon} weapon
 * @returns {string | undefined} The library's message, which starts with a setting's name.
 */
export function slipIn(weapon) {
  return described(weapon).texts.slip?.[0];
}

/**
 * @param {Weapon} weapon
 * @returns {Weapon} With its slip listed under `allow`.
 */
export function withSlipAllowed(weapon) {
  const [{ file }, name] = [weapon, slipIn(weapon)?.split("`")[1]];
  if (name === undefined) return weapon;
  const end = ["allow", keysAt(file, ["allow"]).length];
  return { ...weapon, file: insert(file, end, JSON.stringify(name)) };
}

/**
 * Tells the user of a slip, if there is one.
 * @param {Weapon} weapon
 * @param {string} deed
 * @returns {boolean} Whether there is.
 */
export function stopsForSlip(weapon, deed) {
  const slip = slipIn(weapon);
  if (slip)
    showToast(`Nothing was ${deed}, since a game would refuse this file: ${inPageWords(slip)}.`);
  return slip !== undefined;
}
