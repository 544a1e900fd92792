// What happens to a weapon in the course of the timeline: an input changes, or an event is sent.

import { keysOf } from "../file/blocks.js";
import { rowsIn, tableOf } from "../settings/rule.js";
import { MAX_CUES, SECONDS } from "../settings/rules.js";
import { readNumber, TypingError } from "../settings/typed.js";
import { Actions } from "../ui/action.js";
import { make } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { rounded } from "../ui/format.js";
import { makeRepeated } from "../ui/repeat.js";
import { evenly, growing } from "../ui/scales.js";
import { inputOf, inputsOf } from "../weapon/stance.js";
import { readInput, stopsOf } from "../weapon/stance-bar.js";

/** @import { Weapon } from "../file/weapon.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Field } from "../ui/field.js" */
/** @import { Input } from "../weapon/stance.js" */

const TIMES = [...evenly(0, 3, 0.05), ...growing(3.5, 60)];
const FIRST_TIME = "0.5";

/**
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
export function makeCues(scope) {
  const actions = new Actions(scope);
  const add = actions.button("Change stance in mid-spray", (weapon) => {
    const cues = rowsIn(weapon.cues);
    if (cues.length === MAX_CUES) throw new TypingError(`A weapon has at most ${MAX_CUES} cues.`);
    const [first] = Object.keys(choicesOf(weapon));
    if (!first) throw new TypingError("Give this weapon a stance or an event first.");
    return { cues: tableOf([...cues, [cues.at(-1)?.[0] ?? FIRST_TIME, ...cueFor(weapon, first)]]) };
  });
  const rows = makeRepeated(scope, ({ cues }) => rowsIn(cues).length, makeCue);
  return make("div", {}, rows, make("div", { class: "tools" }, add), actions.problem);
}

/**
 * @param {Weapon} weapon
 * @returns {{ time: number, label: string }[]} Those that name something of the weapon's.
 */
export function marksOf(weapon) {
  return rowsIn(weapon.cues)
    .filter(([, kind, name]) => `${kind}:${name}` in choicesOf(weapon))
    .map(([time, kind, name, value]) => {
      const label =
        kind === "event" || value === "1" ? name : `${name} ${value === "0" ? "off" : value}`;
      return { time: Number(time), label };
    });
}

/**
 * @param {number} index
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
function makeCue(index, scope) {
  /** @type {(weapon: Weapon) => string[]} */
  const cue = ({ cues }) => rowsIn(cues)[index];
  /** @type {(weapon: Weapon, row: string[]) => Weapon} */
  const withCue = ({ cues }, row) => ({ cues: tableOf(rowsIn(cues).with(index, row)) });
  /** @type {(weapon: Weapon) => Input | undefined} */
  const input = (weapon) =>
    inputsOf(weapon).find(({ name }) => cue(weapon)[1] === "input" && name === cue(weapon)[2]);
  /** @type {(weapon: Weapon) => string} */
  const choice = (weapon) => cue(weapon).slice(1, 3).join(":");

  /** @type {Field[]} */
  const fields = [
    {
      key: `cues.${index}.name`,
      label: "Cue",
      choices: (weapon) =>
        choice(weapon) in choicesOf(weapon)
          ? choicesOf(weapon)
          : { ...choicesOf(weapon), [choice(weapon)]: `${cue(weapon)[2]}, which it lacks` },
      value: choice,
      read: (each, weapon) => withCue(weapon, [cue(weapon)[0], ...cueFor(weapon, each)]),
    },
    {
      key: `cues.${index}.time`,
      label: "At",
      unit: "s",
      stops: TIMES,
      value: (weapon) => cue(weapon)[0],
      read(text, weapon) {
        const time = SECONDS.read(readNumber(text, SECONDS, ["s"]).value);
        if (time === undefined) throw new TypingError(`Enter ${SECONDS.wants}.`);
        return withCue(weapon, cue(weapon).with(0, time));
      },
    },
    {
      key: `cues.${index}.value`,
      label: "To",
      isShown: (weapon) => input(weapon) !== undefined,
      stops: (weapon) => stopsOf(/** @type {Input} */ (input(weapon))),
      value: (weapon) => cue(weapon)[3],
      read: (text, weapon) =>
        withCue(weapon, cue(weapon).with(3, readInput(text, /** @type {Input} */ (input(weapon))))),
    },
  ];
  const [name, ...others] = fields.map((field) => makeField(field, scope));
  const remove = new Actions(scope).button("×", ({ cues }) => ({
    cues: tableOf(rowsIn(cues).toSpliced(index, 1)),
  }));
  remove.title = remove.ariaLabel = "Remove this cue";
  return make("div", { class: "change" }, name, remove, ...others);
}

/**
 * @param {Weapon} weapon
 * @returns {Record<string, string>} A label for each kind and name.
 */
function choicesOf(weapon) {
  return Object.fromEntries([
    ...inputsOf(weapon).map(({ name }) => [`input:${name}`, name]),
    ...keysOf(weapon, ["events"]).map((name) => [`event:${name}`, `Send ${name}`]),
  ]);
}

/**
 * @param {Weapon} weapon
 * @param {string} choice
 * @returns {string[]} A kind, a name, and a value that the stance does not have.
 */
function cueFor(weapon, choice) {
  const [kind, name] = choice.split(":");
  const most = inputsOf(weapon).find((it) => it.name === name)?.max ?? 1;
  return [kind, name, inputOf(weapon, name) === "0" ? rounded(most, 6) : "0"];
}
