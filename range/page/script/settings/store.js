// The page's settings. They are always ones that the library accepts.

import { described } from "../file/weapon.js";
import { call, Refusal } from "../library.js";
import { LANES, ruleOf, weaponOf } from "./rules.js";

/** @import { Settings } from "./rules.js" */
/** An undo has no `changes`. @typedef {(settings: Settings, changes?: Settings) => void} Watcher */

export class Store {
  /** @type {Watcher[]} */
  #watchers = [];

  /** @param {Settings} settings */
  constructor(settings) {
    this.settings = settings;
  }

  /**
   * Calls `watcher` now, and after each change.
   * @param {Watcher} watcher
   * @returns {void}
   */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.settings);
  }

  /**
   * Makes all of the changes, or none.
   * @param {Settings} changes
   * @returns {string | undefined} Why not.
   */
  change(changes) {
    const settings = this.#with(changes);
    if (typeof settings === "string") return settings;
    const differs = Object.keys(changes).some((key) => settings[key] !== this.settings[key]);
    if (differs) this.restore(settings, changes);
    return undefined;
  }

  /**
   * @param {Settings} settings Ones that have passed the checks before.
   * @param {Settings} [changes] Those that were asked for.
   * @returns {void}
   */
  restore(settings, changes) {
    this.settings = settings;
    for (const watcher of this.#watchers) watcher(settings, changes);
  }

  /**
   * @param {Settings} changes
   * @returns {string | undefined} Why they would be refused.
   */
  check(changes) {
    const settings = this.#with(changes);
    return typeof settings === "string" ? settings : undefined;
  }

  /**
   * @param {Settings} changes
   * @returns {Settings | string} The settings after them, or why there can be none.
   */
  #with(changes) {
    const settings = { ...this.settings };
    for (const [key, text] of Object.entries(changes)) {
      const value = ruleOf(key).read(text);
      if (value === undefined) return `Enter ${ruleOf(key).wants}.`;
      settings[key] = value;
    }
    return LANES.map((lane) => problemWith(settings, lane)).find(Boolean) ?? settings;
  }
}

/**
 * @param {Settings} settings
 * @param {string} lane
 * @returns {string | undefined} What is wrong with its file.
 */
function problemWith(settings, lane) {
  try {
    const weapon = weaponOf(settings, lane);
    described(weapon);
    // A state has room for only so many.
    if (weapon.inputs) call("describe_firing", { ...weapon, seed: 0, spray_shots: 0 });
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return `Weapon ${lane.toUpperCase()}: ${error.detail}.`;
  }
}
