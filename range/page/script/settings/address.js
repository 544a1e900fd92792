// Keeps the settings and the address bar in step.

import { byId } from "../ui/dom.js";
import { copy, hideNotice, showNotice, showToast } from "../ui/messages.js";
import { stopsCopying } from "../ui/refusals.js";
import { claimEntry, currentMark, pushEntry, recoverUnwritten, replaceEntry } from "./entry.js";
import { damaged, decode, encode, LinkError, VERSION } from "./link.js";
import { OPENING } from "./opening.js";
import { differsBeyondView } from "./rules.js";
import { upgraded } from "./upgrade.js";

/** @import { Settings } from "./rules.js" */
/** @import { Store } from "./store.js" */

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

  /** @type {() => void} */
  const write = () => {
    const [before, after] = [known, store.settings];
    known = after;
    if (isReading || before === after) return;

    const leavesDamage = isDamaged && differsBeyondView(before, after);
    if (leavesDamage) [isDamaged, thread] = [false, newThread()];
    if (!isDamaged) hideNotice();
    const put = leavesDamage || before.view !== after.view ? pushEntry : replaceEntry;
    put({ thread, view: after.view }, isDamaged ? location.hash : hashFor(after));
  };

  /** @type {() => void} */
  const read = () => {
    const mark = currentMark();
    // Going back over a change of tab changes only the tab, and keeps the work done since.
    const keepsSettings = mark?.thread === thread && !isDamaged;
    thread = mark?.thread ?? newThread();
    isReading = true;
    if (!keepsSettings) isDamaged = !openLink(store, location.hash.slice(1));
    if (mark) store.change({ view: mark.view });
    isReading = false;
    const hash = keepsSettings ? hashFor(store.settings) : location.hash;
    claimEntry({ thread, view: store.settings.view }, hash);
  };

  store.watch(write);
  recoverUnwritten();
  read();
  window.addEventListener("popstate", read);

  byId("copy-link", HTMLButtonElement).addEventListener("click", async () => {
    if (stopsCopying()) return;
    const hash = hashFor(store.settings);
    if (!hash) return;
    const link = new URL(hash, location.href).href;
    if (await copy(link)) showToast("Link copied");
    else showNotice(`The browser would not copy the link. Here it is: ${link}`);
  });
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
 * @param {Settings} settings
 * @returns {string} Nothing, if they do not fit. The user is then told.
 */
function hashFor(settings) {
  const fragment = encode(settings);
  if (fragment.length <= MAX_LINK_LENGTH) return `#${fragment}`;
  showNotice(
    "These files are too long for a link, so a reload would lose them. Save them instead.",
  );
  return "";
}

/** @returns {number} */
function newThread() {
  return performance.timeOrigin + performance.now();
}
