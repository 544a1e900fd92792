// The cards that edit a weapon's modifiers and events.

import {
  keysOf,
  lookUp,
  valueAt,
  withEntry,
  withMember,
  withoutEntry,
  withoutMember,
  withRenamed,
} from "../file/blocks.js";
import { amountInWords, changesOf } from "../file/changes.js";
import { settingNamed } from "../file/table.js";
import { jsonAt, keysAt, put } from "../file/text.js";
import { withVersion2 } from "../file/upgrade.js";
import { isVersion1 } from "../file/weapon.js";
import { labelOf } from "../file/wording.js";
import { Actions } from "../ui/action.js";
import { button, make, setText } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { titled } from "../ui/format.js";
import { lendKeysWhileIdle } from "../ui/keys.js";
import { makeRepeated } from "../ui/repeat.js";
import { amountField } from "./amount-field.js";
import { makeChanges } from "./change-rows.js";
import { entryAmount, entryCurve, entryNames } from "./entry-fields.js";
import { sourceOfEntry, withSource } from "./source.js";

/** @import { Block } from "../file/blocks.js" */
/** @import { Setting } from "../file/table.js" */
/** @import { Weapon } from "../file/weapon.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Field } from "../ui/field.js" */
/** @import { Place } from "./entry-fields.js" */
/** @typedef {(field: Field, place: Place) => Field | Field[]} Kind */

/** @type {(measure: string, setting?: string) => Kind} */
const amount = (measure, setting) => (field, place) =>
  entryAmount(field, place, { measure, setting });

/** For each key, its kind of field, its label and its hint. @type {Record<Block, Record<string, [Kind, string, string]>>} */
const KEYS = {
  modifiers: {
    blend: [amount("time"), "Blend", "How long it takes to come fully in, as sights do."],
    input: [
      entryCurve,
      "Input",
      "Makes it a slider, as for a speed.\nEach input and its weight: 1.5: 0; 6: 1",
    ],
    by_shots: [
      entryCurve,
      "By shots",
      "Its weight through a spray.\nShots fired and the weight: 2: 0; 5: 1",
    ],
    stacks: [entryCurve, "Stacks", "In place of that: how many times its changes count."],
    reads: [entryNames, "Reads", "Another modifier, whose input it takes."],
    when: [entryNames, "When", "Other modifiers, which must all be in force."],
    unless: [entryNames, "Unless", "Other modifiers, any of which turns it off."],
  },
  events: {
    heat: [amount("heat"), "Heat", "Heat to add, or to take away."],
    min_heat: [amount("heat"), "Min heat", "The heat rises to at least this."],
    size: [amount("offset"), "Size", "A size to add to the bloom."],
    kick: [kickFields, "Kick", ""],
  },
};
/** An event's bloom is idle whenever these are. @type {Record<string, Setting | undefined>} */
const NEEDS = {
  heat: settingNamed("bloom.cool_delay_us"),
  min_heat: settingNamed("bloom.cool_delay_us"),
  size: settingNamed("bloom.floor"),
};
const WORDS = {
  modifiers: { noun: "modifier", example: "crouch" },
  events: { noun: "event", example: "land" },
};

/**
 * @param {Block} block
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
export function makeMembers(block, scope) {
  const { noun, example } = WORDS[block];
  const cards = makeRepeated(
    scope,
    (weapon) => keysOf(weapon, [block]).length,
    (index, own) => makeCard(block, index, own),
  );
  const name = make("input", {
    type: "text",
    placeholder: `A name, such as ${example}`,
    "aria-label": `Name of a new ${noun}`,
    autocomplete: "off",
  });
  const actions = new Actions(scope);
  /** @type {() => void} */
  const add = () => {
    const isDone = actions.run((weapon) =>
      withMember(isVersion1(weapon) ? withVersion2(weapon) : weapon, block, name.value.trim()),
    );
    if (!isDone) return;
    name.value = "";
    cards.lastElementChild?.setAttribute("open", "");
  };
  name.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && add());
  lendKeysWhileIdle(name, true);
  const adder = make(
    "div",
    { class: "adder" },
    make("span", { class: "entry wide" }, name),
    button(`Add ${noun}`, add),
  );
  const hint = make("p", { class: "hint" }, "Version 1 has none. Adding one upgrades the file.");
  scope.watch((weapon) => (hint.hidden = !isVersion1(weapon)));
  return make("div", { class: block }, cards, adder, actions.problem, hint);
}

