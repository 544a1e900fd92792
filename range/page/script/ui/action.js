// Buttons that change the settings, and say why if they cannot.

import { button, make, setText } from "./dom.js";
import { showProblem, tried } from "./field.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @typedef {(values: Settings) => Settings} Edit It may throw a `TypingError` or a `Refusal`. */

export class Actions {
  /** Why the last was refused. The caller gives it a place. */
  problem = make("p", { class: "problem", role: "alert" });
  #scope;

  /** @param {Scope} scope */
  constructor(scope) {
    this.#scope = scope;
    scope.watch(() => setText(this.problem, ""));
  }

  /**
   * @param {Edit} edit
   * @returns {boolean} Whether it was made.
   */
  run(edit) {
    const why = tried(() => this.#scope.change(edit(this.#scope.now())));
    showProblem(this.problem, why);
    return !why;
  }

  /**
   * @param {string} label
   * @param {Edit} edit
   * @returns {HTMLButtonElement}
   */
  button(label, edit) {
    return button(label, () => this.run(edit));
  }
}
