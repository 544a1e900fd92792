// A list's entries, as numbers to type.

import { countOf, partsOf } from "../file/lists.js";
import { inWords, quantityOf, symbolOf } from "../file/terms.js";
import { put } from "../file/text.js";
import { stating, withUnit } from "../file/weapon.js";
import { make } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { amountField } from "./amount-field.js";

/** @import { Setting } from "../file/table.js" */
/** @import { Path } from "../file/text.js" */
/** @import { Weapon } from "../file/weapon.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Field } from "../ui/field.js" */

/**
 * @param {Setting} setting
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
export function makeListNumbers(setting, scope) {
  const cells = make("div", { class: "numbers" });
  const details = make("details", { class: "minor" }, make("summary", {}, "As numbers"), cells);
  let [count, made] = [0, 0];
  /** A list may be long, so its fields are made only once they are wanted. @type {() => void} */
  const grow = () => {
    for (; details.open && made < count; made += 1) {
      cells.append(...[0, 1].map((axis) => makeField(cell(setting, made, axis), scope)));
    }
  };
  details.addEventListener("toggle", grow);
  scope.watch((weapon) => {
    count = countOf(weapon, setting);
    grow();
  });
  return details;
}

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @param {number} index
 * @returns {string}
 */
export function entryInWords(weapon, setting, index) {
  return partsOf(weapon, setting, index)
    .map(({ path, json }) => `${partName(setting, path)} ${inWords(quantityOf(json))}`)
    .join(", ");
}

/**
 * @param {Setting} setting
 * @param {number} index
 * @param {number} axis
 * @returns {Field}
 */
function cell(setting, index, axis) {
  /** @type {(weapon: Weapon) => { path: Path, json: string }} */
  const part = (weapon) => partsOf(weapon, setting, index)[axis];
  /** @type {(weapon: Weapon) => string} */
  const get = (weapon) => withUnit(weapon, part(weapon).json, setting.unit);
  return amountField(
    {
      key: `${setting.name}.${index}.${axis}`,
      label: (weapon) => `${index + 1} ${partName(setting, part(weapon).path)}`,
      unit: (weapon) => symbolOf(quantityOf(get(weapon)).unit),
      hint: (weapon) => (quantityOf(get(weapon)).at ? inWords(quantityOf(get(weapon))) : ""),
      stops: undefined,
      isShown: (weapon) => index < countOf(weapon, setting),
    },
    {
      measure: setting.kind === "Curve" && axis === 0 ? "heat" : setting.unit,
      setting: setting.name,
      max: Math.min(setting.max, 999),
      get,
      set: (weapon, json) => ({
        ...weapon,
        file: put(stating(weapon, setting.name), part(weapon).path, json),
      }),
    },
  );
}

/**
 * @param {Setting} setting
 * @param {Path} path
 * @returns {string}
 */
function partName({ kind }, path) {
  const key = path[path.length - 1];
  return typeof key === "string"
    ? key
    : (kind === "Curve" ? ["heat", "value"] : ["right", "up"])[key];
}
