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
/** @import { Weapon } from "../file/weapon.js" */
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
const PHRASE = /^(.*?)\bwithin\b(.+)$/i;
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
  scope.watch((weapon) => (more.hidden = !spreadIn(weapon, name)));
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
      offers: (profile, weapon) => !(SQUARES.includes(profile) && isVersion1(weapon)),
      value: (weapon) => spreadIn(weapon, name)?.profile ?? "",
      read: (profile, weapon) => spreads.withProfile(weapon, name, profile),
    },
    amountField(
      {
        key: `${name}.shape`,
        label: (weapon) => titled(shapeKey(spreadOf(weapon, name))),
        hint: (weapon) =>
          spreadOf(weapon, name).profile === "power"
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
      value(weapon) {
        const { file, path } = spreadOf(weapon, name);
        const radii = keysAt(file, path("shape")).map(
          (at) => jsonAt(file, [...path("shape"), at]) ?? "",
        );
        return radii.map((radius) => quantityOf(radius).amount).join(", ");
      },
      read(text, weapon) {
        const radii = RADII.read(readList(text));
        if (!radii) throw new TypingError("Enter 2 to 17 numbers from 0 up, that never fall.");
        return shape.set(weapon, `[${radii.replaceAll(",", ", ")}]`);
      },
    },
  ];
}

/**
 * @param {string} name
 * @returns {Field[]}
 */
function sizeFields(name) {
  /** @type {(weapon: Weapon, job: string) => string} */
  const titleOf = (weapon, job) => titled(SPREAD_KEYS[spreadOf(weapon, name).profile][job]);
  /** @type {Slot} */
  const size = {
    measure: "offset",
    setting: name,
    get: (weapon) => spreadOf(weapon, name).size,
    set: (weapon, json) => withSize(weapon, name, json),
  };
  const height = part(name, "height", "offset");
  const hasHeight = when(name, ({ way }) => way === "width");
  const within = amountField(
    {
      key: `${name}.size`,
      label: (weapon) => titleOf(weapon, spreadOf(weapon, name).way).replace("Holds", "Within"),
      isShown: when(name),
    },
    size,
  );
  /** Either field takes the whole phrase. @type {(readOwn: typeof within.read) => typeof within.read} */
  const orPhrase = (readOwn) => (text, weapon) => {
    const [, share, extent] = PHRASE.exec(text) ?? [];
    if (!extent) return readOwn(text, weapon);
    const held =
      spreadOf(weapon, name).way === "holds" ? weapon : spreads.withWay(weapon, name, "holds");
    return within.read(extent, share.trim() ? readShare(share, held) : held);
  };
  /** @type {typeof within.read} */
  const readShare = (text, weapon) => {
    const percent = SHARE.read(readNumber(text, SHARE, ["%"]).value);
    if (!percent) throw new TypingError(`Enter ${SHARE.wants}.`);
    return spreads.withShare(weapon, name, percent);
  };
  return [
    {
      key: `${name}.share`,
      label: "Share",
      unit: "%",
      stops: [...evenly(5, 95, 5), 99, 100],
      isShown: when(name, ({ way }) => way === "holds"),
      value: (weapon) => spreadOf(weapon, name).share,
      read: orPhrase(readShare),
    },
    { ...within, read: orPhrase(within.read) },
    distanceField(`${name}.at`, size, when(name)),
    amountField(
      { key: `${name}.height`, label: (weapon) => titleOf(weapon, "height"), isShown: hasHeight },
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
  const aspect = part(name, "aspect", "ratio");
  return [
    {
      key: `${name}.way`,
      label: "Given as",
      hint: (weapon) =>
        "Another way to write the same spread." +
        (isVersion1(weapon)
          ? ""
          : " Sizes that bloom, modifiers and events give it are read this way too."),
      choices: WAY_TITLES,
      offers: (way, weapon) => SPREAD_KEYS[spreadOf(weapon, name).profile][way] !== "",
      isShown: when(name),
      value: (weapon) => spreadOf(weapon, name).way,
      read: (way, weapon) => spreads.withWay(weapon, name, way),
    },
    amountField(
      {
        key: `${name}.aspect`,
        label: "Aspect",
        hint: (weapon) =>
          spreadOf(weapon, name).way === "holds"
            ? "Width over height. The share is still within a circle."
            : "Width over height. The size is that of the longer axis.",
        stops: growing(0.25, 4),
        isShown: when(name, ({ way }) => way !== "width"),
      },
      { ...aspect, clear: (weapon) => withPart(weapon, name, "aspect", undefined) },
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
    isShown: (values) => hasSlot(values) && quantityOf(get(values)).at !== undefined,
    value: (weapon) => quantityOf(get(weapon)).at ?? "",
    unit: (weapon) => quantityOf(get(weapon)).atUnit ?? "",
    read(text, weapon) {
      const old = quantityOf(get(weapon));
      const { at, atUnit } = readDistance(text, old.atUnit ?? "");
      if (atUnit === old.atUnit) return set(weapon, withAmount(get(weapon), at, 1));
      return set(weapon, written(old.amount, { ...old, at, atUnit }));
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
    setting: name,
    max: 999,
    get: (weapon) => spreads.partOf(weapon, name, job) ?? "1",
    set: (weapon, json) => withPart(weapon, name, job, json),
  };
}

/**
 * @param {string} name
 * @param {(spread: Spread) => boolean} test
 * @returns {NonNullable<Field["isShown"]>} Whether the file has the spread, and it passes.
 */
function when(name, test = () => true) {
  return (weapon) => {
    const spread = spreadIn(weapon, name);
    return spread !== undefined && test(spread);
  };
}
