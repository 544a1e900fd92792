// One labelled setting. Bad input gets its message here, and changes nothing.

import { make } from "./dom.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Store } from "../settings/store.js" */
/**
 * Its functions see and give keys without the lane's name.
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string | ((values: Settings) => string)} [unit]
 * @property {string} [hint]
 * @property {Record<string, string>} [choices] A label for each value, to make it a menu.
 * @property {number[] | ((values: Settings) => number[])} [stops] The slider's, if it has one.
 * @property {(values: Settings) => boolean} [isShown]
 * @property {(choice: string, values: Settings) => Settings} [alsoChanges]
 */
/**
 * Where some fields read and write.
 * @typedef {object} Scope
 * @property {string} name
 * @property {(watcher: (values: Settings) => void) => void} watch
 * @property {(changes: Settings) => string | undefined} change
 */

/**
 * The settings that belong to no lane.
 * @param {Store} store
 * @param {string} name
 * @returns {Scope}
 */
export function sharedScope(store, name) {
  return { name, watch: store.watch.bind(store), change: store.change.bind(store) };
}

/**
 * @param {Field} field
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
export function makeField(field, scope) {
  const { key, label, choices, stops, isShown, alsoChanges } = field;
  const id = `${scope.name}-${key}`;
  const described = { id, "aria-describedby": `${id}-unit ${id}-hint ${id}-problem` };
  const options = Object.entries(choices ?? {}).map(([value, text]) => new Option(text, value));
  const input = choices
    ? make("select", described, ...options)
    : make("input", { ...described, type: "text", autocomplete: "off", spellcheck: "false" });
  const unit = make("span", { id: `${id}-unit`, class: "unit" });
  const problem = make("p", { id: `${id}-problem`, class: "problem", role: "alert" });
  const entry = make("span", { class: stops ? "entry" : "entry wide" }, input, unit);
  const row = make("div", { class: "field" }, make("label", { for: id }, label), entry, problem);

  if (field.hint) problem.before(make("p", { id: `${id}-hint`, class: "hint" }, field.hint));

  /** @type {Settings} */
  let values = {};

  /** @type {(text: string | undefined) => void} */
  const complain = (text) => {
    problem.textContent = text ?? "";
    input.ariaInvalid = String(text !== undefined);
  };

  /** @type {() => void} */
  const reset = () => {
    input.value = values[key].replaceAll(",", ", ");
    complain(undefined);
  };

  /** @type {(text: string) => void} */
  const enter = (text) => {
    const refusal = scope.change({ ...alsoChanges?.(text, values), [key]: text });
    if (choices || !refusal) reset();
    complain(refusal);
  };

  input.addEventListener("change", () => enter(input.value));
  row.addEventListener("keydown", (event) => event.key === "Escape" && reset());
  scope.watch((latest) => {
    values = latest;
    row.hidden = isShown?.(values) === false;
    unit.textContent = typeof field.unit === "function" ? field.unit(values) : (field.unit ?? "");
    reset();
  });
  if (stops) entry.before(makeSlider(field, scope, enter));
  return row;
}

/**
 * @param {Field} field
 * @param {Scope} scope
 * @param {(text: string) => void} enter
 * @returns {HTMLInputElement}
 */
function makeSlider({ key, label, stops = [] }, scope, enter) {
  const slider = make("input", { type: "range", "aria-label": `${label} slider` });
  /** @type {number[]} */
  let current = [];
  let nearest = 0;
  slider.addEventListener("input", () => {
    enter(String(current[slider.valueAsNumber]));
    // Back again, if that was refused.
    slider.valueAsNumber = nearest;
  });
  scope.watch((values) => {
    current = typeof stops === "function" ? stops(values) : stops;
    const gaps = current.map((stop) => Math.abs(stop - Number(values[key])));
    nearest = gaps.indexOf(Math.min(...gaps));
    slider.max = String(current.length - 1);
    slider.valueAsNumber = nearest;
    slider.ariaValueText = values[key];
    slider.style.setProperty("--filled", String(nearest / (current.length - 1)));
  });
  return slider;
}
