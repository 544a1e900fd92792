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
  /** What could be redone before the gesture began. @type {{ before: State, after: State }[]} */
  #dropped = [];
  #differ;

  /** @param {(one: State, other: State) => boolean} differ */
  constructor(differ = (one, other) => one !== other) {
    this.#differ = differ;
  }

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
    if (!begun) this.#dropped = this.#undone;
    const step = { before: begun ? begun.before : before, after };
    // A drag that is cancelled ends where it began, and is no step.
    const isStep = this.#differ(step.before, after);
    if (isStep) this.#done = [...this.#done, step].slice(-MAX_STEPS);
    this.#undone = isStep ? [] : this.#dropped;
    this.#gesture = isStep ? gesture : undefined;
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
