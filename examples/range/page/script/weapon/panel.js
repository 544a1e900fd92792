// One weapon's controls.

import { call } from "../library.js";
import { PRESETS } from "../settings/presets.js";
import { LANES, weaponOf } from "../settings/rules.js";
import { laneScope } from "../settings/scope.js";
import { button, byId, make } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { counted } from "../ui/format.js";
import { copy } from "../ui/messages.js";
import { stopsCopying } from "../ui/refusals.js";
import { LANGUAGES } from "./code.js";
import { WEAPON_SECTIONS } from "./fields.js";
import { presetOf } from "./summary.js";

/** @import { Store } from "../settings/store.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Section } from "./fields.js" */
/** @import { Lane } from "./lane.js" */

/**
 * @param {Store} store
 * @param {Lane} lane
 * @returns {HTMLElement}
 */
export function makePanel(store, lane) {
  const { name } = lane;
  const scope = laneScope(store, name);
  const title = `Weapon ${name.toUpperCase()}`;
  const other = LANES.find((each) => each !== name) ?? name;
  const match = button(`Match ${other.toUpperCase()}`, () =>
    scope.change(weaponOf(store.settings, other)),
  );
  const copiers = Object.keys(LANGUAGES).map((language) =>
    button(`Copy as ${language}`, () => showCode(lane, language)),
  );
  return make(
    "section",
    { class: `card panel lane-${name}`, "aria-label": title },
    make("header", {}, make("h2", {}, title), match),
    make(
      "div",
      { class: "presets", role: "group", "aria-label": "Presets" },
      ...makePresets(scope),
    ),
    ...WEAPON_SECTIONS.map((section, index) => makeSection(section, scope, index === 0)),
    make("footer", {}, ...copiers),
  );
}

/**
 * @param {Scope} scope
 * @returns {HTMLElement[]}
 */
function makePresets(scope) {
  return Object.entries(PRESETS).map(([name, preset]) => {
    const chip = button(name, () => scope.change(preset));
    scope.watch((weapon) => (chip.ariaPressed = String(presetOf(weapon) === name)));
    return chip;
  });
}

/**
 * @param {Section} section
 * @param {Scope} scope
 * @param {boolean} isOpen
 * @returns {HTMLElement}
 */
function makeSection({ title, summary, fields }, scope, isOpen) {
  const gist = make("span");
  scope.watch((weapon) => (gist.textContent = summary(weapon)));
  const rows = fields.map((field) => makeField(field, scope));
  return make("details", isOpen ? { open: "" } : {}, make("summary", {}, title, gist), ...rows);
}

/**
 * @param {Lane} lane
 * @param {string} language
 * @returns {Promise<void>}
 */
async function showCode({ name, inputs }, language) {
  if (stopsCopying([name, "course"])) return;
  const code = LANGUAGES[language](inputs, call("describe_weapon", inputs));
  const text = byId("code", HTMLTextAreaElement);
  const status = byId("code-status", HTMLElement);
  byId("code-title", HTMLElement).textContent = `Weapon ${name.toUpperCase()} in ${language}`;
  text.value = code;
  status.replaceChildren();
  byId("code-dialog", HTMLDialogElement).showModal();
  text.scrollTop = 0;

  const outcome = (await copy(code))
    ? "Copied."
    : "The browser would not copy it: select it below.";
  const shots = counted(Number(inputs.group_shots), "shot");
  status.textContent = `${outcome} It prints the ${shots} of a fresh group, bit for bit.`;
}
