// One labelled setting. Bad input changes nothing, and stays in its box with its message.

import { inPageWords } from "../file/wording.js";
import { Refusal } from "../library.js";
import { readNumber, TypingError } from "../settings/typed.js";
import { make, setText } from "./dom.js";
import { lendKeysWhileIdle } from "./keys.js";
import { showToast } from "./messages.js";
import { isPointerDown, withoutSpoilingClick } from "./press.js";
import { refusals } from "./refusals.js";
import { makeSlider } from "./slider.js";

/** @import { Rule } from "../settings/rule.js" */
/** @import { Settings } from "../settings/rules.js" */
/** @import { Scope } from "../settings/scope.js" */
/**
 * Its functions see and give keys without the lane's name.
 * @typedef {object} Field
 * @property {string} key
 * @property {string | ((values: Settings) => string)} label
 * @property {(values: Settings) => string} [value] What it shows, if that is not a key's value.
 * @property {boolean} [isWords] Whether it holds words, and not numbers.
 * @property {boolean} [isLines] Whether those may take several lines.
 * @property {string} [placeholder]
 * @property {string | ((values: Settings) => string)} [unit]
 * @property {string | ((values: Settings) => string)} [hint]
 * @property {Record<string, string> | ((values: Settings) => Record<string, string>)} [choices] A
 *   label for each value, to make it a menu.
 * @property {(choice: string, values: Settings) => boolean} [offers] Whether a choice is open.
 * @property {number[] | ((values: Settings) => number[])} [stops] The slider's, if it has one.
 * @property {(values: Settings) => boolean} [isShown]
 * @property {(text: string, values: Settings) => Settings} [read] The changes that some text asks
 *   for, if they are not just to this key. It may throw a `TypingError`.
 * @property {(why: string, values: Settings) => string} [explain] Rewords a refusal.
 */

/**
 * @param {Field} field
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
export function makeField(field, scope) {
  const { key, label, choices, stops, isShown } = field;
  const id = `${scope.name}-${key.replaceAll(".", "-")}`;
  const described = { id, "aria-describedby": `${id}-unit ${id}-hint ${id}-problem` };
  const box = { ...described, placeholder: field.placeholder ?? "", spellcheck: "false" };
  const input = choices
    ? make("select", described)
    : field.isLines
      ? make("textarea", { ...box, rows: "4" })
      : make("input", { ...box, type: "text", autocomplete: "off" });
  const unit = make("span", { id: `${id}-unit`, class: "unit" });
  const hint = make("p", { id: `${id}-hint`, class: "hint" });
  const problem = make("p", { id: `${id}-problem`, class: "problem", role: "alert" });
  const entry = make("span", { class: stops || field.unit ? "entry" : "entry wide" }, input, unit);
  const name = make("label", { for: id });
  const row = make("div", { class: "field" }, name, entry, problem, hint);

  /** @type {Settings} */
  let values = {};
  /** Nothing, while it is hidden. @type {string | undefined} */
  let value;
  /** What the box holds in place of the setting. @type {string | undefined} */
  let refused;

  /** @type {(text?: string, why?: string) => void} */
  const show = (text, why = "") => {
    refused = choices ? undefined : text;
    input.value = refused ?? value ?? "";
    showProblem(problem, why);
    input.ariaInvalid = String(refused !== undefined);
    if (input instanceof HTMLSelectElement) return;
    if (refused === undefined) refusals.delete(input);
    else refusals.set(input, scope.name);
  };

  /** @type {(text: string, use: Scope["change"]) => string | undefined} */
  const attempt = (text, use) => {
    const changes = () =>
      field.read?.(text, values) ?? read(text, field, scope.ruleOf(key), values);
    const why = tried(() => use(changes()));
    return why && (field.explain?.(why, values) ?? why);
  };

  /** @type {(text: string) => void} */
  const enter = (text) => {
    refused = undefined;
    const why = text === value ? undefined : attempt(text, scope.change);
    show(why && text, why);
  };

  /** @type {(stop: string) => void} */
  const slide = (stop) => {
    refused = undefined;
    show(undefined, attempt(stop, scope.change));
  };

  lendKeysWhileIdle(input, field.isWords ?? false);
  input.addEventListener("change", () => withoutSpoilingClick(() => enter(input.value)));
  row.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") show();
    if (event.key === "Enter" && event.target === input && !choices && !field.isLines)
      enter(input.value);
  });

  /** @type {() => () => void} */
  const begin = () => {
    const before = values;
    return () => scope.change(before);
  };
  const slider = stops && makeSlider(stops, slide, begin);
  if (slider) entry.before(slider.element);
  scope.watch((latest) => {
    const [before, labelBefore] = [value, name.textContent];
    values = latest;
    row.hidden = isShown?.(values) === false;
    value = undefined;
    if (!row.hidden) {
      value = field.value?.(values) ?? values[key];
      setText(name, textOf(label, values));
      setText(unit, textOf(field.unit, values));
      setText(hint, textOf(field.hint, values));
      if (input instanceof HTMLSelectElement) showChoices(input, field, values, value);
      slider?.show(name.textContent, value, values);
    }

    if (value !== before || row.hidden) {
      if (refused !== undefined) showToast(`"${refused}" was not used for "${labelBefore}".`);
      show();
    } else if (refused === undefined) {
      setText(problem, "");
    } else {
      setText(problem, attempt(refused, scope.check) ?? "Not used yet. Press Enter to use it.");
    }
  });
  return row;
}

