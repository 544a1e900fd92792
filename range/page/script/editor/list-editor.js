// A list that is edited by dragging its points, or by keyboard.

import * as lists from "../file/lists.js";
import { BARE } from "../file/terms.js";
import { ownTerm } from "../file/weapon.js";
import { Actions } from "../ui/action.js";
import { button, make, setText } from "../ui/dom.js";
import { titled } from "../ui/format.js";
import { Picture } from "../ui/picture.js";
import { rpm } from "../weapon/summary.js";
import { entryInWords, makeListNumbers } from "./list-numbers.js";
import { gridAround, paintList, pixelOf } from "./list-picture.js";
import { helpOf } from "./plain-fields.js";

/** @import { Setting } from "../file/table.js" */
/** @import { Weapon } from "../file/weapon.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Grid } from "./list-picture.js" */

/** In pixels. */
const [STEP, LONG_STEP, GRAB, GRAB_BY_TOUCH] = [2, 10, 14, 26];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const KEYS_HELP =
  "Drag a point, or move it with the arrow keys. Page Up and Page Down choose another, " +
  "Enter or a double click adds one, and Delete removes it.";

export class ListEditor {
  #setting;
  #scope;
  #canvas;
  #picture;
  #status = make("p", { class: "chosen", role: "status" });
  #actions;
  /** What its points are in. */
  #term = BARE;
  /** @type {number[][]} */
  #points = [];
  #chosen = 0;
  /** Where a drag began. The grid holds still until it ends. @type {{ weapon: Weapon, x: number, y: number, grid: Grid } | undefined} */
  #drag;

