// The controls for one spread of a file.

import { SPREAD_KEYS, SQUARES } from "../file/table.js";
import { jsonAt, keysAt } from "../file/text.js";
import { quantityOf, withAmount, written } from "../file/terms.js";
import * as spreads from "../file/spread.js";
import { isVersion1 } from "../file/weapon.js";
import { number, risingList } from "../settings/rule.js";
import { readList, readNumber, TypingError } from "../settings/typed.js";
import { make } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { titled } from "../ui/format.js";
import { evenly, growing } from "../ui/scales.js";
import { profileTitle } from "../weapon/summary.js";
import { amountField, readDistance } from "./amount-field.js";
import { helpOf } from "./plain-fields.js";
import { unitField } from "./size-unit.js";

/** @import { Setting } from "../file/table.js" */
/** @import { Spread } from "../file/spread.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Field } from "../ui/field.js" */
/** @import { Slot } from "./amount-field.js" */

const { spreadIn, spreadOf, withPart, withSize } = spreads;

const WAY_TITLES = {
  holds: "A share of the shots",
  round: "Its sigma or radius",
  half: "Half angle, to the rim",
  full: "Full angle, rim to rim",
  width: "A size on each axis",
};
const SHARE = number(0, 100);
const RADII = risingList(17, 1e12);
const SHAPE_STOPS = evenly(0, 4, 0.05);

/**
 * @param {Setting} setting
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
export function makeSpread(setting, scope) {
  const { name } = setting;
  /** @type {(fields: Field[]) => HTMLElement[]} */
  const rows = (fields) => fields.map((field) => makeField(field, scope));
  const more = make(
    "details",
    { class: "minor" },
    make("summary", {}, "Shape and terms"),
    ...rows(termFields(name)),
  );
  scope.watch(({ file }) => (more.hidden = !spreadIn(file, name)));
  return make(
    "div",
    { role: "group", "aria-label": titled(setting.key) },
    ...rows([...profileFields(setting), ...sizeFields(name)]),
    more,
  );
}

/**
 * @param {Setting} setting
 * @returns {Field[]}
 */
function profileFields(setting) {
  const { name } = setting;
  const profiles = Object.keys(SPREAD_KEYS).map((profile) => [profile, profileTitle(profile)]);
  /** @type {(spread: Spread) => string} */
  const shapeKey = ({ profile }) => SPREAD_KEYS[profile].shape;
  const shape = part(name, "shape", "");
  return [
    {
      key: `${name}.profile`,
      label: name === "spread" ? "Profile" : titled(setting.key),
      hint: name === "spread" ? "" : helpOf(setting),
      choices: Object.fromEntries([["", "None"], ...profiles]),
      offers: (profile, { file }) => !(SQUARES.includes(profile) && isVersion1(file)),
      value: ({ file }) => spreadIn(file, name)?.profile ?? "",
      read: (profile, { file }) => ({ file: spreads.withProfile(file, name, profile) }),
    },
    amountField(
      {
        key: `${name}.shape`,
        label: ({ file }) => titled(shapeKey(spreadOf(file, name))),
        hint: ({ file }) =>
          spreadOf(file, name).profile === "power"
            ? "0 is a ring, 0.5 uniform, 1 centre-heavy."
            : "",
        stops: SHAPE_STOPS,
        isShown: when(name, (spread) => !["", "radii"].includes(shapeKey(spread))),
      },
      shape,
    ),
    {
      key: `${name}.radii`,
      label: "Radii",
      hint: "From the centre out. Each band between two gets an equal share of the shots.",
      isShown: when(name, (spread) => shapeKey(spread) === "radii"),
      value({ file }) {
        const path = spreadOf(file, name).path("shape");
        const radii = keysAt(file, path).map((index) => jsonAt(file, [...path, index]) ?? "");
        return radii.map((radius) => quantityOf(radius).amount).join(", ");
      },
      read(text, { file }) {
        const radii = RADII.read(readList(text));
        if (!radii) throw new TypingError("Enter 2 to 17 numbers from 0 up, that never fall.");
        return { file: shape.set(file, `[${radii.replaceAll(",", ", ")}]`) };
      },
    },
  ];
}

/**
 * @param {string} name
 * @returns {Field[]}
 */
