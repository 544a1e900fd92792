// The rate of fire. It is the file's, unless that has none and the link stands in.

import { settingNamed } from "../file/table.js";
import { isVersion1, rateOf, withSetting } from "../file/weapon.js";
import { WEAPON_RULES } from "../settings/rules.js";
import { readNumber } from "../settings/typed.js";
import { textOf } from "../ui/field.js";
import { amountField } from "./amount-field.js";
import { slotOf } from "./plain-fields.js";
import { stopsIn } from "./stops.js";

/** @import { Field } from "../ui/field.js" */

const NAMES = { key: "rate_rpm", label: "Fire rate" };
const inFile = amountField(NAMES, slotOf(settingNamed("rate")));

/** @type {Field} */
export const RATE = {
  ...NAMES,
  value: (values) => (rateOf(values.file) ? inFile.value(values) : values.rate_rpm),
  unit: (values) => (rateOf(values.file) ? textOf(inFile.unit, values) : "rpm"),
  stops: (values) => stopsIn(textOf(RATE.unit, values)).filter(Boolean),
  hint({ file }) {
    if (isVersion1(file)) return "A link holds this, but a file of version 1 does not.";
    return rateOf(file) ? "" : "The file has no rate. Changing this gives it one.";
  },
  read(text, values) {
    const { file } = values;
    if (rateOf(file)) return inFile.read(text, values);
    // A rate of 0 may be in another unit than the one on show.
    if (!isVersion1(file))
      return inFile.read(text, { ...values, file: withSetting(file, "rate", undefined) });
    return { rate_rpm: readNumber(text, WEAPON_RULES.rate_rpm, ["rpm"]).value };
  },
};
