// Hit chance by distance, for the rows that are switched on.

import { paintFrame } from "../falloff/chart.js";
import { byId, make } from "../ui/dom.js";
import { line, Picture } from "../ui/picture.js";
import { growing } from "../ui/scales.js";
import { chancesOf } from "./rows.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Row } from "./rows.js" */

const AXIS = { near: 2, far: 500 };
const DISTANCES = growing(AXIS.near, AXIS.far);
/** The style sheet's variables. */
const COLOURS = Array.from({ length: 8 }, (_, index) => `series-${index + 1}`);

export class Chart {
  /** The colour of each row that is on, by its id, with the oldest first. @type {Map<string, string>} */
  #colours = new Map();
  /** @type {Map<string, { row: Row, box: HTMLInputElement, chances?: number[][] }>} */
  #series = new Map();
  /** @type {Settings} */
  #course = {};
  #kind = byId("arsenal-kind", HTMLSelectElement);
  #picture = new Picture(byId("arsenal-chart", HTMLCanvasElement), (it) => this.#paint(it));

  constructor() {
    this.#kind.addEventListener("change", () => this.#picture.redraw());
  }

  /**
   * Those that were on stay on. If none was, it starts with a stance of each weapon.
   * @param {Row[]} rows
   * @param {Settings} course
   * @returns {void}
   */
  show(rows, course) {
    this.#course = course;
    this.#series = new Map(rows.map((row) => [row.id, { row, box: this.#makeBox(row) }]));
    this.#colours = new Map([...this.#colours].filter(([id]) => this.#series.has(id)));
    if (this.#colours.size === 0) {
      const firsts = rows.filter((row, at) => row.chain !== rows[at - 1]?.chain);
      for (const { id } of firsts.slice(0, COLOURS.length)) this.#switchOn(id);
    }
    this.#refresh();
  }

  /**
   * @param {Row} row
   * @returns {HTMLElement}
   */
  switchOf(row) {
    return this.#series.get(row.id)?.box ?? this.#makeBox(row);
  }

  /**
   * @param {Row} row
   * @returns {HTMLInputElement}
   */
  #makeBox({ id, name, stance }) {
    const box = make("input", { type: "checkbox", "aria-label": `Chart ${name}, ${stance}` });
    box.addEventListener("change", () => {
      if (!this.#colours.delete(id)) this.#switchOn(id);
      this.#refresh();
    });
    return box;
  }

  /**
   * With no colour to spare, it takes that of the oldest.
   * @param {string} id
   * @returns {void}
   */
  #switchOn(id) {
    if (this.#colours.size === COLOURS.length) this.#colours.delete([...this.#colours.keys()][0]);
    const taken = [...this.#colours.values()];
    this.#colours.set(id, COLOURS.filter((colour) => !taken.includes(colour))[0]);
  }

  /** @returns {void} */
  #refresh() {
    const keys = [];
    for (const [id, { row, box }] of this.#series) {
      const colour = this.#colours.get(id);
      box.checked = colour !== undefined;
      if (!colour) continue;
      keys.push(make("li", {}, row.index === 0 ? row.name : `${row.name}, ${row.stance}`));
      for (const it of [box, keys[keys.length - 1]])
        it.style.setProperty("--accent", `var(--${colour})`);
    }
    byId("arsenal-keys", HTMLElement).replaceChildren(...keys);
    this.#picture.redraw();
  }

  /**
   * @param {Picture} picture
   * @returns {void}
   */
  #paint(picture) {
    const place = paintFrame(picture, AXIS);
    [...this.#colours].forEach(([id, colour], index) => {
      const series = this.#series.get(id);
      if (!series) return;
      series.chances ??= chancesOf(series.row, this.#course, DISTANCES);
      const chances = series.chances[this.#kind.selectedIndex];
      // Each is thinner than the last, so that one shows on both sides of its equal.
      const width = 1.5 + (2.5 * (this.#colours.size - 1 - index)) / COLOURS.length;
      picture.stroke(line(...DISTANCES.map((x, at) => place(x, chances[at]))), { colour, width });
    });
  }
}
