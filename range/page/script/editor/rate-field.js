// The rate of fire. It is the file's, unless that has none and the link stands in.

import { settingNamed } from "../file/table.js";
import { withVersion2 } from "../file/upgrade.js";
import { isVersion1, rateOf, withSetting } from "../file/weapon.js";
import { textOf } from "../ui/field.js";
import { amountField } from "./amount-field.js";
import { slotOf } from "./plain-fields.js";
import { stopsIn } from "./stops.js";

/** @import { Field } from "../ui/field.js" */

const NAMES = { key: "rate_rpm", label: "Fire rate" };
const inFile = amountField(NAMES, slotOf(settingNamed("rate")));

/** @type {Field} */
export const RATE = {
  ...inFile,
  value: (weapon) => (rateOf(weapon) ? inFile.value(weapon) : weapon.rate_rpm),
  unit: (weapon) => (rateOf(weapon) ? textOf(inFile.unit, weapon) : "rpm"),
  stops: (weapon) => stopsIn(textOf(RATE.unit, weapon)).filter(Boolean),
  hint(weapon) {
    if (isVersion1(weapon)) return "Version 1 has no rate. Changing this upgrades the file.";
    return rateOf(weapon) ? "" : "The file has no rate. Changing this gives it one.";
  },
  read(text, weapon) {
    if (rateOf(weapon)) return inFile.read(text, weapon);
    // A rate of 0 may be in another unit than the one on show.
    const rateless = isVersion1(weapon)
      ? withVersion2(weapon)
      : withSetting(weapon, "rate", undefined);
    return inFile.read(text, rateless);
  },
};
