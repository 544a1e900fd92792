// A part of the settings, under plain keys, for some fields to read and write.

import { inLane, ruleOf, weaponOf } from "./rules.js";

/** @import { Rule, Settings } from "./rules.js" */
/** @import { Store } from "./store.js" */
/**
 * @typedef {object} Scope
 * @property {string} name
 * @property {(key: string) => Rule} ruleOf
 * @property {(watcher: (values: Settings) => void) => void} watch
 * @property {(changes: Settings) => string | undefined} check
 * @property {(changes: Settings) => string | undefined} change
 */

/**
 * The settings that belong to no lane.
 * @param {Store} store
 * @param {string} name
 * @returns {Scope}
 */
export function sharedScope(store, name) {
  return {
    name,
    ruleOf,
    watch: (watcher) => store.watch(watcher),
    check: (changes) => store.check(changes),
    change: (changes) => store.change(changes),
  };
}

/**
 * One lane's weapon. Its watchers also see the shared settings.
 * @param {Store} store
 * @param {string} name
 * @returns {Scope}
 */
export function laneScope(store, name) {
  return {
    name,
    ruleOf: (key) => ruleOf(`${name}.${key}`),
    watch: (watcher) => store.watch((all) => watcher({ ...all, ...weaponOf(all, name) })),
    check: (changes) => store.check(inLane(name, changes)),
    change: (changes) => store.change(inLane(name, changes)),
  };
}
