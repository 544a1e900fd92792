// Says of a control where its value comes from, what changes it, and whether it is in force.

import { amountInWords, allChanges } from "../file/changes.js";
import { lookUp, withoutEntry } from "../file/blocks.js";
import { inherited } from "../file/parents.js";
import { withInherited } from "../file/rivals.js";
import { described, given, own } from "../file/weapon.js";
import { inPageWords } from "../file/wording.js";
import { Actions } from "../ui/action.js";
import { make, setText } from "../ui/dom.js";
import { firingOf } from "../weapon/stance.js";

/** @import { Change } from "../file/changes.js" */
/** @import { Setting } from "../file/table.js" */
/** @import { Path } from "../file/text.js" */
/** @import { Weapon } from "../file/weapon.js" */
/** @import { Scope } from "../settings/scope.js" */
/**
 * @typedef {object} Source
 * @property {"own" | "inherited" | "default"} origin
 * @property {string} [parent] The path of the file that gives it, or else would.
 * @property {(weapon: Weapon) => Weapon} inherit
 * @property {string} [whyIdle]
 * @property {boolean} [isLocked]
 * @property {{ text: string, state: keyof typeof TAG_TITLES }[]} [changes]
 */

/** For each state of a change. */
const TAG_TITLES = { live: "In force now", waiting: "Not in force now", vain: "No effect" };

/**
 * @param {HTMLElement} control
 * @param {Scope} scope
 * @param {(weapon: Weapon) => Source | undefined} sourceOf Nothing, to hide it all.
 * @returns {HTMLElement}
 */
export function withSource(control, scope, sourceOf) {
  const actions = new Actions(scope);
  const inherit = actions.button(
    "Inherit",
    (weapon) => sourceOf(weapon)?.inherit(weapon) ?? weapon,
  );
  const [lock, from] = [make("fieldset", {}, control), make("span")];
  const parent = make("p", { class: "from" }, from, inherit);
  const [idle, changes] = [make("p", { class: "why-idle" }), make("p", { class: "changes" })];
  const element = make("div", { class: "setting" }, lock, idle, parent, changes, actions.problem);
  scope.watch((weapon) => {
    const source = sourceOf(weapon);
    element.hidden = !source;
    if (!source) return;
    const { origin, whyIdle: why = "", isLocked = false } = source;
    element.dataset.origin = origin;
    element.classList.toggle("idle", why !== "");
    lock.disabled = isLocked;
    setText(idle, why);
    parent.hidden = origin === "default" || !source.parent;
    inherit.hidden = origin !== "own";
    setText(from, `${origin === "own" ? "Overrides" : "From"} ${source.parent ?? ""}`);
    const tags = (source.changes ?? []).map(({ text, state }) =>
      make("span", { class: state, title: TAG_TITLES[state] }, text),
    );
    if (tags.length + changes.children.length > 0) changes.replaceChildren(...tags);
  });
  return element;
}

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @returns {Source}
 */
export function sourceOfSetting(weapon, setting) {
  const { name, row } = setting;
  const changes = allChanges(weapon).filter((change) => change.setting === setting);
  return {
    origin: own(weapon, name) ? "own" : given(weapon, name) ? "inherited" : "default",
    parent: inherited(weapon, name)?.from,
    inherit: (it) => withInherited(it, setting),
    whyIdle: whyIdle(weapon, setting),
    // One that the file gives in vain can still be taken out.
    isLocked: described(weapon).numbers.is_replaced[row] === 1 && !given(weapon, name),
    changes: changes.map((change) => {
      const modifier = change.owner[1];
      const isLive = modifier === undefined || firingOf(weapon).inForce.has(String(modifier));
      const state = whyChangeIsIdle(weapon, change) ? "vain" : isLive ? "live" : "waiting";
      return { text: `${modifier ?? "This file"} ${amountInWords(change)}`, state };
    }),
  };
}

/**
 * @param {Weapon} weapon
 * @param {Path} path Of a key of a modifier or an event.
 * @param {Setting} [needed] One that is idle whenever the key is.
 * @returns {Source}
 */
export function sourceOfEntry(weapon, path, needed) {
  const [found, parent] = [0, 1].map((skipped) => lookUp(weapon, path, skipped));
  const isOurs = found?.path.at(-1) === path.at(-1);
  return {
    origin: !found || !isOurs ? "default" : found.from ? "inherited" : "own",
    parent: parent?.from,
    inherit: (it) => withoutEntry(it, path),
    whyIdle: needed && whyIdle(weapon, needed),
  };
}

/**
 * @param {Weapon} weapon
 * @param {Change} change
 * @returns {string} Nothing, if it has an effect whenever it has weight.
 */
export function whyChangeIsIdle(weapon, { setting }) {
  const isInVain = described(weapon).numbers.is_multiplied_in_vain[setting.row] === 1;
  const isTabled = setting.name === "pellet_spread" && given(weapon, "pellet_table");
  const step = isTabled ? " To resize the table, change `pellet_table`." : "";
  const why = `No effect while \`${setting.name}\` is 0 or off.${step}`;
  return whyIdle(weapon, setting) || (isInVain ? inPageWords(why) : "");
}

/**
 * @param {Weapon} weapon
 * @param {Setting} setting
 * @returns {string} Nothing, if it is in force.
 */
function whyIdle(weapon, { row }) {
  const why = described(weapon).texts.why_idle[row];
  return why && inPageWords(`No effect ${why}.`);
}
