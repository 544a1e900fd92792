// The weapon view's settings that are in no file. What they accept is in settings/rules.js.

import { evenly, growing } from "../ui/scales.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Field } from "../ui/field.js" */

const FACTOR = { unit: "×", stops: evenly(0, 3, 0.05) };

/** @type {Field} */
export const SPRAY = {
  key: "spray_shots",
  label: "Spray of",
  hint: "Each spray starts from rest. A link holds this, but a file does not.",
  unit: shots("spray_shots"),
  stops: evenly(1, 50, 1),
};

/** @type {Field[]} */
export const CONDITION_FIELDS = [
  { key: "multiplier", label: "Multiplier", hint: "A factor on the spreads.", ...FACTOR },
  {
    key: "flat",
    label: "Flat",
    hint: "Added to the shared error's size. 0.01 is 1 m at 100 m.",
    stops: [-0.01, -0.005, -0.002, -0.001, 0, ...growing(0.001, 0.3)],
  },
  { key: "term", label: "Term", hint: "It adds to bloom as a square.", stops: evenly(0, 10, 0.1) },
  { key: "recoil", label: "Recoil", hint: "A factor on each kick.", ...FACTOR },
  { key: "recovery", label: "Cooling", hint: "How fast heat and terms fall.", ...FACTOR },
  { key: "recoil_recovery", label: "Settling", hint: "How fast recoil falls.", ...FACTOR },
];

/** @type {Field[]} */
export const TRIGGER_FIELDS = [
  {
    key: "trigger",
    label: "Fired in",
    choices: { spray: "A spray", bursts: "Bursts", taps: "Taps" },
  },
  {
    key: "burst_shots",
    label: "Bursts of",
    unit: shots("burst_shots"),
    stops: evenly(1, 10, 1),
    isShown: when("trigger", "bursts"),
  },
  {
    key: "pause_ms",
    label: "Pause",
    unit: "ms",
    stops: evenly(0, 1500, 25),
    isShown: ({ trigger }) => trigger !== "spray",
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
