// Keeps the settings and the address bar in step.

import { byId } from "../ui/dom.js";
import { copy, hideNotice, showNotice, showToast } from "../ui/messages.js";
import { stopsCopying } from "../ui/refusals.js";
import { damaged, decode, encode, LinkError } from "./link.js";
import { OPENING } from "./presets.js";

/** @import { Store } from "./store.js" */

// Browsers refuse a page that rewrites its address at the pace of a slider.
const WRITE_GAP_MS = 350;

/**
 * @param {Store} store
 * @returns {void}
 */
export function followAddress(store) {
  let written = store.settings;
  let pause = 0;

  /** @type {() => void} */
  const write = () => {
    if (pause || written === store.settings) return;
    written = store.settings;
    history.replaceState(null, "", `#${encode(written)}`);
    hideNotice();
    pause = window.setTimeout(() => {
      pause = 0;
      write();
    }, WRITE_GAP_MS);
  };

  /** @type {() => void} */
  const read = () => {
    // A damaged link stays in the address bar, to be mended, until a setting changes.
    written = store.settings;
    try {
      const fragment = location.hash.slice(1);
      const problem = store.change(fragment ? decode(fragment) : OPENING);
      if (problem) throw damaged(problem);
      hideNotice();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      showNotice(`${error.message} None of its settings were used.`);
    }
  };

  store.watch(write);
  read();
  window.addEventListener("hashchange", read);

  byId("copy-link", HTMLButtonElement).addEventListener("click", async () => {
    if (stopsCopying()) return;
    const link = new URL(`#${encode(store.settings)}`, location.href).href;
    if (await copy(link)) showToast("Link copied");
    else showNotice(`The browser would not copy the link. Here it is: ${link}`);
  });
}