function sizeFields(name) {
  /** @type {(file: string, job: string) => string} */
  const titleOf = (file, job) => titled(SPREAD_KEYS[spreadOf(file, name).profile][job]);
  /** @type {Slot} */
  const size = {
    measure: "offset",
    get: (file) => spreadOf(file, name).size,
    set: (file, json) => withSize(file, name, json),
  };
  const height = part(name, "height", "offset");
  const hasHeight = when(name, ({ way }) => way === "width");
  return [
    {
      key: `${name}.share`,
      label: "Share",
      unit: "%",
      stops: [...evenly(5, 95, 5), 99, 100],
      isShown: when(name, ({ way }) => way === "holds"),
      value: ({ file }) => spreadOf(file, name).share,
      read(text, { file }) {
        const percent = SHARE.read(readNumber(text, SHARE, ["%"]).value);
        if (!percent) throw new TypingError(`Enter ${SHARE.wants}.`);
        return { file: spreads.withShare(file, name, percent) };
      },
    },
    amountField(
      {
        key: `${name}.size`,
        label: ({ file }) => titleOf(file, spreadOf(file, name).way).replace("Holds", "Within"),
        isShown: when(name),
      },
      size,
    ),
    distanceField(`${name}.at`, size, when(name)),
    amountField(
      { key: `${name}.height`, label: ({ file }) => titleOf(file, "height"), isShown: hasHeight },
      height,
    ),
    distanceField(`${name}.height_at`, height, hasHeight),
    { ...unitField(name), isShown: when(name) },
  ];
}

/**
 * @param {string} name
 * @returns {Field[]}
 */
function termFields(name) {
  const aspect = part(name, "aspect", "");
  return [
    {
      key: `${name}.way`,
      label: "Given as",
      hint: ({ file }) =>
        "Another way to write the same spread." +
        (isVersion1(file)
          ? ""
          : " Sizes that bloom, modifiers and events give it are read this way too."),
      choices: WAY_TITLES,
      offers: (way, { file }) => SPREAD_KEYS[spreadOf(file, name).profile][way] !== "",
      isShown: when(name),
      value: ({ file }) => spreadOf(file, name).way,
      read: (way, { file }) => ({ file: spreads.withWay(file, name, way) }),
    },
    amountField(
      {
        key: `${name}.aspect`,
        label: "Aspect",
        hint: "Width over height. The size is that of the longer axis.",
        stops: growing(0.25, 4),
        isShown: when(name, ({ way }) => way !== "width"),
      },
      { ...aspect, clear: (file) => withPart(file, name, "aspect", undefined) },
    ),
  ];
}

/**
 * @param {string} key
 * @param {Slot} slot A size, which has this field while it is a length.
 * @param {NonNullable<Field["isShown"]>} hasSlot
 * @returns {Field}
 */
function distanceField(key, { get, set }, hasSlot) {
  return {
    key,
    label: "Measured at",
    stops: growing(5, 500),
    isShown: (values) => hasSlot(values) && quantityOf(get(values.file)).at !== undefined,
    value: ({ file }) => quantityOf(get(file)).at ?? "",
    unit: ({ file }) => quantityOf(get(file)).atUnit ?? "",
    read(text, { file }) {
      const old = quantityOf(get(file));
      const { at, atUnit } = readDistance(text, old.atUnit ?? "");
      if (atUnit === old.atUnit) return { file: set(file, withAmount(get(file), at, 1)) };
      return { file: set(file, written(old.amount, { ...old, at, atUnit })) };
    },
  };
}

/**
 * @param {string} name
 * @param {string} job
 * @param {string} measure
 * @returns {Slot} The spread's key with this job.
 */
function part(name, job, measure) {
  return {
    measure,
    max: 999,
    get: (file) => jsonAt(file, spreadOf(file, name).path(job)) ?? "1",
    set: (file, json) => withPart(file, name, job, json),
  };
}

/**
 * @param {string} name
 * @param {(spread: Spread) => boolean} test
 * @returns {NonNullable<Field["isShown"]>} Whether the file has the spread, and it passes.
 */
function when(name, test = () => true) {
  return ({ file }) => {
    const spread = spreadIn(file, name);
    return spread !== undefined && test(spread);
  };
}
