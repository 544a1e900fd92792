// The field for a number, a flag or a choice, from its row of the library's table alone.

import { withPattern } from "../file/lists.js";
import { inherited } from "../file/parents.js";
import { withInherited, withValue } from "../file/rivals.js";
import { PATTERNS, settingNamed } from "../file/table.js";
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
import { given, inEffect, own, pathOf, withSetting } from "../file/weapon.js";
import { labelOf } from "../file/wording.js";
import { rounded, titled } from "../ui/format.js";
import { evenly } from "../ui/scales.js";
import { amountField } from "./amount-field.js";

/** @import { Setting } from "../file/table.js" */
/** @import { Weapon } from "../file/weapon.js" */
/** @import { Field } from "../ui/field.js" */
/** @import { Slot } from "./amount-field.js" */

const MAX_WHOLE_STOP = 32;

/**
 * @param {Setting} setting
 * @returns {Field}
 */
export function plainField(setting) {
  const label = labelOf(setting);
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
      value: (weapon) => wordsOf(inEffect(weapon, name)),
      read: (word, weapon) =>
        isFlag
          ? withSetting(weapon, name, word)
          : withPattern(weapon, settingNamed("pellet_table"), word),
    };
  }

  /** @type {Field["hint"]} */
  const hint = (weapon) => {
    if (decayIn(weapon, name)) return `${help} That time is ${wordsOf(inEffect(weapon, name))}.`;
    const quantity = quantityOf(shownJson(weapon, setting));
    return quantity.at ? `${help} It is ${inWords(quantity)}.` : help;
  };
  const isCount = kind === "Whole" && !unit;
  return amountField(
    {
      key: name,
      label: (weapon) => label.replace(" half life", (usual) => decayIn(weapon, name) || usual),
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
    setting: name,
    get(weapon) {
      const left = shareLeft(weapon, name);
      return left ? `"${left.time}"` : shownJson(weapon, setting);
    },
    set(weapon, json) {
      // Neither way to give a decay can say that there is none.
      if (decayIn(weapon, name) && quantityOf(json).amount === "0")
        return withValue(weapon, setting, "0");
      const { amount } = quantityOf(json);
      return withValue(
        weapon,
        setting,
        shareLeft(weapon, name) ? withAmount(given(weapon, name) ?? "", amount, 1) : json,
      );
    },
    // Its own value gives way to a parent's, and that to the default.
    clear: (weapon) =>
      own(weapon, name) && inherited(weapon, name)
        ? withInherited(weapon, setting)
        : withValue(weapon, setting, undefined),
  };
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {{ percent: string, time: string } | undefined} Of `"10% left after 0.4 s"`.
 */
function shareLeft(weapon, name) {
  const [share, time] = amountsIn(given(weapon, name) ?? "");
  if (share?.unit !== "%" || !time) return undefined;
  return { percent: share.amount, time: `${time.amount} ${time.unit}` };
}

/**
 * @param {Weapon} weapon
 * @param {string} name
 * @returns {string} What a label says in place of "half life", if the file gives that another way.
 */
function decayIn(weapon, name) {
  if (!name.endsWith("half_life_us")) return "";
  const left = shareLeft(weapon, name);
  if (left) return `: ${left.percent}% left after`;
  return quantityOf(given(weapon, name) ?? "").unit === "/s" ? " decay" : "";
}

/**
 * @param {Setting} setting
 * @returns {string}
 */
export function helpOf({ help }) {
  return help.replace(/`(\w+)`/g, (_, key) => key.replaceAll("_", " "));
}

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @returns {string} As the file has it. One that is left out is in the unit that most people use.
 */
function shownJson(weapon, { name, unit }) {
  const json = given(weapon, name);
  if (json !== undefined) {
    // A parent may give bare microseconds, under a key that the child has yet to spell.
    if (unit === "us" && !own(weapon, name) && !quantityOf(json).unit)
      return written(quantityOf(json).amount, { unit });
    // Zero is the one time that needs no unit.
    const needsUnit = pathOf(weapon.file, name).join(".") !== name;
    return needsUnit && !quantityOf(json).unit ? '"0 ms"' : json;
  }
  const usual = quantityOf(inEffect(weapon, name));
  if (unit === "offset/s" && usual.amount === "0") return '"0 deg/s"';
  if (unit !== "offset") return inEffect(weapon, name);
  return written(rounded(converted(usual.amount, usual, DEGREES), DIGITS), DEGREES);
}
