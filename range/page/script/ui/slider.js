// A slider that moves between a field's stops.

import { make } from "./dom.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Field } from "./field.js" */

/**
 * @param {NonNullable<Field["stops"]>} stops
 * @param {(text: string) => void} enter
 * @param {() => () => void} begin Called as a drag starts. It gives what cancels that.
 * @returns {{ element: HTMLElement, show: (label: string, value: string, values: Settings) => void }}
 */
export function makeSlider(stops, enter, begin) {
  const slider = make("input", { type: "range" });
  /** @type {number[]} */
  let current = [];
  let nearest = 0;
  /** @type {{ cancel: () => void, isCancelled?: boolean } | undefined} */
  let drag;
  slider.addEventListener("pointerdown", () => {
    // Or the focus would move, and a field give up its value, in the middle of the drag.
    slider.focus({ preventScroll: true });
    drag = { cancel: begin() };
    // A last `input` may follow the release.
    for (const type of ["pointerup", "pointercancel"]) {
      window.addEventListener(type, () => setTimeout(() => (drag = undefined)), { once: true });
    }
  });
  slider.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !drag) return;
    drag.isCancelled = true;
    drag.cancel();
  });
  slider.addEventListener("input", () => {
    if (!drag?.isCancelled) enter(String(current[slider.valueAsNumber]));
    // Back again, if that was refused.
    slider.valueAsNumber = nearest;
  });
  /** @type {(label: string, value: string, values: Settings) => void} */
  const show = (label, value, values) => {
    const latest = typeof stops === "function" ? stops(values) : stops;
    // A panel has dozens of these, and a drag changes one.
    const isSame = slider.ariaValueText === value && slider.ariaLabel === `${label} slider`;
    if (isSame && latest === current) return;
    current = latest;
    const gaps = current.map((stop) => Math.abs(stop - Number(value)));
    nearest = gaps.indexOf(Math.min(...gaps));
    slider.max = String(current.length - 1);
    slider.valueAsNumber = nearest;
    slider.ariaValueText = value;
    slider.ariaLabel = `${label} slider`;
    slider.style.setProperty("--filled", String(nearest / (current.length - 1)));
  };
  return { element: slider, show };
}
