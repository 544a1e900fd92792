// Putting a weapon in a lane.

import { Refusal } from "../library.js";
import { FRESH } from "../settings/opening.js";
import { tableOf } from "../settings/rule.js";
import { inLane } from "../settings/rules.js";
import { described } from "./weapon.js";

/** @import { Store } from "../settings/store.js" */

/**
 * Nothing stays of the lane's last weapon, but for how it was fired.
 * @param {Pick<Store, "change">} store
 * @param {string} lane
 * @param {{ path: string, text: string, parents?: readonly string[][] }} weapon `parents` has the
 *   path and the text of each file that it extends, in any order.
 * @returns {string | undefined} Why it is refused, with the line. Nothing has then changed.
 */
export function openWeapon(store, lane, { path, text, parents = [] }) {
  const weapon = { ...FRESH, file: text, file_name: path, parents: tableOf(parents) };
  try {
    described(weapon);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return store.change(inLane(lane, weapon));
}
