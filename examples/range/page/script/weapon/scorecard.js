// The words and figures around one target.

import { make, setText } from "../ui/dom.js";
import { counted, length, percent } from "../ui/format.js";
import { PROFILES } from "./fields.js";
import { presetOf } from "./summary.js";

/** @import { Results } from "../library.js" */
/** @import { Lane } from "./lane.js" */

/** With fewer pellets, luck is too lumpy for one figure. */
const ENOUGH_FOR_LUCK = 30;

export class Scorecard {
  canvas = make("canvas", { role: "img" });
  #lane;
  #title = make("span");
  #rings = make("span", { class: "rings" });
  #predicted = make("strong", { class: "predicted" });
  #covers = make("small");
  #observed = make("strong", { class: "observed" });
  #count = make("small", { class: "count" });

  /** @param {Lane} lane */
  constructor(lane) {
    this.#lane = lane;
    const letter = lane.name.toUpperCase();
    /** @type {(title: string, ...parts: HTMLElement[]) => HTMLElement} */
    const figure = (title, ...parts) =>
      make("div", {}, make("dt", {}, title), make("dd", {}, ...parts));
    const heading = make("h2", {}, make("span", { class: "badge" }, letter), this.#title);
    this.element = make(
      "section",
      { class: `card scorecard lane-${lane.name}`, "aria-label": `Target ${letter}` },
      make("header", {}, heading),
      make("div", { class: "face" }, this.canvas, this.#rings),
      make(
        "dl",
        {},
        figure("Predicted", this.#predicted, this.#covers),
        figure("Observed", this.#observed, this.#count),
      ),
    );
  }

  /**
   * @param {Results} next The next shot's reading.
   * @returns {void}
   */
  update(next) {
    const { inputs, tally, chances } = this.#lane;
    const [inner, outer] = next.radii.map(length);
    setText(this.#title, presetOf(inputs) ?? PROFILES[inputs.profile]);
    setText(this.#rings, `50% in ${inner}\n95% in ${outer}`);

    const [shots = 0, pellets = 0, hits = 0] = tally;
    const [predicted = next.chance[0], observed, luck] = chances;
    const covers = shots ? `over ${counted(shots, "shot")}` : "for the next shot";
    setText(this.#predicted, percent(predicted));
    setText(this.#covers, pellets < ENOUGH_FOR_LUCK ? covers : `give or take ${percent(luck)}`);
    setText(this.#observed, shots ? percent(observed) : "–");
    const noun = inputs.pellets === "1" ? "shot" : "pellet";
    const count = `${hits.toLocaleString("en")} of ${counted(pellets, noun)}`;
    setText(this.#count, shots ? count : "nothing fired");
    this.canvas.ariaLabel = `${count} hit. The rings have radii of ${inner} and ${outer}.`;
  }
}
