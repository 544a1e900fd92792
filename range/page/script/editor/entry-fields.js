// Fields for the keys of modifiers and events, each at a path that may move as its owner is renamed.

import { lookUp, valueAt, withEntry, withoutEntry } from "../file/blocks.js";
import { inWords, quantityOf } from "../file/terms.js";
import { jsonAt, keysAt, wordsOf } from "../file/text.js";
import { number } from "../settings/rule.js";
import { readNumber, TypingError } from "../settings/typed.js";
import { amountField } from "./amount-field.js";

/** @import { Path } from "../file/text.js" */
/** @import { Weapon } from "../file/weapon.js" */
/** @import { Field } from "../ui/field.js" */
/** @import { Slot } from "./amount-field.js" */
/** @typedef {(weapon: Weapon) => Path} Place */

const ANY = { ...number(-Infinity, Infinity), wants: "pairs of numbers, such as 0: 0; 6: 1" };

/**
 * @param {Field} field
 * @param {Place} place
 * @param {Pick<Slot, "measure" | "setting">} slot
 * @returns {Field}
 */
export function entryAmount(field, place, slot) {
  /** @type {Slot["get"]} */
  const get = (weapon) => valueAt(weapon, place(weapon)) ?? "0";
  /** @type {Field["hint"]} */
  const hint = (weapon) => {
    const quantity = quantityOf(get(weapon));
    return `${field.hint ?? ""} ${quantity.at ? `It is ${inWords(quantity)}.` : ""}`.trim();
  };
  return amountField(
    { ...field, hint },
    {
      ...slot,
      get,
      set: (weapon, json) => withEntry(weapon, place(weapon), json),
      clear: (weapon) => cleared(weapon, place(weapon)),
    },
  );
}

/**
 * A value of any form, as a file has it.
 * @param {Field} field
 * @param {Place} place
 * @returns {Field}
 */
export function entryJson(field, place) {
  return entryWords(field, place, wordsOf, (text) => {
    if (!/^([[{"]|true$|false$)/.test(text)) return JSON.stringify(text);
    if (keysAt(`{"":${text}}`, []).length !== 1) throw new TypingError("Enter one value.");
    return text;
  });
}

/**
 * @param {Field} field
 * @param {Place} place
 * @returns {Field}
 */
export function entryNames(field, place) {
  /** @type {(json: string) => string} */
  const show = (json) => (json.startsWith("[") ? itemsOf(json) : [json]).map(wordsOf).join(", ");
  return entryWords(field, place, show, (text) => {
    const names = text
      .split(/[,;]/)
      .flatMap((name) => (name.trim() ? JSON.stringify(name.trim()) : []));
    return names.length === 1 ? names[0] : `[${names.join(", ")}]`;
  });
}

/**
 * @param {Field} field
 * @param {Place} place
 * @returns {Field}
 */
export function entryCurve(field, place) {
  /** @type {(json: string) => string} */
  const show = (json) =>
    itemsOf(json)
      .map((key) => itemsOf(key).map(wordsOf).join(": "))
      .join("; ");
  return entryWords(field, place, show, (text) =>
    curveOf(text.startsWith("[") ? show(text) : text),
  );
}

/**
 * @param {string} text Such as `1.5: 0; 6: 100%`.
 * @returns {string}
 * @throws {TypingError}
 */
function curveOf(text) {
  const keys = text
    .split(/;|,\s/)
    .filter((key) => key.trim())
    .map((key) => {
      const parts = key.split(/:|→|->|=/);
      if (parts.length !== 2) throw new TypingError(`Enter ${ANY.wants}.`);
      const [at, weight] = [readNumber(parts[0], ANY, [""]), readNumber(parts[1], ANY, ["", "%"])];
      return `[${at.value}, ${weight.unit ? `"${weight.value}%"` : weight.value}]`;
    });
  return `[${keys.join(", ")}]`;
}

/**
 * @param {Field} field
 * @param {Place} place
 * @param {(json: string) => string} show
 * @param {(text: string) => string} parse
 * @returns {Field}
 */
function entryWords(field, place, show, parse) {
  return {
    ...field,
    isWords: true,
    value(weapon) {
      const json = valueAt(weapon, place(weapon));
      return json === undefined ? "" : show(json).replace(/\s*\n\s*/g, " ");
    },
    read: (text, weapon) =>
      text.trim()
        ? withEntry(weapon, place(weapon), parse(text.trim()))
        : cleared(weapon, place(weapon)),
  };
}

/**
 * Its own value gives way to a parent's, and that to none.
 * @param {Weapon} weapon
 * @param {Path} path
 * @returns {Weapon}
 */
function cleared(weapon, path) {
  return lookUp(weapon, path)?.from
    ? withEntry(weapon, path, undefined)
    : withoutEntry(weapon, path);
}

/**
 * @param {string} json A list.
 * @returns {string[]}
 */
function itemsOf(json) {
  const holder = `{"list":${json}}`;
  return keysAt(holder, ["list"]).map((index) => jsonAt(holder, ["list", index]) ?? "");
}