  /**
   * @param {Setting} setting
   * @param {Scope} scope
   */
  constructor(setting, scope) {
    this.#setting = setting;
    this.#scope = scope;
    this.#actions = new Actions(scope);
    const [id, title] = [`${scope.name}-${setting.name.replaceAll(".", "-")}`, titled(setting.key)];
    const roles = { role: "application", "aria-label": title, "aria-describedby": `${id}-keys` };
    this.#canvas = make("canvas", {
      id,
      tabindex: "0",
      class: setting.kind.toLowerCase(),
      ...roles,
    });
    this.#picture = new Picture(this.#canvas, () => this.#paint());
    this.#listen();

    const toggle = this.#actions.button("", (weapon) =>
      (this.#points.length ? lists.withCleared : lists.withStarted)(weapon, setting),
    );
    const body = make(
      "div",
      {},
      this.#canvas,
      this.#status,
      make("div", { class: "tools" }, ...this.#makeTools()),
      make("p", { id: `${id}-keys`, class: "hint" }, KEYS_HELP),
      makeListNumbers(setting, scope),
    );
    const hint = make("p", { class: "hint" });
    this.element = make(
      "div",
      { class: "list", role: "group", "aria-label": title },
      make("header", {}, make("h3", {}, title), toggle),
      hint,
      body,
      this.#actions.problem,
    );

    scope.watch((weapon) => {
      const { points, isLanding } = lists.drawingOf(weapon, setting);
      [this.#points, this.#term] = [points, isLanding ? BARE : ownTerm(weapon, setting.name)];
      const isEmpty = this.#points.length === 0;
      if (isEmpty && body.contains(document.activeElement)) toggle.focus();
      body.hidden = isEmpty;
      setText(toggle, isEmpty ? "Draw" : "Remove all");
      setText(
        hint,
        helpOf(setting) +
          (setting.name === "kicks" && !isEmpty ? kicksNote(weapon, isLanding) : ""),
      );
      this.#choose(this.#chosen);
    });
  }

  /** @returns {HTMLElement[]} */
  #makeTools() {
    return [
      button("Previous", () => this.#choose(this.#chosen - 1)),
      button("Next", () => this.#choose(this.#chosen + 1)),
      button("Add", () => this.#add()),
      button("Remove", () => this.#remove()),
    ];
  }

  /** @returns {void} */
  #listen() {
    const canvas = this.#canvas;
    canvas.addEventListener("pointerdown", (event) => this.#grab(event));
    canvas.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (!this.#drag) return;
      const { weapon, x, y } = this.#drag;
      this.#move(weapon, [clientX - x, y - clientY]);
    });
    canvas.addEventListener("lostpointercapture", () => {
      this.#drag = undefined;
      this.#picture.redraw();
    });
    canvas.addEventListener("dblclick", (event) => this.#addAt(event));
    canvas.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.#drag) {
        this.#scope.change(this.#drag.weapon);
        this.#drag = undefined;
      }
      const action = this.#actionFor(event);
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!this.#drag) action();
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  #actionFor({ key, shiftKey }) {
    const step = ARROWS[key]?.map((way) => way * (shiftKey ? LONG_STEP : STEP));
    if (step) return () => this.#move(this.#scope.now(), step);
    return {
      PageUp: () => this.#choose(this.#chosen - 1),
      PageDown: () => this.#choose(this.#chosen + 1),
      Home: () => this.#choose(0),
      End: () => this.#choose(Infinity),
      Enter: () => this.#add(),
      Delete: () => this.#remove(),
      Backspace: () => this.#remove(),
    }[key];
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #grab({ button, offsetX, offsetY, clientX: x, clientY: y, pointerId, pointerType }) {
    if (button !== 0) return;
    // A field that is being edited gives up its value first.
    this.#canvas.focus({ preventScroll: true });
    const grid = this.#grid();
    const gaps = this.#points.map((point) => {
      const pixel = pixelOf(grid, point);
      return Math.hypot(pixel[0] - offsetX, pixel[1] - offsetY);
    });
    const nearest = Math.min(...gaps);
    if (nearest > (pointerType === "touch" ? GRAB_BY_TOUCH : GRAB)) return;
    // Of points in one place, the chosen one is on top.
    if (gaps[this.#chosen] > nearest) this.#choose(gaps.indexOf(nearest));
    this.#drag = { weapon: this.#scope.now(), x, y, grid };
    this.#canvas.setPointerCapture(pointerId);
  }

  /**
   * @param {Weapon} from
   * @param {number[]} pixels Right and up.
   * @returns {void}
   */
  #move(from, pixels) {
    this.#actions.run(() =>
      lists.withMoved(from, this.#setting, this.#chosen, this.#inUnits(pixels)),
    );
  }

  /**
   * @param {number} beside
   * @param {(weapon: Weapon, index: number) => Weapon} place What then becomes of the new entry.
   * @returns {void}
   */
  #add(beside = this.#chosen, place = (weapon) => weapon) {
    let index = beside;
    const isDone = this.#actions.run((weapon) => {
      const added = lists.withAdded(weapon, this.#setting, beside, this.#inUnits([GRAB, 0]));
      ({ index } = added);
      return place(added.weapon, index);
    });
    if (isDone) this.#choose(index);
  }

  /**
   * An offset goes on the end of its list, and a key between its neighbours.
   * @param {MouseEvent} event
   * @returns {void}
   */
  #addAt({ offsetX, offsetY }) {
    const [setting, grid] = [this.#setting, this.#grid()];
    const comesBefore = (/** @type {number[]} */ point) =>
      setting.kind !== "Curve" || pixelOf(grid, point)[0] < offsetX;
    this.#add(Math.max(0, this.#points.findLastIndex(comesBefore)), (weapon, index) => {
      const [x, y] = pixelOf(grid, lists.drawingOf(weapon, setting).points[index]);
      return lists.withMoved(weapon, setting, index, this.#inUnits([offsetX - x, y - offsetY]));
    });
  }

  /** @returns {void} */
  #remove() {
    this.#actions.run((weapon) => lists.withRemoved(weapon, this.#setting, this.#chosen));
  }

  /**
   * @param {number} index
   * @returns {void}
   */
  #choose(index) {
    const { length } = this.#points;
    this.#chosen = Math.max(0, Math.min(index, length - 1));
    if (length === 0) return;
    const entry = entryInWords(this.#scope.now(), this.#setting, this.#chosen);
    setText(this.#status, `${this.#chosen + 1} of ${length}: ${entry}`);
    this.#picture.redraw();
  }

  /**
   * @param {number[]} pixels
   * @returns {number[]}
   */
  #inUnits(pixels) {
    const { scale } = this.#grid();
    return pixels.map((length, axis) => length / scale[axis]);
  }

  /** @returns {Grid} */
  #grid() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    return this.#drag?.grid ?? gridAround(this.#setting, this.#points, { width, height });
  }

  /** @returns {void} */
  #paint() {
    const [setting, points, chosen] = [this.#setting, this.#points, this.#chosen];
    const colour = this.#scope.name;
    paintList(this.#picture, {
      setting,
      term: this.#term,
      grid: this.#grid(),
      points,
      chosen,
      colour,
    });
  }
}

/**
 * @param {Weapon} weapon
 * @param {boolean} isLanding
 * @returns {string}
 */
function kicksNote(weapon, isLanding) {
  return isLanding
    ? ` Each point is where the next shot lands, at ${rpm(weapon)} and with no noise.`
    : ` They are drawn end to end, since the shots at ${rpm(weapon)} would not show each one as it is written.`;
}
