// Where each lane's weapon came from, and so whether it is saved, and where Save puts it.

import { PRESETS } from "../file/presets.js";
import { LANES } from "../settings/rules.js";
import { fingerprint } from "./files.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Store } from "../settings/store.js" */
/**
 * It lasts from one opening to the next, through every edit and undo.
 * @typedef {object} Origin
 * @property {string} fingerprint Of the text that was opened, or last saved.
 * @property {string} [path] That of the user's own file. A preset or a link has none.
 * @property {number} [handle] The key of that file's handle, if the browser can write to it.
 * @property {boolean} [isDownloaded] Whether that text is an edit that only a download has saved.
 *   No page is told if the user cancels one.
 */

/** A change that gives all of these opens a weapon. Any other is an edit. */
const WHOLE_WEAPON = ["file", "file_name", "parents"];

/**
 * Undo brings back the very settings, and so their origins.
 * @type {WeakMap<Settings, Record<string, Origin>>}
 */
const known = new WeakMap();
/** @type {Record<string, Origin>} */
let origins = {};
/** @type {(() => void)[]} */
const watchers = [];

/**
 * @param {Store} store
 * @returns {void}
 */
export function followOrigins(store) {
  let before = store.settings;
  store.watch((settings, changes = {}) => {
    const next = LANES.map((lane) => {
      const opens = WHOLE_WEAPON.every((key) => `${lane}.${key}` in changes);
      return [lane, origins[lane] && !opens ? origins[lane] : newOrigin(settings, lane, before)];
    });
    before = settings;
    announce(settings, known.get(settings) ?? Object.fromEntries(next));
  });
}

/** @returns {Readonly<Record<string, Origin>>} By lane. */
export function currentOrigins() {
  return origins;
}

/**
 * @param {Store} store
 * @param {Record<string, Origin>} opened Those of the weapons that have just been opened, by lane.
 * @returns {void}
 */
export function setOrigins({ settings }, opened) {
  announce(settings, { ...origins, ...opened });
}

/**
 * @param {Store} store
 * @param {Origin} origin
 * @param {Origin} saved What has changed of it.
 * @returns {void}
 */
export function markSaved({ settings }, origin, saved) {
  Object.assign(origin, { isDownloaded: false }, saved);
  announce(settings, origins);
}

/**
 * @param {Store} store
 * @param {Origin} origin
 * @param {string} fingerprint That of the text.
 * @returns {void}
 */
export function markDownloaded(store, origin, fingerprint) {
  const isDownloaded = origin.isDownloaded || fingerprint !== origin.fingerprint;
  markSaved(store, origin, { fingerprint, isDownloaded });
}

/**
 * Calls `watcher` now, and after each change to the settings or the origins.
 * @param {() => void} watcher
 * @returns {void}
 */
export function watchOrigins(watcher) {
  watchers.push(watcher);
  watcher();
}

/**
 * @param {Settings} settings
 * @param {string} lane
 * @returns {boolean}
 */
export function isUnsaved(settings, lane) {
  return fingerprint(settings[`${lane}.file`]) !== origins[lane].fingerprint;
}

/**
 * @param {Settings} settings
 * @param {Record<string, Origin>} next
 * @returns {void}
 */
function announce(settings, next) {
  known.set(settings, (origins = next));
  for (const watcher of watchers) watcher();
}

/**
 * A copy of a weapon on the page, as Match makes, comes from where that did. A preset never does.
 * @param {Settings} settings
 * @param {string} lane
 * @param {Settings} before
 * @returns {Origin}
 */
function newOrigin(settings, lane, before) {
  const [file, name] = [settings[`${lane}.file`], settings[`${lane}.file_name`]];
  const twin = LANES.find(
    (it) => before[`${it}.file`] === file && before[`${it}.file_name`] === name,
  );
  const copied = twin && !PRESETS.some((it) => it.settings.file === file) && origins[twin];
  return copied ? { ...copied } : { fingerprint: fingerprint(file) };
}