/**
 * @param {() => string | undefined} change Gives why it was refused, or throws that.
 * @returns {string | undefined} The same, for a designer.
 */
export function tried(change) {
  try {
    const why = change();
    return why && inPageWords(why);
  } catch (error) {
    if (error instanceof TypingError) return error.message;
    if (error instanceof Refusal) return `${inPageWords(error.detail)}.`;
    throw error;
  }
}

/**
 * @param {HTMLElement} problem
 * @param {string} why
 * @returns {void}
 */
export function showProblem(problem, why = "") {
  setText(problem, why);
  // Not in the middle of a press, which would then land on something else.
  if (why && !isPointerDown()) problem.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLSelectElement} menu
 * @param {Field} field
 * @param {Settings} values
 * @param {string} value
 * @returns {void}
 */
function showChoices(menu, { choices = {}, offers }, values, value) {
  const wanted = Object.entries(typeof choices === "function" ? choices(values) : choices);
  const present = [...menu.options].map((option) => [option.value, option.text]);
  if (JSON.stringify(wanted) !== JSON.stringify(present)) {
    menu.replaceChildren(...wanted.map(([choice, text]) => new Option(text, choice)));
    menu.value = value;
  }
  for (const option of menu.options) option.disabled = offers?.(option.value, values) === false;
}

/**
 * @param {string} text
 * @param {Field} field
 * @param {Rule} rule
 * @param {Settings} values
 * @returns {Settings}
 * @throws {TypingError}
 */
function read(text, { key, label, unit }, rule, values) {
  if (rule.kind === "choice") return { [key]: text };
  const number = withoutNoun(text, textOf(label, values));
  return { [key]: readNumber(number, rule, [textOf(unit, values)]).value };
}

/**
 * What is counted may stand for a unit, as in "9 pellets".
 * @param {string} text
 * @param {string} label
 * @returns {string}
 */
export function withoutNoun(text, label) {
  return text.replace(/\p{L}+$/u, (word) =>
    [word, `${word}s`].some((noun) => noun.toLowerCase() === label.toLowerCase()) ? "" : word,
  );
}

/**
 * @param {Field["unit"]} text
 * @param {Settings} values
 * @returns {string}
 */
export function textOf(text, values) {
  return typeof text === "function" ? text(values) : (text ?? "");
}
