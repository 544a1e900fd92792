// A file that loads only here, since it cannot be what was meant. Most edits take two steps, so the
// page fires it all the same, but does not hand it to a game.

import { showToast } from "../ui/messages.js";
import { insert, keysAt } from "./text.js";
import { described } from "./weapon.js";

/**
 * @param {string} file
 * @returns {string | undefined} The library's message, which starts with a setting's name.
 */
export function slipIn(file) {
  return described(file).texts.slip?.[0];
}

/**
 * @param {string} file
 * @returns {string} With its slip listed under `allow`.
 */
export function withSlipAllowed(file) {
  const name = slipIn(file)?.split("`")[1];
  if (name === undefined) return file;
  return insert(file, ["allow", keysAt(file, ["allow"]).length], JSON.stringify(name));
}

/**
 * Tells the user of a slip, if there is one.
 * @param {string} file
 * @param {string} deed
 * @returns {boolean} Whether there is.
 */
export function stopsForSlip(file, deed) {
  const slip = slipIn(file);
  if (slip) showToast(`Nothing was ${deed}, since a game would refuse this file: ${slip}.`);
  return slip !== undefined;
}
