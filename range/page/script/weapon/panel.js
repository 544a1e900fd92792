// One weapon's controls.

import { makeModifiers, makeSections } from "../editor/sections.js";
import { openFiles, saveFile } from "../file/disk.js";
import { PRESETS } from "../file/presets.js";
import { slipIn, stopsForSlip, withSlipAllowed } from "../file/slips.js";
import { call } from "../library.js";
import { LANES, weaponOf } from "../settings/rules.js";
import { laneScope } from "../settings/scope.js";
import { button, byId, make, setText } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { copy } from "../ui/messages.js";
import { stopsCopying } from "../ui/refusals.js";
import { LANGUAGES } from "./code.js";

/** @import { Store } from "../settings/store.js" */
/** @import { Scope } from "../settings/scope.js" */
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
    makeFileBar(store, scope),
    make(
      "div",
      { class: "presets", role: "group", "aria-label": "Presets" },
      ...makePresets(scope),
    ),
    ...makeSections(scope),
    makeModifiers(scope),
    make("footer", {}, ...copiers),
    makeSlipNotice(store, scope),
  );
}

/**
 * @param {Store} store
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
function makeSlipNotice(store, scope) {
  const message = make("p", { class: "problem", role: "alert" });
  const allow = button("It is meant", () =>
    scope.change({ file: withSlipAllowed(weaponOf(store.settings, scope.name).file) }),
  );
  const notice = make("div", { class: "slip" }, message, allow);
  scope.watch(({ file }) => {
    const slip = slipIn(file);
    notice.hidden = !slip;
    setText(message, slip ? `Not ready to save: ${slip}.` : "");
  });
  return notice;
}

/**
 * @param {Store} store
 * @param {Scope} scope
 * @returns {HTMLElement}
 */
function makeFileBar(store, scope) {
  const picker = make("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.addEventListener("change", async () => {
    await openFiles(store, scope.name, [...(picker.files ?? [])]);
    // Or choosing the same file again would do nothing.
    picker.value = "";
  });
  const name = make("span", { class: "file-name" });
  scope.watch(({ file_name }) => setText(name, (name.title = file_name)));
  const open = button("Open…", () => picker.click());
  open.title = "Or drop a weapon file here";
  const save = button("Save", () => saveFile(store, scope.name));
  return make("div", { class: "file-bar" }, name, picker, open, save);
}

/**
 * @param {Scope} scope
 * @returns {HTMLElement[]}
 */
function makePresets(scope) {
  return PRESETS.map(({ title, settings }) => {
    const chip = button(title, () => scope.change(settings));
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
  if (stopsCopying([name, "course"]) || stopsForSlip(inputs.file, "copied")) return;
  const code = LANGUAGES[language](inputs, call("describe_firing", inputs).interval_us?.[0]);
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
