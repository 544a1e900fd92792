// The words and figures around one target.

import { make, setText } from "../ui/dom.js";
import { counted, length, percent } from "../ui/format.js";
import { makeShotHits } from "./shot-hits.js";
import { stanceInWords } from "./stance.js";
import { titleOf } from "./summary.js";

/** @import { Results } from "../library.js" */
/** @import { Lane } from "./lane.js" */

/** With fewer pellets, luck is too lumpy for one figure. */
const ENOUGH_FOR_LUCK = 30;

export class Scorecard {
  canvas = make("canvas", { role: "img" });
  header = make("header");
  /** The picture, and what lies over it. */
  face = make("div", { class: "face" }, this.canvas);
  #lane;
  #title = make("span");
  #rings = make("span", { class: "rings" });
  #subject = make("h3");
  #first = make("strong", { class: "first" });
  #sprays = make("dt");
  #predicted = make("strong", { class: "predicted" });
  #covers = make("small");
  #observed = make("strong", { class: "observed" });
  #count = make("small", { class: "count" });
  #shotHits;

  /**
   * @param {Lane} lane
   * @param {Lane[]} lanes
   */
  constructor(lane, lanes) {
    this.#lane = lane;
    this.#shotHits = makeShotHits(lane, lanes);
    this.face.append(this.#rings);
    const letter = lane.name.toUpperCase();
    /** @type {(title: HTMLElement, ...parts: HTMLElement[]) => HTMLElement} */
    const figure = (title, ...parts) => make("div", {}, title, make("dd", {}, ...parts));
    const heading = make("h2", {}, make("span", { class: "badge" }, letter), this.#title);
    this.header.append(heading);
    this.element = make(
      "section",
      { class: `card scorecard lane-${lane.name}`, "aria-label": `Target ${letter}` },
      this.header,
      this.face,
      this.#subject,
      make(
        "dl",
        {},
        figure(make("dt", {}, "First shot"), this.#first, make("small", {}, "from rest")),
        figure(this.#sprays, this.#predicted, this.#covers),
        figure(make("dt", {}, "Observed"), this.#observed, this.#count),
      ),
      this.#shotHits.element,
    );
  }

  /**
   * @param {Results} next The next shot's reading.
   * @returns {void}
   */
  update(next) {
    const { inputs, tally, chances, firstChance } = this.#lane;
    const [inner, outer] = next.radii.map((it) => length(it));
    setText(this.#title, titleOf(inputs));
    setText(this.#rings, `50% in ${inner}\n95% in ${outer}`);

    const [shots = 0, pellets = 0, hits = 0] = tally;
    const [predicted, observed, luck] = chances;
    const subject = inputs.pellets === "1" ? "Hit chance" : "Pellet hit chance";
    const how = [`${subject} at ${inputs.distance_m} m`, ...stanceInWords(inputs)];
    setText(this.#subject, (this.#subject.title = how.join(", ")));
    setText(this.#first, percent(firstChance));
    setText(this.#sprays, firedAs(this.#lane));
    setText(this.#predicted, shots ? percent(predicted) : "–");
    setText(this.#covers, pellets < ENOUGH_FOR_LUCK ? "predicted" : `predicted ±${percent(luck)}`);
    setText(this.#observed, shots ? percent(observed) : "–");
    const noun = inputs.pellets === "1" ? "shot" : "pellet";
    const count = `${hits.toLocaleString("en")} of ${counted(pellets, noun)}`;
    setText(this.#count, shots ? count : "nothing fired");
    this.canvas.ariaLabel = `${count} hit. The rings have radii of ${inner} and ${outer}.`;
    this.#shotHits.update();
  }
}

/**
 * @param {Lane} lane
 * @returns {string} Which shots the prediction is for.
 */
function firedAs({ inputs, hasHandShots }) {
  if (hasHandShots) return "As fired";
  const spray = Math.min(Number(inputs.spray_shots), Number(inputs.group_shots));
  return spray === 1 ? "Single shots" : `Sprays of ${spray}`;
}