/**
 * @param {Block} block
 * @param {number} index
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
function makeCard(block, index, scope) {
  const key = `${block}.${index}`;
  /** @type {(weapon: Weapon) => string} */
  const nameOf = (weapon) => keysOf(weapon, [block])[index];
  /** @type {Place} */
  const owner = (weapon) => [block, nameOf(weapon)];
  const name = makeField(
    {
      key: `${key}.name`,
      label: "Name",
      isWords: true,
      value: nameOf,
      read: (text, weapon) => withRenamed(weapon, block, nameOf(weapon), text.trim()),
    },
    scope,
  );
  const fields = Object.entries(KEYS[block]).map(([each, [kind, label, hint]]) => {
    /** @type {Place} */
    const place = (weapon) => [...owner(weapon), each];
    const rows = [kind({ key: `${key}.${each}`, label, hint }, place)].flat();
    const control = make("div", {}, ...rows.map((row) => makeField(row, scope)));
    return withSource(control, scope, (weapon) =>
      sourceOfEntry(weapon, place(weapon), NEEDS[each]),
    );
  });
  const parts =
    block === "events"
      ? fields
      : [
          makeChanges(`${key}.changes`, owner, scope),
          make(
            "details",
            { class: "minor" },
            make("summary", {}, "What gives it weight"),
            ...fields,
          ),
        ];

  const actions = new Actions(scope);
  const remove = actions.button("", (weapon) => withoutMember(weapon, block, nameOf(weapon)));
  const inherit = actions.button("Inherit it all", (weapon) => withoutEntry(weapon, owner(weapon)));
  const [title, gist] = [make("b"), make("span")];
  scope.watch((weapon) => {
    const [found, parent] = [0, 1].map((skipped) => lookUp(weapon, owner(weapon), skipped));
    setText(title, nameOf(weapon));
    setText(gist, gistOf(weapon, block, nameOf(weapon)));
    setText(remove, parent ? "Empty it" : `Remove ${WORDS[block].noun}`);
    inherit.hidden = !parent || found?.from !== "";
  });
  const tools = make("div", { class: "tools" }, inherit, remove);
  return make(
    "details",
    { class: "member" },
    make("summary", {}, title, gist),
    name,
    ...parts,
    tools,
    actions.problem,
  );
}

/**
 * @param {Weapon} weapon
 * @param {Block} block
 * @param {string} name
 * @returns {string}
 */
function gistOf(weapon, block, name) {
  const parts =
    block === "events"
      ? Object.keys(KEYS.events)
          .filter((key) => valueAt(weapon, [block, name, key]))
          .map(titled)
      : changesOf(weapon, [block, name]).map(
          (change) => `${labelOf(change.setting)} ${amountInWords(change)}`,
        );
  return parts.length > 2 ? `${parts.length} changes` : parts.join(", ") || "No change";
}

/**
 * A kick is a pair, or an angle and a size.
 * @param {Field} field
 * @param {Place} place
 * @returns {Field[]}
 */
function kickFields({ key, label }, place) {
  /** The kick in an object of its own. @type {(weapon: Weapon) => string} */
  const holder = (weapon) => {
    const json = valueAt(weapon, place(weapon)) ?? "";
    return `{"kick":${/^[[{]/.test(json) ? json : '["0 deg", "0 deg"]'}}`;
  };
  return [0, 1].map((axis) => {
    /** @type {(weapon: Weapon) => string | number} */
    const part = (weapon) =>
      keysAt(holder(weapon), ["kick"]).includes("angle") ? ["angle", "size"][axis] : axis;
    return amountField(
      {
        key: `${key}.${axis}`,
        label: (weapon) => `${label} ${["right", "up"][Number(part(weapon))] ?? part(weapon)}`,
      },
      {
        measure: "offset",
        setting: "kicks",
        get: (weapon) => jsonAt(holder(weapon), ["kick", part(weapon)]) ?? "0",
        set: (weapon, json) =>
          withEntry(
            weapon,
            place(weapon),
            jsonAt(put(holder(weapon), ["kick", part(weapon)], json), ["kick"]),
          ),
        clear: (weapon) => withEntry(weapon, place(weapon), undefined),
      },
    );
  });
}
