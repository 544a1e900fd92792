// One target's zoom. Without it, the two targets share a scale.

import { button, make, setText } from "../ui/dom.js";
import { rounded } from "../ui/format.js";
import { frameAround, zoomed } from "./frame.js";

/** @import { Frame } from "./frame.js" */
/** @import { Lane } from "./lane.js" */

const STEP = 2;

export class Zoom {
  /** @type {Frame} */
  #shared = { x: 0, y: 0, reach: 1 };
  /** @type {Frame | undefined} */
  #own;
  #redraw;
  #toggle;
  note = make("span", { class: "zoom-note" });

  /**
   * @param {Lane} lane
   * @param {() => void} redraw
   */
  constructor(lane, redraw) {
    this.#redraw = redraw;
    /** @type {(mark: string, label: string, factor: number) => HTMLElement} */
    const stepper = (mark, label, factor) =>
      Object.assign(
        button(mark, () => this.#use(zoomed(this.frame, factor, lane.bounds))),
        { ariaLabel: label, title: label },
      );
    this.#toggle = button("", () => this.#use(this.#own ? undefined : frameAround([lane.bounds])));
    const buttons = [
      stepper("−", "Zoom out", 1 / STEP),
      stepper("+", "Zoom in", STEP),
      this.#toggle,
    ];
    this.buttons = make("div", { class: "zoom" }, ...buttons);
  }

  /** @returns {Frame} */
  get frame() {
    return this.#own ?? this.#shared;
  }

  /**
   * @param {Frame} frame What both targets show, unless they are zoomed.
   * @returns {void}
   */
  share(frame) {
    this.#shared = frame;
    this.#use(this.#own);
  }

  /**
   * @param {Frame | undefined} own
   * @returns {void}
   */
  #use(own) {
    this.#own = own;
    setText(this.#toggle, own ? "Reset" : "Fit");
    this.#toggle.title = own ? "Share a scale with the other target" : "Fit this weapon's shots";
    setText(this.note, own ? `Zoom ${rounded(this.#shared.reach / own.reach, 2)}×` : "");
    this.#redraw();
  }
}
