// How the arsenal is fired. A folder is in no link, so the tab keeps these.

import { ruleOf } from "../settings/rules.js";
import { keepInTab, recallFromTab } from "../settings/tab.js";
import { byId } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { evenly, growing } from "../ui/scales.js";
import { COURSE } from "./rows.js";

/** @import { Rule } from "../settings/rule.js" */
/** @import { Settings } from "../settings/rules.js" */
/** @import { Scope } from "../settings/scope.js" */

const FIELDS = [
  { key: "shots", label: "Spray of", unit: "shots", stops: evenly(1, 50, 1) },
  { key: "width_cm", label: "Target width", unit: "cm", stops: growing(10, 400) },
];
/** @type {Record<string, Rule>} */
const RULES = { shots: ruleOf("a.spray_shots"), width_cm: ruleOf("target_width_cm") };

/**
 * @param {() => void} changed
 * @returns {() => Settings} Gives the course as it then is.
 */
export function offerCourse(changed) {
  /** @type {Settings} */
  let course = {
    ...Object.fromEntries(FIELDS.map(({ key }) => [key, String(COURSE[key][0])])),
    ...recallFromTab("course"),
  };
  /** @type {((course: Settings) => void)[]} */
  const watchers = [changed];

  /** @type {Scope} */
  const scope = {
    name: "arsenal",
    now: () => course,
    ruleOf: (key) => RULES[key],
    watch(watcher) {
      watchers.push(watcher);
      watcher(course);
    },
    check(changes) {
      const bad = Object.keys(changes).find((key) => RULES[key].read(changes[key]) === undefined);
      return bad && `Enter ${RULES[bad].wants}.`;
    },
    change(changes) {
      const problem = scope.check(changes);
      if (problem) return problem;
      keepInTab("course", (course = { ...course, ...changes }));
      for (const watcher of watchers) watcher(course);
      return undefined;
    },
  };
  byId("arsenal-fields", HTMLElement).prepend(...FIELDS.map((field) => makeField(field, scope)));
  return () => course;
}
