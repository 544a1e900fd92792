// The table of weapons and stances, which sorts by any column.

import { button, make } from "../ui/dom.js";
import { length, percent } from "../ui/format.js";
import { COURSE } from "./rows.js";

/** @import { Row } from "./rows.js" */
/**
 * @typedef {object} Column
 * @property {string} title
 * @property {string} [group]
 * @property {(row: Row) => string | number} value
 */

/** @type {(decimals: number) => (value: number) => string} */
const fixed = (decimals) => (value) => value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "");
/** @type {(group: string) => { title: string, group: string, show: (value: number) => string }[]} */
const chances = (group) =>
  COURSE.distances.map((metres) => ({
    title: length(metres),
    group,
    show: (it) => percent(it, 0),
  }));

/** In the order of a row's figures. */
const FIGURES = [
  { title: "rpm", group: "", show: fixed(0) },
  { title: "Pellets", group: "", show: fixed(0) },
  { title: "First", group: "Crosshair, deg", show: fixed(2) },
  { title: "Last", group: "Crosshair, deg", show: fixed(2) },
  { title: "Climb", group: "Recoil, deg", show: fixed(2) },
  { title: "Drift", group: "Recoil, deg", show: fixed(2) },
  ...chances("First shot hits"),
  ...chances("Spray hits"),
];

/** @type {Column[]} */
const COLUMNS = [
  { title: "Weapon", value: (row) => row.name },
  { title: "Stance", value: (row) => row.stance },
  ...FIGURES.map((it, at) => ({ ...it, value: (/** @type {Row} */ row) => row.figures[at] })),
];

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

export class Table {
  /** In the folder's order. @type {Map<Row, HTMLElement>} */
  #lines = new Map();
  /** @type {{ column: Column, sign: number } | undefined} */
  #order;
  #body = make("tbody");
  #headings;
  #open;

  /**
   * @param {HTMLTableElement} element
   * @param {(row: Row, lane: string) => void} open
   */
  constructor(element, open) {
    this.#open = open;
    this.#headings = COLUMNS.map((column, at) =>
      make(
        "th",
        { scope: "col", class: classOf(at) },
        button(column.title, () => this.#sortBy(column)),
      ),
    );
    const groups = [...new Set(COLUMNS.map(({ group = "" }) => group))].map((title) => {
      const colspan = String(COLUMNS.filter(({ group = "" }) => group === title).length);
      return title
        ? make("th", { colspan, scope: "colgroup", class: "starts" }, title)
        : make("td", { colspan });
    });
    const rows = [groups, this.#headings].map((cells) => make("tr", {}, ...cells, make("td")));
    element.append(make("thead", {}, ...rows), this.#body);
  }

  /**
   * @param {Row[]} rows
   * @param {(row: Row) => HTMLElement} makeSwitch Each row's, for the chart.
   * @returns {void}
   */
  show(rows, makeSwitch) {
    this.#lines = new Map(rows.map((row) => [row, this.#makeLine(row, makeSwitch(row))]));
    this.#arrange();
  }

  /**
   * @param {Column} column
   * @returns {void}
   */
  #sortBy(column) {
    const sign = this.#order?.column === column ? -this.#order.sign : 1;
    this.#order = { column, sign };
    this.#headings.forEach((heading, at) => {
      heading.ariaSort = COLUMNS[at] !== column ? null : sign > 0 ? "ascending" : "descending";
    });
    this.#arrange();
  }

  /** @returns {void} */
  #arrange() {
    const lines = [...this.#lines];
    if (this.#order) {
      const { column, sign } = this.#order;
      lines.sort(([one], [other]) => sign * compare(column.value(one), column.value(other)));
    }
    this.#body.replaceChildren(...lines.map(([, line]) => line));
  }

  /**
   * @param {Row} row
   * @param {HTMLElement} chartSwitch
   * @returns {HTMLElement}
   */
  #makeLine(row, chartSwitch) {
    const { name, stance, figures, hasRate, chain } = row;
    const opener = make("button", { type: "button", title: `Open ${chain[0].path} as A` }, name);
    const cells = figures.map((figure, at) =>
      make(
        "td",
        { class: classOf(COLUMNS.length - FIGURES.length + at) },
        FIGURES[at].show(figure),
      ),
    );
    if (!hasRate) cells[0].append("*");
    const other = button("as B", () => this.#open(row, "b"));
    other.ariaLabel = `Open ${name}, ${stance}, as B`;
    const path = make("span", { class: "hint" }, chain[0].path);
    const line = make(
      "tr",
      {},
      make("th", { scope: "row" }, make("div", {}, chartSwitch, opener, path)),
      make("td", { class: "words" }, stance),
      ...cells,
      make("td", {}, other),
    );
    line.addEventListener("click", ({ target }) => {
      const isSelecting = target !== opener && getSelection()?.isCollapsed === false;
      if (target !== chartSwitch && target !== other && !isSelecting) this.#open(row, "a");
    });
    return line;
  }
}

/**
 * @param {number} at A column's index.
 * @returns {string}
 */
function classOf(at) {
  const { group } = COLUMNS[at];
  if (group === undefined) return "words";
  return group && group !== COLUMNS[at - 1].group ? "starts" : "";
}

/**
 * @param {string | number} one
 * @param {string | number} other
 * @returns {number}
 */
function compare(one, other) {
  return typeof one === "number" ? one - Number(other) : COLLATOR.compare(one, String(other));
}
