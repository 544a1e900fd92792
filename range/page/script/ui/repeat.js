// As many controls of one kind as the settings call for.

import { make } from "./dom.js";
import { refusals } from "./refusals.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Scope } from "../settings/scope.js" */

/**
 * Each is for a place in a list, whatever is there, so it keeps the focus through an edit.
 * @param {Scope} scope
 * @param {(values: Settings) => number} countOf
 * @param {(index: number, scope: Scope) => HTMLElement} makeOne Its scope ends when it goes.
 * @returns {HTMLElement}
 */
export function makeRepeated(scope, countOf, makeOne) {
  const list = make("div");
  /** @type {((values: Settings) => void)[][]} */
  const watchers = [];
  scope.watch((values) => {
    const count = countOf(values);
    for (const gone of [...list.children].slice(count)) {
      for (const box of refusals.keys()) if (gone.contains(box)) refusals.delete(box);
      const hadFocus = gone.contains(document.activeElement);
      gone.remove();
      if (hadFocus) list.parentElement?.querySelector("summary")?.focus();
    }
    watchers.splice(count);
    for (const watcher of watchers.flat()) watcher(values);

    while (watchers.length < count) {
      /** @type {(typeof watchers)[0]} */
      const own = [];
      /** @type {Scope["watch"]} */
      const watch = (watcher) => {
        own.push(watcher);
        watcher(scope.now());
      };
      list.append(makeOne(watchers.push(own) - 1, { ...scope, watch }));
    }
  });
  return list;
}
