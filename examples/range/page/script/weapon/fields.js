// How the weapon view's settings are shown. What they accept is in settings/rules.js.

import { evenly, growing } from "../ui/scales.js";
import { readSize, SIZE_UNITS, sizeOnTarget, withUnit } from "./size.js";
import {
  bloomShortfall,
  bloomSummary,
  rateSummary,
  recoilSummary,
  spreadSummary,
} from "./summary.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Field } from "../ui/field.js" */
/** @typedef {{ title: string, summary: (weapon: Settings) => string, fields: Field[] }} Section */

/** @type {Record<string, string>} */
export const PROFILES = {
  uniform: "Uniform disc",
  gaussian: "Gaussian",
  capped: "Capped Gaussian",
  power: "Power",
  curve: "Curve",
};

const MILLISECONDS = { unit: "ms", stops: evenly(0, 1500, 25) };

/** @type {Section[]} */
export const WEAPON_SECTIONS = [
  {
    title: "Spread",
    summary: spreadSummary,
    fields: [
      { key: "profile", label: "Profile", choices: PROFILES },
      {
        key: "cap_sigmas",
        label: "Cut at",
        unit: "σ",
        stops: evenly(0.5, 4, 0.1),
        isShown: when("profile", "capped"),
      },
      {
        key: "exponent",
        label: "Exponent",
        hint: "0 is a ring, 0.5 uniform, 1 centre-heavy.",
        stops: evenly(0, 3, 0.05),
        isShown: when("profile", "power"),
      },
      {
        key: "radii",
        label: "Radii",
        hint: "From the centre out. Each band between two gets an equal share of the shots.",
        isShown: when("profile", "curve"),
      },
      { key: "share_percent", label: "Share", unit: "%", stops: [...evenly(5, 95, 5), 99, 100] },
      {
        key: "size",
        label: "Within",
        unit: (weapon) => SIZE_UNITS[weapon.size_unit].symbol,
        stops: (weapon) => SIZE_UNITS[weapon.size_unit].stops,
        read: readSize,
      },
      {
        key: "size_at_m",
        label: "Measured at",
        unit: "m",
        stops: growing(5, 500),
        isShown: when("size_unit", "cm"),
      },
      {
        key: "size_unit",
        label: "Unit",
        choices: {
          degrees: "Degrees off the aim",
          mrad: "Milliradians off the aim",
          moa: "MOA off the aim",
          cm: "Centimetres off the aim",
        },
        hint: sizeOnTarget,
        read: withUnit,
      },
      { key: "stretch", label: "Tallness", unit: "×", stops: growing(0.25, 4) },
    ],
  },
  {
    title: "Pellets and rate",
    summary: rateSummary,
    fields: [
      { key: "pellets", label: "Pellets", stops: evenly(1, 32, 1) },
      {
        key: "pattern",
        label: "Pattern",
        choices: { independent: "Independent", even: "Even" },
        isShown: (weapon) => weapon.pellets !== "1",
      },
      { key: "rate_rpm", label: "Fire rate", unit: "rpm", stops: evenly(30, 1200, 30) },
      {
        key: "spray_shots",
        label: "Spray of",
        hint: "A group is fired in sprays, each from rest.",
        unit: shots("spray_shots"),
        stops: evenly(1, 30, 1),
      },
    ],
  },
  {
    title: "Bloom",
    summary: bloomSummary,
    fields: [
      {
        key: "bloom_scale",
        label: "Grows to",
        unit: "×",
        hint: bloomShortfall,
        stops: evenly(1, 5, 0.1),
      },
      {
        key: "bloom_shots",
        label: "Full after",
        unit: shots("bloom_shots"),
        stops: evenly(1, 30, 1),
      },
      { key: "cool_delay_ms", label: "Cools after", ...MILLISECONDS },
      { key: "cool_ms", label: "Cools over", ...MILLISECONDS },
    ],
  },
  {
    title: "Recoil",
    summary: recoilSummary,
    fields: [
      { key: "climb_deg", label: "Climb", unit: "°", stops: [0, ...growing(0.02, 3)] },
      { key: "drift_deg", label: "Drift right", unit: "°", stops: evenly(-0.3, 0.3, 0.01) },
      {
        key: "shake_deg",
        label: "Shake",
        hint: "A random kick, as a standard deviation.",
        unit: "°",
        stops: evenly(0, 0.5, 0.01),
      },
      { key: "recoil_limit_deg", label: "Stops at", unit: "°", stops: growing(0.2, 20) },
      { key: "recover_delay_ms", label: "Settles after", ...MILLISECONDS },
      { key: "recover_ms", label: "Settles over", ...MILLISECONDS },
    ],
  },
];

/** @type {Field} */
export const SEED = { key: "seed", label: "Seed", stops: evenly(1, 50, 1) };

/** What both weapons share. @type {Field[]} */
export const COURSE_FIELDS = [
  { key: "distance_m", label: "Distance", unit: "m", stops: growing(2, 500) },
  { key: "target", label: "Target", choices: { disc: "Disc", rectangle: "Rectangle" } },
  { key: "target_width_cm", label: "Width", unit: "cm", stops: growing(10, 400) },
  {
    key: "target_height_cm",
    label: "Height",
    unit: "cm",
    stops: growing(10, 400),
    isShown: when("target", "rectangle"),
  },
  {
    key: "group_shots",
    label: "Group of",
    unit: shots("group_shots"),
    stops: [1, 3, 5, ...growing(10, 1000)],
  },
  SEED,
];

/**
 * @param {string} key
 * @returns {(values: Settings) => string} The unit of a setting that counts shots.
 */
function shots(key) {
  return (values) => (values[key] === "1" ? "shot" : "shots");
}

/**
 * @param {string} key
 * @param {string} choice
 * @returns {(values: Settings) => boolean}
 */
function when(key, choice) {
  return (values) => values[key] === choice;
}
