// The library's messages, with the page's labels and units in place of a file's keys and numbers.

import { rounded, titled } from "../ui/format.js";
import { SETTINGS } from "./table.js";

/** @import { Setting } from "./table.js" */

/** @type {Record<string, string>} */
const LABELS = { "pellets.count": "Pellets", rate: "Fire rate" };
const LIMITS =
  /(?:, which comes to \S+)?, but must be (0, or )?from (\S+) to (-?[\d.e-]*\d)(?:, in the library's own unit)?/;
/** A smaller limit only keeps a number from being 0. */
const ALL_BUT_ZERO = 1e-5;

/**
 * @param {Setting} setting
 * @returns {string}
 */
export function labelOf({ name, key }) {
  return LABELS[name] ?? titled(key);
}

/**
 * @param {string} path With or without a time's `_us`.
 * @returns {Setting | undefined}
 */
export function settingAt(path) {
  return SETTINGS.find(({ name }) => name === path || name === `${path}_us`);
}

/**
 * @param {string} message
 * @returns {string}
 */
export function inPageWords(message) {
  return message
    .replace(/^Weapon \w: /, "")
    .replace(". If it is meant, list it under `allow`", "")
    .replace(/`([^`]+)`/g, (quoted, path, at) => {
      const setting = settingAt(path);
      if (setting) return `“${labelOf(setting)}”`;
      return at === 0 ? "This" : quoted;
    });
}

/**
 * @param {string} message
 * @param {(limit: number) => number} convert From the library's unit.
 * @param {string} symbol What follows a number in the new one.
 * @returns {string}
 */
export function withLimitsIn(message, convert, symbol) {
  /** @type {(limit: number) => string} */
  const shown = (limit) => rounded(convert(limit), 4) + symbol;
  return message.replace(LIMITS, (_, takesZero, least, most) => {
    const [min, max] = [Number(least), shown(Number(most))];
    if (min < 0 || min > ALL_BUT_ZERO)
      return `, but must be ${takesZero ?? ""}from ${shown(min)} to ${max}`;
    return `, but must be ${takesZero || min === 0 ? "from 0 to" : "above 0, and at most"} ${max}`;
  });
}
