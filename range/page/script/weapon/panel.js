// One weapon's controls.

import { makeFileBar } from "../disk/bar.js";
import { makeSections } from "../editor/sections.js";
import { parentsOf } from "../file/parents.js";
import { PRESETS } from "../file/presets.js";
import { slipIn, stopsForSlip, withSlipAllowed } from "../file/slips.js";
import { withVersion2 } from "../file/upgrade.js";
import { isVersion1 } from "../file/weapon.js";
import { inPageWords } from "../file/wording.js";
import { FRESH, newFile } from "../settings/opening.js";
import { inLane, LANES, weaponOf } from "../settings/rules.js";
import { laneScope } from "../settings/scope.js";
import { Actions } from "../ui/action.js";
import { button, byId, make, setText } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { copy } from "../ui/messages.js";
import { stopsCopying } from "../ui/refusals.js";
import { LANGUAGES } from "./code.js";
import { makeStanceBar } from "./stance-bar.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Store } from "../settings/store.js" */
/** @import { Scope } from "../settings/scope.js" */
/** @import { Lane } from "./lane.js" */

/**
 * @param {Store} store
 * @param {Lane} lane
 * @param {(event: string) => void} send
 * @returns {HTMLElement}
 */
export function makePanel(store, lane, send) {
  const { name } = lane;
  const scope = laneScope(store, name);
  const title = `Weapon ${name.toUpperCase()}`;
  const other = LANES.find((each) => each !== name) ?? name;
  /** @type {(weapon: Settings) => void} */
  const replace = (weapon) => void store.change(inLane(name, weapon));
  const match = button(`Match ${other.toUpperCase()}`, () =>
    replace(weaponOf(store.settings, other)),
  );
  const fresh = button("New", () => replace({ ...FRESH, file: newFile("gaussian") }));
  const copiers = Object.keys(LANGUAGES).map((language) =>
    button(`Copy as ${language}`, () => showCode(lane, language)),
  );
  return make(
    "section",
    { class: `card panel lane-${name}`, "aria-label": title },
    make("header", {}, make("h2", {}, title), fresh, match),
    makeFileBar(store, name),
    make(
      "div",
      { class: "presets", role: "group", "aria-label": "Presets" },
      ...makePresets(scope, replace),
    ),
    makeFileNote(scope),
    makeStanceBar(scope, send),
    ...makeSections(scope),
    make("footer", {}, ...copiers),
    makeSlipNotice(scope),
  );
}

/**
 * @param {Scope} scope
 * @returns {HTMLElement} What the file extends, or the offer to upgrade it.
 */
function makeFileNote(scope) {
  const [actions, text] = [new Actions(scope), make("p", { class: "hint" })];
  const upgrade = actions.button("Upgrade", withVersion2);
  const note = make("div", { class: "file-note" }, text, upgrade, actions.problem);
  scope.watch((weapon) => {
    const parents = parentsOf(weapon).map(({ path }) => path);
    upgrade.hidden = !isVersion1(weapon);
    note.hidden = upgrade.hidden && parents.length === 0;
    setText(
      text,
      upgrade.hidden
        ? `It extends ${parents.join(", then ")}. Edits go to its own file.`
        : "This file is of version 1, which has no rate or stances. An upgrade keeps its shots.",
    );
  });
  return note;
}

/**
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
function makeSlipNotice(scope) {
  const message = make("p", { class: "problem", role: "alert" });
  const allow = button("It is meant", () => scope.change(withSlipAllowed(scope.now())));
  const notice = make("div", { class: "slip" }, message, allow);
  scope.watch((weapon) => {
    const slip = slipIn(weapon);
    notice.hidden = !slip;
    setText(message, slip ? `Not ready to save: ${inPageWords(slip)}.` : "");
  });
  return notice;
}

/**
 * @param {Scope} scope
 * @param {(weapon: Settings) => void} replace
 * @returns {HTMLElement[]}
 */
function makePresets(scope, replace) {
  return PRESETS.map(({ title, settings }) => {
    const chip = button(title, () => replace({ ...FRESH, ...settings }));
    scope.watch(({ file }) => (chip.ariaPressed = String(file === settings.file)));
    return chip;
  });
}

/**
 * @param {Lane} lane
 * @param {string} language
 * @returns {Promise<void>}
 */
async function showCode({ name, inputs }, language) {
  if (stopsCopying([name, "course"]) || stopsForSlip(inputs, "copied")) return;
  const code = LANGUAGES[language](inputs);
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
