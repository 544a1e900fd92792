// One labelled setting. Bad input changes nothing, and stays in its box with its message.

import { Refusal } from "../library.js";
import { readNumber, TypingError } from "../settings/typed.js";
import { make, setText } from "./dom.js";
import { lendKeysWhileIdle } from "./keys.js";
import { showToast } from "./messages.js";
import { withoutSpoilingClick } from "./press.js";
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
 * @property {string | ((values: Settings) => string)} [unit]
 * @property {string | ((values: Settings) => string)} [hint]
 * @property {Record<string, string>} [choices] A label for each value, to make it a menu.
 * @property {(choice: string, values: Settings) => boolean} [offers] Whether a choice is open.
 * @property {number[] | ((values: Settings) => number[])} [stops] The slider's, if it has one.
 * @property {(values: Settings) => boolean} [isShown]
 * @property {(text: string, values: Settings) => Settings} [read] The changes that some text asks
 *   for, if they are not just to this key. It may throw a `TypingError`.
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
  const options = Object.entries(choices ?? {}).map(([value, text]) => new Option(text, value));
  const input = choices
    ? make("select", described, ...options)
    : make("input", { ...described, type: "text", autocomplete: "off", spellcheck: "false" });
  const unit = make("span", { id: `${id}-unit`, class: "unit" });
  const hint = make("p", { id: `${id}-hint`, class: "hint" });
  const problem = make("p", { id: `${id}-problem`, class: "problem", role: "alert" });
  const entry = make("span", { class: stops || field.unit ? "entry" : "entry wide" }, input, unit);
  const name = make("label", { for: id });
  const row = make("div", { class: "field" }, name, entry, problem, hint);

  /** @type {Settings} */
  let values = {};
  let value = "";
  /** What the box holds in place of the setting. @type {string | undefined} */
  let refused;

  /** @type {(text?: string, why?: string) => void} */
  const show = (text, why = "") => {
    refused = input instanceof HTMLInputElement ? text : undefined;
    input.value = refused ?? value;
    setText(problem, why);
    input.ariaInvalid = String(refused !== undefined);
    if (!(input instanceof HTMLInputElement)) return;
    if (refused === undefined) refusals.delete(input);
    else refusals.set(input, scope.name);
  };

  /** @type {(text: string, use: Scope["change"]) => string | undefined} */
  const attempt = (text, use) => {
    try {
      return use(field.read?.(text, values) ?? read(text, field, scope.ruleOf(key), values));
    } catch (error) {
      if (error instanceof TypingError) return error.message;
      if (error instanceof Refusal) return `${error.detail}.`;
      throw error;
    }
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

  if (!field.isWords) lendKeysWhileIdle(input);
  input.addEventListener("change", () => withoutSpoilingClick(() => enter(input.value)));
  row.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") show();
    if (event.key === "Enter" && event.target === input && !choices) enter(input.value);
  });

  const slider = stops && makeSlider(stops, slide);
  if (slider) entry.before(slider.element);
  scope.watch((latest) => {
    const [before, labelBefore] = [value, name.textContent];
    values = latest;
    row.hidden = isShown?.(values) === false;
    if (!row.hidden) {
      value = field.value?.(values) ?? values[key];
      setText(name, textOf(label, values));
      setText(unit, textOf(field.unit, values));
      setText(hint, textOf(field.hint, values));
      for (const option of options)
        option.disabled = field.offers?.(option.value, values) === false;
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
