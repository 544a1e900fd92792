// The stance that a weapon is fired in: a value for each input that its file declares.

import { keysOf } from "../file/blocks.js";
import { described } from "../file/weapon.js";
import { ask } from "../library.js";
import { NO_CONDITIONS } from "../settings/opening.js";
import { rowsIn, tableOf } from "../settings/rule.js";
import { rounded } from "../ui/format.js";
import { rows } from "../ui/picture.js";

/** @import { Weapon } from "../file/weapon.js" */
/**
 * @typedef {object} Input
 * @property {string} name
 * @property {boolean} isQuantity Such as a speed. Any other is from 0 to 1.
 * @property {number} min
 * @property {number} max
 */
/**
 * @typedef {object} Firing
 * @property {number} pellets The most that a shot of a spray has.
 * @property {[name: string, value: number][]} held The inputs that are not 0.
 * @property {Set<string>} inForce The modifiers that bear on any shot of a spray.
 * @property {number} settlingUs How long before a spray the stance is taken.
 * @property {number} [intervalUs] Only for a file with no rate.
 */

/** @type {WeakMap<Weapon, Firing>} */
const firings = new WeakMap();

/**
 * @param {Weapon} weapon With the seed.
 * @returns {Firing}
 */
export function firingOf(weapon) {
  const firing = firings.get(weapon) ?? describeFiring(weapon);
  firings.set(weapon, firing);
  return firing;
}

/**
 * @param {Weapon} weapon
 * @returns {Input[]} In the order of its files.
 */
export function inputsOf(weapon) {
  const { texts, numbers } = described(weapon);
  const ranges = rows(numbers.input_ranges ?? [], 3);
  return keysOf(weapon, ["modifiers"]).flatMap((name) => {
    const [min, max, hasCurve] = ranges[texts.inputs?.indexOf(name)] ?? [];
    return min === undefined ? [] : { name, min, max, isQuantity: hasCurve === 1 };
  });
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {string}
 */
export function inputOf({ inputs }, name) {
  return rowsIn(inputs).find(([each]) => each === name)?.[1] ?? "0";
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @param {string} value
 * @returns {Weapon}
 */
export function withInput(weapon, name, value) {
  const all = inputsOf(weapon).map((it) => [
    it.name,
    it.name === name ? value : inputOf(weapon, it.name),
  ]);
  return { ...weapon, inputs: tableOf(all.filter((row) => row[1] !== "0")) };
}

/**
 * @param {Weapon} weapon
 * @returns {boolean}
 */
export function hasConditions(weapon) {
  return Object.entries(NO_CONDITIONS).some(([key, usual]) => weapon[key] !== usual);
}

/**
 * @param {Weapon} weapon
 * @returns {string[]} Such as `crouch` and `speed 3`. At ease there are none.
 */
export function stanceInWords(weapon) {
  const isSwitch = (/** @type {string} */ name) =>
    !inputsOf(weapon).find((it) => it.name === name)?.isQuantity;
  const held = firingOf(weapon).held.map(([name, value]) =>
    value === 1 && isSwitch(name) ? name : `${name} ${rounded(value, 4)}`,
  );
  return hasConditions(weapon) ? [...held, "under conditions"] : held;
}

/**
 * @param {Weapon} weapon
 * @returns {Firing}
 */
function describeFiring(weapon) {
  const names = keysOf(weapon, ["modifiers"]);
  const modifiers = tableOf(names.map((name) => [name]));
  const { numbers, texts } = ask("describe_firing", { ...weapon, modifiers });
  return {
    pellets: numbers.pellets[0],
    held: (texts.held ?? []).map((name, at) => [name, numbers.held[at]]),
    inForce: new Set(names.filter((_, at) => numbers.weights[at] > 0)),
    settlingUs: numbers.settling_us[0],
    intervalUs: numbers.interval_us?.[0],
  };
}
