// Sorts the library's settings into a panel's sections. A new one finds its place by its name.

import { changesTo, modifiersOf, namesIn } from "../file/changes.js";
import { SETTINGS } from "../file/table.js";
import { put, remove } from "../file/text.js";
import { given, hashOf, inEffect, isVersion1, nameOf, notesOf } from "../file/weapon.js";
import { make, setText } from "../ui/dom.js";
import { makeField, textOf } from "../ui/field.js";
import { counted, titled } from "../ui/format.js";
import { CONDITION_FIELDS, SPRAY } from "../weapon/fields.js";
import * as words from "../weapon/summary.js";
import { ListEditor } from "./list-editor.js";
import { plainField } from "./plain-fields.js";
import { RATE } from "./rate-field.js";
import { makeSpread } from "./spread-fields.js";

/** @import { Setting } from "../file/table.js" */
/** @import { Settings } from "../settings/rules.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Field } from "../ui/field.js" */
/**
 * @typedef {object} Section
 * @property {string} title
 * @property {(weapon: Settings) => string} summary
 * @property {RegExp} [takes] The names of its settings, of those that no earlier section took.
 * @property {Field[]} [fields] What else it has.
 * @property {boolean} [isOpen]
 */

const COUNT = "pellets.count";

/** @type {Field} */
const NAME = {
  key: "name",
  label: "Name",
  isWords: true,
  value: ({ file }) => nameOf(file),
  hint: ({ file }) => `${notesOf(file)}\nHash ${hashOf(file)}`.trim(),
  read: (text, { file }) => ({
    file: text ? put(file, ["name"], JSON.stringify(text)) : remove(file, ["name"]),
  }),
};

/** @type {Section[]} */
const SECTIONS = [
  {
    title: "Spread",
    summary: ({ file }) => words.spreadSummary(file, "spread"),
    takes: /^spread$/,
    isOpen: true,
  },
  {
    title: "Pellets and rate",
    summary: words.rateSummary,
    takes: /^(pellets\.count|pellet_spread|rate)$/,
    fields: [RATE, SPRAY],
    isOpen: true,
  },
  { title: "Pellet pattern", summary: words.patternSummary, takes: /^pellet/ },
  { title: "Bloom", summary: words.bloomSummary, takes: /^bloom\./ },
  { title: "Recoil", summary: words.recoilSummary, takes: /^(kick|recoil)/ },
  { title: "Other settings", summary: () => "", takes: /./ },
  { title: "Conditions", summary: words.stanceName, fields: CONDITION_FIELDS },
  { title: "Name and notes", summary: () => "", fields: [NAME] },
];

/** More to say than the table does. @type {Record<string, (weapon: Settings) => string>} */
const REMARKS = { "bloom.max_scale": words.bloomShortfall, [COUNT]: bunching };

/**
 * @param {Scope} scope
 * @returns {HTMLElement[]}
 */
export function makeSections(scope) {
  return SECTIONS.flatMap((section) => {
    const settings = SETTINGS.filter(
      ({ name }) => SECTIONS.find(({ takes }) => takes?.test(name)) === section,
    );
    const listed = settings.filter(({ name }) => name !== "rate");
    const rows = listed.map((setting) => makeControl(setting, scope));
    // The count and the rate come before the pellets' spread, to stay on the first screen.
    const count = listed.findIndex(({ name }) => name === COUNT);
    const fields = (section.fields ?? []).map((field) => makeField(field, scope));
    rows.unshift(...(count < 0 ? [] : rows.splice(count, 1)), ...fields);
    if (rows.length === 0) return [];
    const [gist, changes] = [make("span"), make("p", { class: "hint changes" })];
    const names = settings.map(({ name }) => name);
    scope.watch((weapon) => {
      const modifiers = modifiersOf(weapon.file, names);
      const own = section.summary(weapon);
      setText(
        gist,
        modifiers.length > 0 && ["Off", "None"].includes(own) ? "Only by modifiers" : own,
      );
      setText(
        changes,
        lineOf("The file then changes these", changesTo(weapon.file, names)) +
          lineOf("Modified by", modifiers),
      );
    });
    const summary = make("summary", {}, section.title, gist);
    return make("details", section.isOpen ? { open: "" } : {}, summary, ...rows, changes);
  });
}

/**
 * @param {Scope} scope
 * @returns {HTMLElement} Hidden, unless the file has any.
 */
export function makeModifiers(scope) {
  const [gist, names] = [make("span"), make("p", { class: "hint changes" })];
  const note = "These are kept as the file has them. The range gives no input, and sends no event.";
  const summary = make("summary", {}, "Modifiers", gist);
  const section = make("details", {}, summary, names, make("p", { class: "hint" }, note));
  scope.watch(({ file }) => {
    const [modifiers, events] = [namesIn(file, "modifiers"), namesIn(file, "events")];
    section.hidden = modifiers.length + events.length === 0;
    setText(gist, `${modifiers.length}, and ${counted(events.length, "event")}`);
    setText(names, lineOf("Modifiers", modifiers) + lineOf("Events", events));
  });
  return section;
}

/**
 * @param {string} title
 * @param {string[]} items
 * @returns {string} A line, or nothing if there are none.
 */
function lineOf(title, items) {
  return items.length > 0 ? `${title}: ${items.join(", ")}.\n` : "";
}

/**
 * @param {Setting} setting
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
function makeControl(setting, scope) {
  const { name, kind, key } = setting;
  if (kind === "Spread") return makeSpread(setting, scope);
  if (kind === "Offsets" || kind === "Curve") return new ListEditor(setting, scope).element;
  const field = plainField(setting, name === COUNT ? "Pellets" : titled(key));
  /** @type {Field["hint"]} */
  const hint = (weapon) => `${textOf(field.hint, weapon)} ${REMARKS[name]?.(weapon) ?? ""}`.trim();
  /** @type {Field["isShown"]} */
  const isShown = ({ file }) => setting.isInVersion1 || !isVersion1(file);
  return makeField({ ...field, hint, isShown }, scope);
}

/**
 * @param {Settings} weapon
 * @returns {string}
 */
function bunching({ file }) {
  const isSpread = given(file, "pellet_spread") ?? given(file, "pellet_table");
  if (isSpread || inEffect(file, COUNT) === "1") return "";
  return "With no pellet spread, they all land in one place.";
}
