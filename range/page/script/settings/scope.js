// A part of the settings, under plain keys, for some fields to read and write.

import { differsBeyondView, inLane, ruleOf, weaponOf } from "./rules.js";

/** @import { Rule } from "./rule.js" */
/** @import { Settings } from "./rules.js" */
/** @import { Store } from "./store.js" */
/**
 * @typedef {object} Scope
 * @property {string} name
 * @property {(key: string) => Rule} ruleOf
 * @property {(watcher: (values: Settings) => void) => void} watch
 * @property {() => Settings} now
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
    now: () => store.settings,
    check: (changes) => store.check(differences(store.settings, changes)),
    change: (changes) => store.change(differences(store.settings, changes)),
  };
}

/**
 * One lane's weapon. Its watchers also see the seed and the distance, and run only when these change.
 * @param {Store} store
 * @param {string} name
 * @returns {Scope}
 */
export function laneScope(store, name) {
  /** @type {((values: Settings) => void)[]} */
  const watchers = [];
  /** @type {Settings} */
  let values = {};
  store.watch((all) => {
    const latest = { seed: all.seed, distance_m: all.distance_m, ...weaponOf(all, name) };
    if (!differsBeyondView(values, latest)) return;
    values = latest;
    for (const watcher of watchers) watcher(values);
  });
  /** @type {(changes: Settings) => Settings} */
  const own = (changes) => inLane(name, differences(weaponOf(store.settings, name), changes));
  return {
    name,
    ruleOf: (key) => ruleOf(`${name}.${key}`),
    watch(watcher) {
      watchers.push(watcher);
      watcher(values);
    },
    now: () => values,
    check: (changes) => store.check(own(changes)),
    change: (changes) => store.change(own(changes)),
  };
}

/**
 * An edit may hand back all that it was shown. With all of its files, it would pass for an opening.
 * @param {Settings} values
 * @param {Settings} changes
 * @returns {Settings}
 */
function differences(values, changes) {
  const differs = (/** @type {string[]} */ [key, value]) => key in values && value !== values[key];
  return Object.fromEntries(Object.entries(changes).filter(differs));
}
