// Unsaved weapons. Each is copied into the browser as it is edited, and stays there until it is
// known to be on disk or is discarded, whatever becomes of its lane or its tab.

import { LANES, weaponOf } from "../settings/rules.js";
import { showNotice, showToast } from "../ui/messages.js";
import { inShelf } from "./database.js";
import { fingerprint } from "./files.js";
import { currentOrigins, isUnsaved, watchOrigins } from "./origins.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Store } from "../settings/store.js" */
/** @import { Origin } from "./origins.js" */
/**
 * Drafts are stored: every later release must open this form.
 * @typedef {object} Draft
 * @property {string} key Equal weapons share one.
 * @property {number} time Of its last edit.
 * @property {{ file: string, file_name: string, parents: string }} weapon
 * @property {Origin} origin
 * @property {boolean} [isDownloaded]
 */

const NO_STORAGE =
  "This browser has no room for drafts, or its storage is turned off. Save your work before you " +
  "open another weapon or close the page.";

/**
 * @param {Store} store
 * @param {() => void} changed Runs when the list of drafts may have changed.
 * @returns {void}
 */
export function keepDrafts(store, changed) {
  /** @type {Record<string, Draft | undefined>} */
  const held = {};
  let isAtRisk = false;

  /** @type {(draft: Draft) => Promise<void>} */
  const put = async (draft) => {
    const isKept = await inShelf("drafts", "readwrite", (records) => records.put(draft, draft.key));
    if (!isKept && !isAtRisk) showNotice(NO_STORAGE);
    isAtRisk = !isKept;
  };

  watchOrigins(() => {
    const before = { ...held };
    for (const lane of LANES) held[lane] = draftOf(store.settings, lane);
    for (const lane of LANES) {
      const [old, draft] = [before[lane], held[lane]];
      const isSame = old?.key === draft?.key && old?.origin === draft?.origin;
      if (isSame && old?.isDownloaded === draft?.isDownloaded) continue;
      if (draft) void put(draft);
      if (old?.origin === currentOrigins()[lane]) {
        if (LANES.every((each) => held[each]?.key !== old.key)) void discardDraft(old);
      } else if (old && !keysOnPage(store.settings).includes(old.key)) {
        // Again, in case another tab has moved on from the same text.
        void put(old);
        if (!isAtRisk) showToast(newsOf(old));
      }
      if (old?.origin !== draft?.origin) changed();
    }
  });
  window.addEventListener("beforeunload", (event) => {
    if (isAtRisk && Object.values(held).some(Boolean)) event.preventDefault();
  });
}

/**
 * @param {Settings} settings
 * @returns {Promise<Draft[]>} Those that are in no lane, with the latest first.
 */
export async function draftsBeside(settings) {
  /** @type {Draft[]} */
  const all = (await inShelf("drafts", "readonly", (records) => records.getAll())) ?? [];
  const onPage = keysOnPage(settings);
  return all.filter(({ key }) => !onPage.includes(key)).sort((one, other) => other.time - one.time);
}

/**
 * @param {Pick<Draft, "key">} draft
 * @returns {Promise<void>}
 */
export function discardDraft({ key }) {
  return inShelf("drafts", "readwrite", (records) => records.delete(key));
}

/**
 * A weapon that has just been read from disk needs no draft: its download did arrive.
 * @param {Settings} settings
 * @param {string} lane
 * @returns {Promise<void>}
 */
export function discardDraftOfOpened(settings, lane) {
  return discardDraft({ key: keyOf(settings, lane) });
}

/**
 * @param {Draft} draft One that has left its lane.
 * @returns {string}
 */
function newsOf({ weapon, isDownloaded }) {
  return isDownloaded
    ? `A copy of ${weapon.file_name} is kept under Drafts, in case its download did not finish.`
    : `Your unsaved changes to ${weapon.file_name} are kept under Drafts.`;
}

/**
 * @param {Settings} settings
 * @param {string} lane
 * @returns {Draft | undefined} Nothing, if it is surely saved.
 */
function draftOf(settings, lane) {
  const [origin, isEdited] = [currentOrigins()[lane], isUnsaved(settings, lane)];
  if (!isEdited && !origin.isDownloaded) return undefined;
  const { file, file_name, parents } = weaponOf(settings, lane);
  return {
    key: keyOf(settings, lane),
    time: Date.now(),
    weapon: { file, file_name, parents },
    origin,
    isDownloaded: !isEdited,
  };
}

/**
 * @param {Settings} settings
 * @returns {string[]}
 */
function keysOnPage(settings) {
  return LANES.map((lane) => keyOf(settings, lane));
}

/**
 * @param {Settings} settings
 * @param {string} lane
 * @returns {string}
 */
function keyOf(settings, lane) {
  return `${fingerprint(settings[`${lane}.file`])} ${settings[`${lane}.file_name`]}`;
}
