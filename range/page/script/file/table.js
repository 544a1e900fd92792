// The table of settings and the words of a file, as the library gives them.

import { ask } from "../library.js";

/**
 * A row of the library's table.
 * @typedef {object} Setting
 * @property {number} row
 * @property {string} name Such as `bloom.cool_us`.
 * @property {string} key Within its group, and without a time's `_us`.
 * @property {string} help
 * @property {string} unit
 * @property {string} kind
 * @property {number} min
 * @property {number} max
 * @property {number} maxCount
 * @property {string[]} replaces The names of those that must be left out beside it.
 * @property {boolean} isInVersion1
 * @property {boolean} isRecoilOffset Whether `recoil_angles` makes angles of its numbers.
 */

const { numbers, texts } = ask("describe_format", {});

/** @type {Setting[]} */
export const SETTINGS = texts.names.map((name, row) => {
  const [min, max, maxCount] = numbers.limits.slice(3 * row);
  const [key, help, unit, kind] = ["keys", "helps", "units", "kinds"].map((it) => texts[it][row]);
  return {
    ...{ row, name, key, help, unit, kind, min, max, maxCount },
    replaces: texts[name] ?? [],
    isInVersion1: numbers.is_in_version_1[row] === 1,
    isRecoilOffset: numbers.is_recoil_offset[row] === 1,
  };
});

export const MAX_FILE_BYTES = numbers.max_file_bytes[0];
export const PATTERNS = texts.patterns;

/** The keys of each profile, by their job. One that it lacks is empty. */
export const SPREAD_KEYS = Object.fromEntries(
  texts.profiles.map((profile) => {
    const [round, half, full, holds, width, height, aspect, shape] = texts[profile];
    /** @type {Record<string, string>} */
    const keys = { round, half, full, holds, width, height, aspect, shape };
    return [profile, keys];
  }),
);

/** The profiles that have sides, and so no radius. They need version 2. */
export const SQUARES = texts.profiles.filter((profile) => !SPREAD_KEYS[profile].round);

export const { angles: ANGLES, lengths: LENGTHS, at: AT } = texts;

/**
 * @param {string} name
 * @returns {Setting}
 */
export function settingNamed(name) {
  const setting = SETTINGS.find((each) => each.name === name);
  if (!setting) throw new Error(`The library has no setting called ${name}.`);
  return setting;
}
