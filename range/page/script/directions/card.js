// One method's pictures and figures.

import { make, setText } from "../ui/dom.js";
import { percent, rounded } from "../ui/format.js";
import { Picture } from "../ui/picture.js";
import { paintHistogram, paintScatter } from "./pictures.js";

/** @import { Results } from "../library.js" */
/** @import { Method } from "./methods.js" */
/** @import { Scale } from "./pictures.js" */

export class Card {
  /** @type {Results} */
  #results = {};
  /** @type {Scale} */
  #scale = { top: 1, band: [] };
  #diagonal = make("strong");
  #luck = make("span", { class: "luck" });
  #time = make("strong", { class: "time" }, "…");
  #draws = make("span", { class: "draws" });
  #histogram = make("canvas", { class: "histogram", role: "img" });
  #pictures;

  /** @param {Method} method */
  constructor({ title, how, isWrong }) {
    const colour = isWrong ? "wrong" : "fair";
    const scatter = make("canvas", { class: "scatter", role: "img", "aria-label": "Scatter" });
    this.#pictures = [
      new Picture(scatter, (picture) => paintScatter(picture, this.#results.dots, colour)),
      new Picture(this.#histogram, (picture) =>
        paintHistogram(picture, this.#results.histogram, this.#scale, colour),
      ),
    ];
    const verdict = make("span", { class: "badge" }, isWrong ? "Biased" : "Fair");
    this.element = make(
      "section",
      { class: `card method ${colour}`, "aria-label": title },
      make("header", {}, make("h3", {}, title), verdict),
      make("p", { class: "hint" }, how),
      scatter,
      this.#histogram,
      make("p", { class: "diagonal" }, this.#diagonal, " nearer a diagonal", this.#luck),
      make("p", { class: "cost" }, this.#time, " a direction", this.#draws),
    );
  }

  /**
   * @param {Results} results
   * @param {Scale} scale
   * @returns {void}
   */
  showSample(results, scale) {
    this.#results = results;
    this.#scale = scale;
    const { diagonal, is_luck, words } = results;
    setText(this.#diagonal, percent(diagonal[0], 2));
    setText(this.#luck, `${is_luck[0] ? "within" : "beyond"} luck of a fair 50%`);
    const draws = rounded(words[0], 3);
    setText(this.#draws, `${draws} random draw${draws === "1" ? "" : "s"} each`);
    this.#histogram.ariaLabel = `Histogram by angle, from 0 to ${scale.top} times a fair share`;
    for (const picture of this.#pictures) picture.redraw();
  }

  /**
   * @param {number | undefined} nanoseconds Nothing, while it is being timed.
   * @returns {void}
   */
  showTime(nanoseconds) {
    setText(this.#time, nanoseconds === undefined ? "…" : `${rounded(nanoseconds, 2)} ns`);
  }
}
