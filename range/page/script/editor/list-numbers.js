// A list's entries, as numbers to type.

import { jsonAt, put } from "../file/text.js";
import { countOf, partsOf } from "../file/lists.js";
import { inWords, quantityOf, symbolOf } from "../file/terms.js";
import { withUnit } from "../file/weapon.js";
import { make } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { amountField } from "./amount-field.js";

/** @import { Setting } from "../file/table.js" */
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
  scope.watch(({ file }) => {
    count = countOf(file, setting);
    grow();
  });
  return details;
}

/**
 * @param {string} file
 * @param {Setting} setting
 * @param {number} index
 * @returns {string}
 */
export function entryInWords(file, setting, index) {
  const parts = partsOf(file, setting, index).map((path, axis) => {
    return `${partName(file, setting, index, axis)} ${inWords(quantityOf(jsonAt(file, path) ?? ""))}`;
  });
  return parts.join(", ");
}

/**
 * @param {Setting} setting
 * @param {number} index
 * @param {number} axis
 * @returns {Field}
 */
function cell(setting, index, axis) {
  /** @type {(file: string) => string} */
  const get = (file) =>
    withUnit(file, jsonAt(file, partsOf(file, setting, index)[axis]) ?? "", setting.unit);
  return amountField(
    {
      key: `${setting.name}.${index}.${axis}`,
      label: ({ file }) => `${index + 1} ${partName(file, setting, index, axis)}`,
      unit: ({ file }) => symbolOf(quantityOf(get(file)).unit),
      hint: ({ file }) => (quantityOf(get(file)).at ? inWords(quantityOf(get(file))) : ""),
      stops: undefined,
      isShown: ({ file }) => index < countOf(file, setting),
    },
    {
      measure: setting.kind === "Curve" && axis === 0 ? "heat" : setting.unit,
      max: Math.min(setting.max, 999),
      get,
      set: (file, json) => put(file, partsOf(file, setting, index)[axis], json),
    },
  );
}

/**
 * @param {string} file
 * @param {Setting} setting
 * @param {number} index
 * @param {number} axis
 * @returns {string}
 */
function partName(file, setting, index, axis) {
  const key = partsOf(file, setting, index)[axis].at(-1);
  if (typeof key === "string") return key;
  return (setting.kind === "Curve" ? ["heat", "value"] : ["right", "up"])[axis];
}
