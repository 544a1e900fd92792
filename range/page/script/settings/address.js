// Keeps the settings and the address bar in step.
//
// Each link that is opened starts a thread of history entries, one for each change of tab. An
// entry's address may be stale, so the tab keeps each thread's latest work, and that comes first.

import { newKey } from "../disk/database.js";
import { currentOrigins, setOrigins, watchOrigins } from "../disk/origins.js";
import { byId } from "../ui/dom.js";
import { copy, hideNotice, showNotice, showToast } from "../ui/messages.js";
import { stopsCopying } from "../ui/refusals.js";
import { claimEntry, currentMark, firstMark, pushEntry, replaceEntry } from "./entry.js";
import { damaged, decode, encode, LinkError, VERSION } from "./link.js";
import { OPENING } from "./opening.js";
import { differsBeyondView } from "./rules.js";
import { keepInTab, recallFromTab } from "./tab.js";
import { upgraded } from "./upgrade.js";

/** @import { Origin } from "../disk/origins.js" */
/** @import { Mark } from "./entry.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{ link: string, origins: Record<string, Origin> }} Work */

/** Half of what Firefox allows an address. */
const MAX_LINK_LENGTH = 500_000;

/**
 * @param {Store} store
 * @returns {void}
 */
export function followAddress(store) {
  let known = store.settings;
  let thread = 0;
  let isReading = false;
  /** A damaged link stays in the address bar, to be mended, until a setting changes. */
  let isDamaged = false;

  /** @type {() => string} */
  const keepWork = () => {
    if (isDamaged) return location.hash;
    const link = encode(store.settings);
    keepInTab(`thread ${thread}`, { link, origins: currentOrigins() });
    return link.length <= MAX_LINK_LENGTH ? `#${link}` : "";
  };

  /** @type {() => void} */
  const write = () => {
    const [before, after] = [known, store.settings];
    known = after;
    if (isReading) return;

    const leavesDamage = isDamaged && differsBeyondView(before, after);
    if (leavesDamage) [isDamaged, thread] = [false, newKey()];
    const hash = keepWork();
    if (before === after) return;
    if (!isDamaged) hideNotice();
    const put = leavesDamage || before.view !== after.view ? pushEntry : replaceEntry;
    put({ thread, view: after.view }, hash);
  };

  /** @type {(mark: Mark | undefined) => void} */
  const read = (mark) => {
    isReading = true;
    // Going back over a change of tab changes only the tab.
    if (mark?.thread !== thread || isDamaged) {
      thread = mark?.thread ?? newKey();
      /** @type {Work | undefined} */
      const work = recallFromTab(`thread ${thread}`);
      isDamaged = !openLink(store, work?.link ?? location.hash.slice(1));
      if (work && !isDamaged) setOrigins(store, work.origins);
    }
    if (mark) store.change({ view: mark.view });
    [known, isReading] = [store.settings, false];
    const hash = keepWork();
    // A link that has just been followed stays as it was written.
    claimEntry({ thread, view: store.settings.view }, mark ? hash : location.hash);
  };

  read(firstMark());
  watchOrigins(write);
  window.addEventListener("popstate", () => read(currentMark()));
  window.addEventListener("paste", followPastedLink);
  byId("copy-link", HTMLButtonElement).addEventListener("click", () => copyLink(store));
}

/**
 * @param {Store} store
 * @param {string} fragment
 * @returns {boolean} Whether it could be used. If not, the user is told why.
 */
function openLink(store, fragment) {
  try {
    const link = fragment ? decode(fragment) : { version: VERSION, settings: OPENING };
    const problem = store.change(upgraded(link));
    if (problem) throw damaged(problem);
    hideNotice();
    return true;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    showNotice(`${error.message} None of its settings were used.`);
    return false;
  }
}

/**
 * A link names the copy of the page that made it, which may be on someone else's disk.
 * @param {ClipboardEvent} event
 * @returns {void}
 */
function followPastedLink({ target, clipboardData }) {
  const isInBox = target instanceof Element && target.matches("[type=text], textarea");
  const hash = /#v(=|%3d)\S+/i.exec(clipboardData?.getData("text") ?? "");
  if (hash && !isInBox) location.hash = hash[0];
}

/**
 * @param {Store} store
 * @returns {Promise<void>}
 */
async function copyLink({ settings }) {
  if (stopsCopying()) return;
  const fragment = encode(settings);
  if (fragment.length > MAX_LINK_LENGTH) {
    return showNotice("These files are too long for a link. Save them, and send the files.");
  }
  const link = new URL(`#${fragment}`, location.href).href;
  const note =
    location.protocol === "file:" ? ". Others paste it into their own copy of this page." : "";
  if (await copy(link)) showToast(`Link copied${note}`);
  else showNotice(`The browser would not copy the link. Here it is: ${link}`);
}
