// The field for a number, a flag or a choice, from its row of the library's table alone.

import { PATTERNS } from "../file/table.js";
import { wordsOf } from "../file/text.js";
import {
  amountsIn,
  converted,
  DEGREES,
  inWords,
  quantityOf,
  withAmount,
  written,
} from "../file/terms.js";
import { DIGITS } from "../file/spread.js";
import { given, inEffect, pathOf, withSetting } from "../file/weapon.js";
import { rounded, titled } from "../ui/format.js";
import { evenly } from "../ui/scales.js";
import { amountField } from "./amount-field.js";

/** @import { Setting } from "../file/table.js" */
/** @import { Field } from "../ui/field.js" */
/** @import { Slot } from "./amount-field.js" */

const MAX_WHOLE_STOP = 32;

/**
 * @param {Setting} setting
 * @param {string} label
 * @returns {Field}
 */
export function plainField(setting, label = titled(setting.key)) {
  const { name, kind, unit, min, max } = setting;
  const help = helpOf(setting);
  if (kind === "Flag" || kind === "Pattern") {
    const isFlag = kind === "Flag";
    const patterns = Object.fromEntries(PATTERNS.map((pattern) => [pattern, titled(pattern)]));
    return {
      key: name,
      label,
      hint: help,
      choices: isFlag ? { false: "Off", true: "On" } : patterns,
      value: ({ file }) => wordsOf(inEffect(file, name)),
      read: (word, { file }) => ({ file: withSetting(file, name, isFlag ? word : `"${word}"`) }),
    };
  }

  /** @type {Field["hint"]} */
  const hint = ({ file }) => {
    if (decayIn(file, name)) return `${help} That time is ${wordsOf(inEffect(file, name))}.`;
    const quantity = quantityOf(shownJson(file, setting));
    return quantity.at ? `${help} It is ${inWords(quantity)}.` : help;
  };
  const isCount = kind === "Whole" && !unit;
  return amountField(
    {
      key: name,
      label: ({ file }) => label.replace(" half life", (usual) => decayIn(file, name) || usual),
      hint,
      ...(isCount && { stops: evenly(min, Math.min(max, MAX_WHOLE_STOP), 1) }),
    },
    slotOf(setting),
  );
}

/**
 * @param {Setting} setting A number.
 * @returns {Slot}
 */
export function slotOf(setting) {
  const { name, kind, unit, max } = setting;
  return {
    measure: unit === "factor" && max === 1 ? "share" : unit,
    isWhole: kind === "Whole",
    max,
    get(file) {
      const left = shareLeft(file, name);
      return left ? `"${left.time}"` : shownJson(file, setting);
    },
    set(file, json) {
      // Neither way to give a decay can say that there is none.
      if (decayIn(file, name) && quantityOf(json).amount === "0")
        return withSetting(file, name, "0");
      const { amount } = quantityOf(json);
      return withSetting(
        file,
        name,
        shareLeft(file, name) ? withAmount(given(file, name) ?? "", amount, 1) : json,
      );
    },
    clear: (file) => withSetting(file, name, undefined),
  };
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {{ percent: string, time: string } | undefined} Of `"10% left after 0.4 s"`.
 */
function shareLeft(file, name) {
  const [share, time] = amountsIn(given(file, name) ?? "");
  if (share?.unit !== "%" || !time) return undefined;
  return { percent: share.amount, time: `${time.amount} ${time.unit}` };
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {string} What a label says in place of "half life", if the file gives that another way.
 */
function decayIn(file, name) {
  if (!name.endsWith("half_life_us")) return "";
  const left = shareLeft(file, name);
  if (left) return `: ${left.percent}% left after`;
  return quantityOf(given(file, name) ?? "").unit === "/s" ? " decay" : "";
}

/**
 * @param {Setting} setting
 * @returns {string}
 */
export function helpOf({ help }) {
  return help.replace(/`(\w+)`/g, (_, key) => key.replaceAll("_", " "));
}

/**
 * @param {string} file
 * @param {Setting} setting
 * @returns {string} As the file has it. One that is left out is in the unit that most people use.
 */
function shownJson(file, { name, unit }) {
  const json = given(file, name);
  if (json !== undefined) {
    // Zero is the one time that needs no unit.
    const needsUnit = pathOf(file, name).join(".") !== name;
    return needsUnit && !quantityOf(json).unit ? '"0 ms"' : json;
  }
  const usual = quantityOf(inEffect(file, name));
  if (unit === "offset/s" && usual.amount === "0") return '"0 deg/s"';
  if (unit !== "offset") return inEffect(file, name);
  return written(rounded(converted(usual.amount, usual, DEGREES), DIGITS), DEGREES);
}
