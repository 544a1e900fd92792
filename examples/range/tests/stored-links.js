// Links as users have stored them, with their shots. Add to the file, and never change an entry.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} StoredShots
 * @property {number[]} first The first pellet's direction.
 * @property {number} hits
 * @property {string} sha256 Of every direction's little-endian floats.
 */

/** @type {{ name: string, fragment: string, lanes: StoredShots[] }[]} */
export const STORED_LINKS = JSON.parse(
  readFileSync(new URL("stored-links.json", import.meta.url), "utf8"),
);
