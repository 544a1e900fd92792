// Settings as the part of a link after its #.

import { RULES, VIEWS } from "./rules.js";
import { pairsOf } from "./untangle.js";

/** @import { Settings } from "./rules.js" */

// To add a key, raise this, and have `decode` fill the key in for each older version with the
// value that keeps its shots.
const VERSION = 1;

/** Its message is for the user, and may quote the link. */
export class LinkError extends Error {}

/**
 * @param {Settings} settings
 * @returns {string}
 */
export function encode(settings) {
  return [`v=${VERSION}`, ...[...RULES.keys()].map((key) => `${key}=${settings[key]}`)].join("&");
}

/**
 * @param {string} fragment
 * @returns {Settings}
 * @throws {LinkError}
 */
export function decode(fragment) {
  const pairs = new URLSearchParams(pairsOf(fragment));
  if (isCutShort([...pairs])) {
    throw new LinkError('This link was cut short. A whole one ends with "view=" and a name.');
  }
  const version = only(pairs, "v");
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    throw new LinkError(
      `This link is from a newer Scattershot: it has version ${quoted(version)}, and this page ` +
        `reads up to ${VERSION}. Update Scattershot to open it.`,
    );
  }
  if (version !== String(VERSION)) throw damaged(`${quoted(version)} is not a version.`);

  const unknown = [...pairs.keys()].find((key) => key !== "v" && !RULES.has(key));
  if (unknown !== undefined) throw damaged(`there is no setting called ${quoted(unknown)}.`);

  const entries = [...RULES].map(([key, rule]) => {
    const text = only(pairs, key);
    const value = rule.read(text);
    if (value === undefined) throw damaged(`${key} is ${quoted(text)}, but must be ${rule.wants}.`);
    return [key, value];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {string} reason
 * @returns {LinkError}
 */
export function damaged(reason) {
  return new LinkError(`This link is damaged: ${reason}`);
}

/**
 * Whether these are the first pairs of a link, but not all of it.
 * @param {string[][]} pairs
 * @returns {boolean}
 */
function isCutShort(pairs) {
  const keys = ["v", ...RULES.keys()];
  const last = pairs.length - 1;
  const isInOrder = pairs.every(
    ([key, value], at) => key === keys[at] || (at === last && !value && keys[at]?.startsWith(key)),
  );
  if (last < 0 || !isInOrder) return false;

  const version = pairs[0][1];
  if (version !== String(VERSION)) return last === 0 && version === "";
  const end = pairs[last][1];
  return pairs.length < keys.length || VIEWS.some((view) => view !== end && view.startsWith(end));
}

/**
 * @param {URLSearchParams} pairs
 * @param {string} key
 * @returns {string}
 */
function only(pairs, key) {
  const values = pairs.getAll(key);
  if (values.length === 0) throw damaged(`it has no "${key}".`);
  if (values.length > 1) throw damaged(`it has "${key}" more than once.`);
  return values[0];
}

/**
 * @param {string} text
 * @returns {string}
 */
function quoted(text) {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
