// The changes under `set`, `times` and `plus`: a modifier's, or the file's own.

import { TypingError } from "../settings/typed.js";
import { withChoice } from "./aside.js";
import { keysOf, valueAt, withEntry } from "./blocks.js";
import { spreadIn } from "./spread.js";
import { SETTINGS } from "./table.js";
import { inWords, quantityOf } from "./terms.js";
import { wordsOf } from "./text.js";
import { given } from "./weapon.js";
import { labelOf, settingAt } from "./wording.js";

/** @import { Setting } from "./table.js" */
/** @import { Path } from "./text.js" */
/** @import { Weapon } from "./weapon.js" */
/**
 * @typedef {object} Change
 * @property {Path} owner A modifier's path, or nothing for the file's own.
 * @property {string} kind
 * @property {string} key A setting's path, perhaps with an axis.
 * @property {Setting} setting
 * @property {string} json
 */

/** What goes before the amount of each kind. @type {Record<string, string>} */
export const KINDS = { times: "×", plus: "+", set: "=" };
/** @type {Record<string, string>} */
const AXES = { ".x": ", sideways", ".y": ", up and down" };
/** For each unit, an amount that adds nothing, and one that is not off. @type {Record<string, string[]>} */
const STARTS = {
  offset: ['"0 deg"', '"1 deg"'],
  "offset/s": ['"0 deg/s"', '"10 deg/s"'],
  us: ['"0 ms"', '"100 ms"'],
  rpm: ['"0 rpm"', '"600 rpm"'],
};

/** The label of each key that a change may have. */
export const TARGETS = Object.fromEntries(
  SETTINGS.filter(({ kind }) => !["Flag", "Pattern"].includes(kind)).flatMap(({ name, kind }) => {
    const axes = ["Spread", "Offsets"].includes(kind) ? Object.keys(AXES) : [];
    const keys = ["", ...axes].map((axis) => name.replace(/_us$/, "") + axis);
    return keys.map((key) => [key, targetLabel(key)]);
  }),
);

/**
 * @param {string} key
 * @returns {string}
 */
export function targetLabel(key) {
  return labelOf(settingOf(key)) + (AXES[key.slice(-2)] ?? "");
}

/**
 * @param {Weapon} weapon
 * @param {Path} owner
 * @returns {Change[]} In the order of the table of settings.
 */
export function changesOf(weapon, owner) {
  const all = Object.keys(KINDS).flatMap((kind) =>
    keysOf(weapon, [...owner, kind]).flatMap((key) => {
      const json = valueAt(weapon, [...owner, kind, key]);
      return json ? { owner, kind, key, setting: settingOf(key), json } : [];
    }),
  );
  return all.sort(
    (one, other) => one.setting.row - other.setting.row || one.key.localeCompare(other.key),
  );
}

/** @type {WeakMap<Weapon, Change[]>} */
const lists = new WeakMap();

/**
 * @param {Weapon} weapon
 * @returns {Change[]} The file's own, and then each modifier's.
 */
export function allChanges(weapon) {
  const owners = () => [[], ...keysOf(weapon, ["modifiers"]).map((name) => ["modifiers", name])];
  const all = lists.get(weapon) ?? owners().flatMap((owner) => changesOf(weapon, owner));
  lists.set(weapon, all);
  return all;
}

/**
 * @param {Change} change
 * @returns {Path}
 */
export function pathOfChange({ owner, kind, key }) {
  return [...owner, kind, key];
}

/**
 * @param {string} json
 * @returns {boolean} Whether it is one number, with any unit.
 */
export function isAmount(json) {
  const { amount, unit, at } = quantityOf(json);
  return amount !== "" && !(at && unit === "%");
}

/**
 * @param {Change} change
 * @returns {string} Such as `× 0.6`.
 */
export function amountInWords({ kind, key, json }) {
  const amount = isAmount(json) ? inWords(quantityOf(json)) : wordsOf(json);
  return `${KINDS[kind]} ${amount}${AXES[key.slice(-2)] ?? ""}`;
}

/**
 * @param {Weapon} weapon
 * @param {Path} owner
 * @param {string} key
 * @returns {Weapon} With a change of the first kind that it lacks for that key.
 * @throws {TypingError}
 */
export function withNewChange(weapon, owner, key) {
  const kind = Object.keys(KINDS).find((each) => !valueAt(weapon, [...owner, each, key]));
  if (!kind) throw new TypingError("It has each kind of change to that already.");
  return withEntry(weapon, [...owner, kind, key], startOf(weapon, kind, key));
}

/**
 * @param {Weapon} weapon
 * @param {Change} change
 * @param {string} kind
 * @returns {Weapon}
 */
export function withKind(weapon, change, kind) {
  const { owner, key } = change;
  const path = [...owner, kind, key];
  /** @type {(it: Weapon) => [string, string]} */
  const read = (it) =>
    it === weapon ? [change.kind, change.json] : [kind, valueAt(it, path) ?? ""];
  return withChoice(weapon, [...owner, key].join("/"), read, (known) => {
    const added = withEntry(weapon, path, known.get(kind) ?? startOf(weapon, kind, key));
    return withEntry(added, pathOfChange(change), undefined);
  });
}

/**
 * @param {Weapon} weapon
 * @param {string} kind
 * @param {string} key
 * @returns {string} An amount that changes nothing, where there is one.
 */
function startOf(weapon, kind, key) {
  if (kind === "times") return "1";
  const setting = settingOf(key);
  const [nothing, something] = STARTS[setting.unit] ?? ["0", "1"];
  const start = kind === "plus" ? nothing : (presentAmount(weapon, setting) ?? something);
  return setting.kind === "Offsets" && key === setting.name ? `[${start}, ${start}]` : start;
}

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @returns {string | undefined} Its JSON or its size, if a change could set it to that.
 */
function presentAmount(weapon, { name, kind, unit: measure }) {
  const json = kind === "Spread" ? spreadIn(weapon, name)?.size : given(weapon, name);
  const { amount, unit } = quantityOf(json ?? "");
  return Number(amount) > 0 && (unit || !(measure in STARTS)) ? json : undefined;
}

/**
 * @param {string} key
 * @returns {Setting}
 */
function settingOf(key) {
  return /** @type {Setting} */ (settingAt(key.replace(/\.[xy]$/, "")));
}
