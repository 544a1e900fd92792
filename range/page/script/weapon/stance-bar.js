// The file's own stances and events: a switch or a slider for each input, and a button for each event.

import { keysOf } from "../file/blocks.js";
import { number } from "../settings/rule.js";
import { INPUT } from "../settings/rules.js";
import { readNumber, TypingError } from "../settings/typed.js";
import { Actions } from "../ui/action.js";
import { button, make, setText } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { makeRepeated } from "../ui/repeat.js";
import { evenly, roundUp } from "../ui/scales.js";
import { inputOf, inputsOf, withInput } from "./stance.js";

/** @import { Weapon } from "../file/weapon.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Input } from "./stance.js" */

const SLIDER_STEPS = 60;

/**
 * @param {Scope} scope
 * @param {(event: string) => void} send
 * @returns {HTMLElement} Hidden, unless the weapon has any.
 */
export function makeStanceBar(scope, send) {
  /** @type {(isQuantity: boolean) => (weapon: Weapon) => Input[]} */
  const inputs = (isQuantity) => (weapon) =>
    inputsOf(weapon).filter((it) => it.isQuantity === isQuantity);
  const [switches, quantities] = [inputs(false), inputs(true)];
  /** @type {(weapon: Weapon) => string[]} */
  const events = (weapon) => keysOf(weapon, ["events"]);
  const actions = new Actions(scope);

  const toggles = makeRepeated(
    scope,
    (weapon) => switches(weapon).length,
    (index, own) => {
      const toggle = actions.button("", (weapon) => {
        const { name } = switches(weapon)[index];
        return withInput(weapon, name, inputOf(weapon, name) === "0" ? "1" : "0");
      });
      toggle.role = "switch";
      own.watch((weapon) => {
        const { name } = switches(weapon)[index];
        setText(toggle, name);
        toggle.ariaChecked = String(inputOf(weapon, name) !== "0");
      });
      return toggle;
    },
  );
  const senders = makeRepeated(
    scope,
    (weapon) => events(weapon).length,
    (index, own) => {
      const sender = button("", () => send(events(scope.now())[index]));
      own.watch((weapon) => setText(sender, `Send ${events(weapon)[index]}`));
      return sender;
    },
  );
  const sliders = makeRepeated(
    scope,
    (weapon) => quantities(weapon).length,
    (index, own) => {
      /** @type {(weapon: Weapon) => Input} */
      const input = (weapon) => quantities(weapon)[index];
      return makeField(
        {
          key: `inputs.${index}`,
          label: (weapon) => input(weapon).name,
          value: (weapon) => inputOf(weapon, input(weapon).name),
          stops: (weapon) => stopsOf(input(weapon)),
          read: (text, weapon) =>
            withInput(weapon, input(weapon).name, readInput(text, input(weapon))),
        },
        own,
      );
    },
  );

  const chips = make("div", { class: "chips" }, toggles, senders);
  const bar = make(
    "div",
    { class: "stances", role: "group", "aria-label": "Stance" },
    chips,
    sliders,
    actions.problem,
  );
  scope.watch((weapon) => (bar.hidden = inputsOf(weapon).length + events(weapon).length === 0));
  return bar;
}

/**
 * @param {Input} input
 * @returns {number[]}
 */
export function stopsOf({ min, max }) {
  if (min === max) return [0, 1];
  const step = roundUp((max - min) / SLIDER_STEPS);
  return evenly(Math.floor(min / step) * step, Math.ceil(max / step - 1e-4) * step, step);
}

/**
 * @param {string} text
 * @param {Input} input
 * @returns {string}
 * @throws {TypingError}
 */
export function readInput(text, { isQuantity }) {
  const rule = isQuantity ? INPUT : number(0, 1);
  const value = rule.read(readNumber(text || "0", rule, [isQuantity ? "" : "×"]).value);
  if (value === undefined) throw new TypingError(`Enter ${rule.wants}.`);
  return value;
}
