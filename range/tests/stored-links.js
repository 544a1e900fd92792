// Links as users have stored them, with their shots. A new version adds a file, and none changes.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} StoredShots
 * @property {number[]} first The first pellet's direction.
 * @property {number} hits
 * @property {string} sha256 Of every direction's little-endian floats.
 */

export const STORED_LINKS = read("stored-links.json");
export const STORED_LINKS_2 = read("stored-links-2.json");
export const ALL_STORED_LINKS = [
  ...STORED_LINKS,
  ...STORED_LINKS_2,
  ...read("stored-links-3.json"),
];

/**
 * @param {string} name
 * @returns {{ name: string, fragment: string, lanes: StoredShots[] }[]}
 */
function read(name) {
  return JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
}
