// A slider that moves between a field's stops.

import { make } from "./dom.js";

/** @import { Scope } from "../settings/scope.js" */
/** @import { Field } from "./field.js" */

/**
 * @param {Field} field
 * @param {Scope} scope
 * @param {(text: string) => void} enter
 * @returns {HTMLInputElement}
 */
export function makeSlider({ key, label, stops = [] }, scope, enter) {
  const slider = make("input", { type: "range", "aria-label": `${label} slider` });
  /** @type {number[]} */
  let current = [];
  let nearest = 0;
  // Or the focus would move, and a field give up its value, in the middle of the drag.
  slider.addEventListener("pointerdown", () => slider.focus({ preventScroll: true }));
  slider.addEventListener("input", () => {
    enter(String(current[slider.valueAsNumber]));
    // Back again, if that was refused.
    slider.valueAsNumber = nearest;
  });
  scope.watch((values) => {
    current = typeof stops === "function" ? stops(values) : stops;
    const gaps = current.map((stop) => Math.abs(stop - Number(values[key])));
    nearest = gaps.indexOf(Math.min(...gaps));
    slider.max = String(current.length - 1);
    slider.valueAsNumber = nearest;
    slider.ariaValueText = values[key];
    slider.style.setProperty("--filled", String(nearest / (current.length - 1)));
  });
  return slider;
}
