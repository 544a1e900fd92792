// A place that moves by pointer or by arrow key.

import { ruleOf } from "../settings/rules.js";
import { make } from "../ui/dom.js";
import { BOARD } from "./board.js";

/** @import { Store } from "../settings/store.js" */

const STEP = 0.25;
const LONG_STEP = 1;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {Store} store
 * @param {HTMLElement} board
 * @param {{ name: string, mark: string, label: string }} place
 * @returns {HTMLElement}
 */
export function makeHandle(store, board, { name, mark, label }) {
  const keys = [`${name}_x`, `${name}_y`];
  const handle = make(
    "button",
    {
      type: "button",
      class: `handle ${name}`,
      "aria-label": label,
      "aria-describedby": "points-help",
    },
    mark,
  );

  /** @type {() => number[]} */
  const place = () => keys.map((key) => Number(store.settings[key]));
  /** @type {(goal: number[]) => void} */
  const moveTo = (goal) => {
    const changes = keys.map((key, axis) => {
      const { min = 0, max = 0 } = ruleOf(key);
      return [key, Math.min(Math.max(goal[axis], min), max).toFixed(2)];
    });
    store.change(Object.fromEntries(changes));
  };

  handle.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || event.altKey) return;
    event.preventDefault();
    const step = event.shiftKey ? LONG_STEP : STEP;
    moveTo(place().map((value, axis) => value + ARROWS[event.key][axis] * step));
  });
  /** @type {(event: PointerEvent) => number[]} */
  const under = ({ clientX, clientY }) => {
    const { left, top, width, height } = board.getBoundingClientRect();
    return [
      ((clientX - left) / width - 0.5) * BOARD.width,
      (0.5 - (clientY - top) / height) * BOARD.height,
    ];
  };
  /** From the pointer to the place, which would otherwise jump to it. */
  let reach = [0, 0];
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    reach = under(event).map((value, axis) => place()[axis] - value);
  });
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    moveTo(under(event).map((value, axis) => value + reach[axis]));
  });
  return handle;
}
