// The steps that can be undone and redone. It never looks inside a state, so any kind will do.

export const MAX_STEPS = 500;

/** @template State A value that is replaced, and never changed. */
export class Steps {
  /** @type {{ before: State, after: State }[]} */
  #done = [];
  /** @type {{ before: State, after: State }[]} */
  #undone = [];
  /** @type {object | undefined} */
  #gesture;

  /** @returns {boolean} */
  get canUndo() {
    return this.#done.length > 0;
  }

  /** @returns {boolean} */
  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * @param {State} before
   * @param {State} after
   * @param {object} [gesture] Changes in a row that share one make a single step.
   * @returns {void}
   */
  record(before, after, gesture) {
    const begun = gesture && gesture === this.#gesture ? this.#done.pop() : undefined;
    this.#done.push({ before: begun ? begun.before : before, after });
    this.#done = this.#done.slice(-MAX_STEPS);
    this.#undone = [];
    this.#gesture = gesture;
  }

  /** @returns {State | undefined} The state to go back to. */
  undo() {
    const step = this.#done.pop();
    if (step) this.#undone.push(step);
    this.#gesture = undefined;
    return step?.before;
  }

  /** @returns {State | undefined} The state to go on to. */
  redo() {
    const step = this.#undone.pop();
    if (step) this.#done.push(step);
    return step?.after;
  }
}
