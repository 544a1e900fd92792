// The changes of a modifier, or of the file itself.

import { valueAt, withEntry } from "../file/blocks.js";
import {
  changesOf,
  isAmount,
  pathOfChange,
  targetLabel,
  TARGETS,
  withKind,
  withNewChange,
} from "../file/changes.js";
import { Actions } from "../ui/action.js";
import { make } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { makeRepeated } from "../ui/repeat.js";
import { entryAmount, entryJson } from "./entry-fields.js";
import { sourceOfEntry, whyChangeIsIdle, withSource } from "./source.js";

/** @import { Change } from "../file/changes.js" */
/** @import { Weapon } from "../file/weapon.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Place } from "./entry-fields.js" */

/** @type {Record<string, string>} */
const KIND_TITLES = { times: "Times", plus: "Plus", set: "Set to" };

/**
 * @param {string} key What the keys of its fields start with.
 * @param {Place} owner
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
export function makeChanges(key, owner, scope) {
  /** @type {(weapon: Weapon) => Change[]} */
  const changes = (weapon) => changesOf(weapon, owner(weapon));
  const rows = makeRepeated(
    scope,
    (weapon) => changes(weapon).length,
    (index, own) => makeRow(`${key}.${index}`, (weapon) => changes(weapon)[index], own),
  );
  const options = Object.entries(TARGETS).map(([target, label]) => new Option(label, target));
  const menu = make("select", { "aria-label": "Setting to change" }, ...options);
  const actions = new Actions(scope);
  const add = actions.button("Add a change", (weapon) =>
    withNewChange(weapon, owner(weapon), menu.value),
  );
  const adder = make("div", { class: "adder" }, make("span", { class: "entry wide" }, menu), add);
  return make("div", {}, rows, adder, actions.problem);
}

/**
 * @param {string} key
 * @param {(weapon: Weapon) => Change} change
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
function makeRow(key, change, scope) {
  /** @type {Place} */
  const place = (weapon) => pathOfChange(change(weapon));
  /** @type {(weapon: Weapon) => string} */
  const label = (weapon) => KIND_TITLES[change(weapon).kind];
  const kind = makeField(
    {
      key: `${key}.kind`,
      label: (weapon) => targetLabel(change(weapon).key),
      choices: KIND_TITLES,
      value: (weapon) => change(weapon).kind,
      offers: (each, weapon) =>
        each === change(weapon).kind || !valueAt(weapon, place(weapon).with(-2, each)),
      read: (each, weapon) => withKind(weapon, change(weapon), each),
    },
    scope,
  );
  const actions = new Actions(scope);
  const remove = actions.button("×", (weapon) => withEntry(weapon, place(weapon), undefined));
  remove.title = remove.ariaLabel = "Remove this change";

  const amount = entryAmount(
    { key: `${key}.amount`, label, isShown: (weapon) => isAmount(change(weapon).json) },
    place,
    {
      measure: (weapon) => measureOf(change(weapon)),
      setting: (weapon) => change(weapon).setting.name,
    },
  );
  const whole = entryJson(
    { key: `${key}.value`, label, isShown: (weapon) => !isAmount(change(weapon).json) },
    place,
  );
  const row = make(
    "div",
    { class: "change" },
    kind,
    remove,
    ...[amount, whole].map((it) => makeField(it, scope)),
    actions.problem,
  );
  return withSource(row, scope, (weapon) => ({
    ...sourceOfEntry(weapon, place(weapon)),
    whyIdle: whyChangeIsIdle(weapon, change(weapon)),
  }));
}

/**
 * @param {Change} change
 * @returns {string}
 */
function measureOf({ kind, key, setting: { unit } }) {
  if (kind === "times") return "times";
  return unit === "us" && !key.endsWith("_us") ? "time" : unit;
}
