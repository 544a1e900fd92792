// Sorts the library's settings into a panel's sections. A new one finds its place by its name.

import { keysOf } from "../file/blocks.js";
import { allChanges, changesOf } from "../file/changes.js";
import { SETTINGS } from "../file/table.js";
import { given, inEffect, isVersion1 } from "../file/weapon.js";
import { make, setText } from "../ui/dom.js";
import { makeField, textOf } from "../ui/field.js";
import { CONDITION_FIELDS, SPRAY } from "../weapon/fields.js";
import { hasConditions } from "../weapon/stance.js";
import * as words from "../weapon/summary.js";
import { makeChanges } from "./change-rows.js";
import { headerFields } from "./header-fields.js";
import { ListEditor } from "./list-editor.js";
import { makeMembers } from "./members.js";
import { plainField } from "./plain-fields.js";
import { RATE } from "./rate-field.js";
import { sourceOfSetting, whyChangeIsIdle, withSource } from "./source.js";
import { makeSpread } from "./spread-fields.js";

/** @import { Block } from "../file/blocks.js" */
/** @import { Setting } from "../file/table.js" */
/** @import { Weapon } from "../file/weapon.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Field } from "../ui/field.js" */
/**
 * @typedef {object} Section
 * @property {string} title
 * @property {(weapon: Weapon) => string} [summary]
 * @property {RegExp} [takes] The names of its settings, of those that no earlier section took.
 * @property {(scope: Scope) => HTMLElement[]} [makeRest] What else it has.
 * @property {(weapon: Weapon) => boolean} [isShown]
 * @property {boolean} [isOpen]
 */

const COUNT = "pellets.count";
/** These lead their sections, since most weapons need them. */
const FIRST = [COUNT, "rate", "kicks", "kick_noise"];

/** @type {(fields: Field[]) => Section["makeRest"]} */
const fields = (all) => (scope) => all.map((field) => makeField(field, scope));

/** @type {(title: string, block: Block) => Section} */
const members = (title, block) => ({
  title,
  summary: (weapon) => String(keysOf(weapon, [block]).length || "None"),
  makeRest: (scope) => [makeMembers(block, scope)],
});

/** @type {Section[]} */
const SECTIONS = [
  { title: "Spread", summary: words.spreadSummary, takes: /^spread$/, isOpen: true },
  {
    title: "Pellets and rate",
    summary: words.rateSummary,
    takes: /^(pellets\.count|pellet_spread|rate)$/,
    makeRest: fields([SPRAY]),
    isOpen: true,
  },
  { title: "Pellet pattern", summary: words.patternSummary, takes: /^pellet/ },
  { title: "Bloom", summary: words.bloomSummary, takes: /^bloom\./ },
  { title: "Recoil", summary: words.recoilSummary, takes: /^(kick|recoil)/ },
  { title: "Other settings", takes: /./ },
  members("Stances and modifiers", "modifiers"),
  members("Events", "events"),
  {
    title: "Changes by this file",
    summary: (weapon) => String(changesOf(weapon, []).length || "None"),
    makeRest: (scope) => [
      make("p", { class: "hint" }, "They act once, on the values above, as the weapon is loaded."),
      makeChanges("changes", () => [], scope),
    ],
    isShown: (weapon) => weapon.parents !== "" || changesOf(weapon, []).length > 0,
  },
  {
    title: "Conditions",
    summary: (weapon) => (hasConditions(weapon) ? "Some" : "None"),
    makeRest: (scope) => [
      make(
        "p",
        { class: "hint" },
        "Your game passes these with each shot, so they are not in the file.",
      ),
      ...CONDITION_FIELDS.map((field) => makeField(field, scope)),
    ],
  },
  {
    title: "Name and notes",
    makeRest: (scope) => headerFields(scope.name).map((field) => makeField(field, scope)),
  },
];

/** More to say than the table does. @type {Record<string, (weapon: Weapon) => string>} */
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
    const first = FIRST.flatMap((name) => settings.filter((setting) => setting.name === name));
    const others = settings.filter((setting) => !first.includes(setting));
    const rows = [...first, ...others].map((setting) => makeSetting(setting, scope));
    rows.push(...(section.makeRest?.(scope) ?? []));
    if (rows.length === 0) return [];

    const gist = make("span");
    const summary = make("summary", {}, section.title, gist);
    const element = make("details", section.isOpen ? { open: "" } : {}, summary, ...rows);
    scope.watch((weapon) => {
      const isChanged = allChanges(weapon).some(
        (it) =>
          it.owner.length > 0 && settings.includes(it.setting) && !whyChangeIsIdle(weapon, it),
      );
      const own = section.summary?.(weapon) ?? "";
      setText(gist, isChanged && ["Off", "None"].includes(own) ? "Only by modifiers" : own);
      element.hidden = section.isShown?.(weapon) === false;
    });
    return element;
  });
}

/**
 * @param {Setting} setting
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
function makeSetting(setting, scope) {
  const isAlwaysShown = setting.isInVersion1 || setting.name === "rate";
  return withSource(makeControl(setting, scope), scope, (weapon) =>
    isAlwaysShown || !isVersion1(weapon) ? sourceOfSetting(weapon, setting) : undefined,
  );
}

/**
 * @param {Setting} setting
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
function makeControl(setting, scope) {
  const { name, kind } = setting;
  if (name === "rate") return makeField(RATE, scope);
  if (kind === "Spread") return makeSpread(setting, scope);
  if (kind === "Offsets" || kind === "Curve") return new ListEditor(setting, scope).element;
  const field = plainField(setting);
  // The first screen has no room for help that says only what the label does.
  /** @type {(weapon: Weapon) => string} */
  const help = (weapon) =>
    name === COUNT && inEffect(weapon, "pellets.centre") !== "true"
      ? ""
      : textOf(field.hint, weapon);
  /** @type {Field["hint"]} */
  const hint = (weapon) => `${help(weapon)} ${REMARKS[name]?.(weapon) ?? ""}`.trim();
  /** @type {Field["isShown"]} */
  const isShown = (weapon) => setting.isInVersion1 || !isVersion1(weapon);
  return makeField({ ...field, hint, isShown }, scope);
}

/**
 * @param {Weapon} weapon
 * @returns {string}
 */
function bunching(weapon) {
  const isSpread = given(weapon, "pellet_spread") ?? given(weapon, "pellet_table");
  if (isSpread || inEffect(weapon, COUNT) === "1") return "";
  return "With no pellet spread, they all land in one place.";
}
