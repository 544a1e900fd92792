// One weapon, and what it has put on its target.

import { call } from "../library.js";
import { COURSE_RULES, FIRING_RULES, weaponOf } from "../settings/rules.js";
import { firingOf } from "./stance.js";

/** @import { Inputs, Results } from "../library.js" */
/** @import { Settings } from "../settings/rules.js" */
/** In metres from the aim. @typedef {Record<"left" | "right" | "bottom" | "top", number>} Bounds */

/** Older holes are still counted, but no longer drawn. */
const MAX_HOLES = 6000;
/** So that a rate which the page cannot keep up with does not hang it. */
const MAX_SHOTS_AT_ONCE = 100;
/** A held trigger is never this late with its next shot. */
const RELEASED_AFTER_US = 100_000;
const KEYS = Object.keys({ ...COURSE_RULES, ...FIRING_RULES });

export class Lane {
  /** The weapon and the course, under their plain keys, and a shot's most `pellets`. @type {Settings} */
  inputs = {};
  /** The x, y and z of each pellet of the last shot or group. @type {number[]} */
  directions = [];
  /** The x and y of each hole, then 1 for a hit. @type {number[]} */
  holes = [];
  /** How many of the last holes came from the latest pull of the trigger. */
  freshHoles = 0;
  /** Shots, pellets and hits, then what only the library reads. @type {number[]} */
  tally = [];
  /** Predicted, observed, and how far luck may part them. @type {number[]} */
  chances = [];
  /** The share of shots with no hit, one hit, and so on. @type {number[]} */
  shotHitShares = [];
  /** The hit chance of a shot from rest. */
  firstChance = 0;
  /** Whether the tally holds more than whole groups. */
  hasHandShots = false;
  /** Holds the outer ring of every shot so far. @type {Bounds} */
  bounds = { left: 0, right: 0, bottom: 0, top: 0 };
  /** The same, for a fresh group alone. */
  groupBounds = this.bounds;
  /** @type {number[]} */
  #shotHits = [];
  /** @type {number[]} */
  #state = [];
  /** When the fire rate next allows a shot. @type {number | undefined} */
  #readyUs;
  /** The forward and up to which kicks that stay have turned the aim, in this pull. @type {number[]} */
  #aim = [];

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * Shoots a fresh group, if the settings that it depends on have changed.
   * @param {Settings} settings
   * @returns {boolean} Whether they had.
   */
  tune(settings) {
    const all = { ...settings, ...weaponOf(settings, this.name) };
    const inputs = Object.fromEntries(KEYS.map((key) => [key, all[key]]));
    if (Object.entries(inputs).every(([key, value]) => this.inputs[key] === value)) return false;

    this.inputs = { ...inputs, pellets: String(firingOf(inputs).pellets) };
    this.groupBounds = { left: 0, right: 0, bottom: 0, top: 0 };
    this.clear();
    const distances = [Number(settings.distance_m)];
    [this.firstChance] = call("plot_falloff", { ...inputs, shots: 1, distances }).chances;
    this.fireGroup();
    this.groupBounds = this.bounds;
    return true;
  }

  /** @returns {void} */
  clear() {
    this.directions = [];
    this.holes = [];
    this.tally = [];
    this.chances = [];
    this.shotHitShares = [];
    this.hasHandShots = false;
    this.bounds = this.groupBounds;
    this.#shotHits = [];
    this.#state = [];
    this.#aim = [];
    this.#readyUs = undefined;
    this.freshHoles = 0;
  }

  /** @returns {void} */
  fireGroup() {
    this.#record(call("fire_group", this.#withTotals()));
    // One shot stands out, since a group hides how its pellets are laid out.
    this.freshHoles = this.inputs.pellets === "1" ? 0 : Number(this.inputs.pellets);
  }

  /**
   * Fires, unless the last shot was too recent.
   * @param {number} timeUs
   * @returns {void}
   */
  pullTrigger(timeUs) {
    if (timeUs < (this.#readyUs ?? timeUs)) return;
    this.freshHoles = 0;
    this.#aim = [];
    this.#fire(timeUs);
  }

  /**
   * Fires the shots that have come due, each at its exact time, whatever the frame rate.
   * @param {number} timeUs
   * @returns {void}
   */
  holdTrigger(timeUs) {
    this.#readyUs ??= timeUs;
    for (let shots = 0; shots < MAX_SHOTS_AT_ONCE && this.#readyUs <= timeUs; shots += 1) {
      this.#fire(this.#readyUs);
    }
  }

  /**
   * @param {string} event
   * @param {number} timeUs
   * @returns {void}
   */
  send(event, timeUs) {
    const inputs = { ...this.inputs, state: this.#state, event, time_us: timeUs };
    const { state, due_us } = call("send_event", inputs);
    [this.#state, this.#readyUs] = [state, due_us[0]];
  }

  /**
   * @param {number} timeUs
   * @returns {Results}
   */
  nextShot(timeUs) {
    const aim = timeUs < (this.#readyUs ?? 0) + RELEASED_AFTER_US ? this.#aim : [];
    return call("read_next_shot", { ...this.inputs, state: this.#state, aim, time_us: timeUs });
  }

  /**
   * @param {number} timeUs
   * @returns {void}
   */
  #fire(timeUs) {
    const inputs = { ...this.#withTotals(), state: this.#state, aim: this.#aim, time_us: timeUs };
    const results = call("fire_shot", inputs);
    this.#record(results);
    this.#state = results.state;
    this.#aim = results.aim;
    this.hasHandShots = true;
    this.#readyUs = results.due_us[0];
    this.freshHoles += results.holes.length / 3;
  }

  /** @returns {Inputs} */
  #withTotals() {
    return { ...this.inputs, tally: this.tally, shot_hits: this.#shotHits };
  }

  /**
   * @param {Results} results
   * @returns {void}
   */
  #record({ directions, holes, tally, chances, corners, shot_hits, shot_hit_shares }) {
    Object.assign(this, { directions, tally, chances, shotHitShares: shot_hit_shares });
    this.#shotHits = shot_hits;
    this.holes = this.holes.concat(holes).slice(-3 * MAX_HOLES);
    const [xs, ys] = [0, 1].map((axis) => corners.filter((_, index) => index % 2 === axis));
    this.bounds = {
      left: Math.min(this.bounds.left, ...xs),
      right: Math.max(this.bounds.right, ...xs),
      bottom: Math.min(this.bounds.bottom, ...ys),
      top: Math.max(this.bounds.top, ...ys),
    };
  }
}

/** @returns {number} */
export function nowUs() {
  return Math.round(performance.now() * 1000);
}
