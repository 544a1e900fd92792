// Settings as the part of a link after its #.

import { pack, unpack } from "./packing.js";
import { RULES, VIEWS } from "./rules.js";
import { VERSION_1_RULES } from "./rules-version-1.js";
import { VERSION_2_RULES } from "./rules-version-2.js";
import { pairsOf } from "./untangle.js";

/** @import { Settings } from "./rules.js" */

// To add a key, raise this. Opening an older link must fill it in with the value that keeps its
// shots, as upgrade.js does.
export const VERSION = 3;
const RULES_BY_VERSION = new Map([
  ["1", VERSION_1_RULES],
  ["2", VERSION_2_RULES],
  ["3", RULES],
]);
const ESCAPED_ESCAPE = /%25[\da-f]{2}/i;

/** Its message is for the user, and may quote the link. */
export class LinkError extends Error {}

/**
 * @param {Settings} settings
 * @returns {string}
 */
export function encode(settings) {
  const pairs = [...RULES].map(
    ([key, { kind }]) => `${key}=${kind === "text" ? pack(settings[key]) : settings[key]}`,
  );
  return [`v=${VERSION}`, ...pairs].join("&");
}

/**
 * @param {string} fragment
 * @returns {{ version: number, settings: Settings }} The settings have that version's keys.
 * @throws {LinkError}
 */
export function decode(fragment) {
  const pairs = readPairs(fragment);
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
  const rules = RULES_BY_VERSION.get(version);
  if (!rules) throw damaged(`${quoted(version)} is not a version.`);

  const unknown = [...pairs.keys()].find((key) => key !== "v" && !rules.has(key));
  if (unknown !== undefined) throw damaged(`there is no setting called ${quoted(unknown)}.`);

  const entries = [...rules].map(([key, rule]) => {
    const text = only(pairs, key);
    const plain = rule.kind === "text" ? unpack(text) : text;
    const value = plain === undefined ? plain : rule.read(plain);
    if (value === undefined) throw damaged(`${key} is ${quoted(text)}, but must be ${rule.wants}.`);
    return [key, value];
  });
  return { version: Number(version), settings: Object.fromEntries(entries) };
}

/**
 * @param {string} reason
 * @returns {LinkError}
 */
export function damaged(reason) {
  return new LinkError(`This link is damaged: ${reason}`);
}

/**
 * @param {string} fragment
 * @returns {URLSearchParams}
 * @throws {LinkError}
 */
function readPairs(fragment) {
  if (ESCAPED_ESCAPE.test(fragment)) {
    throw damaged("it was percent-encoded more than once on its way. Ask for it again.");
  }
  try {
    return new URLSearchParams(pairsOf(fragment));
  } catch (error) {
    if (!(error instanceof URIError)) throw error;
    throw damaged('it has a "%" that stands for no character.');
  }
}

/**
 * Whether these are the first pairs of a link, but not all of it.
 * @param {string[][]} pairs
 * @returns {boolean}
 */
function isCutShort(pairs) {
  const version = pairs[0]?.[1];
  const rules = RULES_BY_VERSION.get(version);
  const keys = ["v", ...(rules?.keys() ?? [])];
  const last = pairs.length - 1;
  const isInOrder = pairs.every(
    ([key, value], at) => key === keys[at] || (at === last && !value && keys[at]?.startsWith(key)),
  );
  if (last < 0 || !isInOrder) return false;

  if (!rules) return last === 0 && version === "";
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
