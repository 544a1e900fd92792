// The list of drafts, from which to open or discard one.

import { openWeapon } from "../file/open.js";
import { rowsIn } from "../settings/rule.js";
import { LANES } from "../settings/rules.js";
import { button, byId, make, setText } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { askWhich, showNotice } from "../ui/messages.js";
import { discardDraft, draftsBeside, keepDrafts } from "./drafts.js";
import { setOrigins } from "./origins.js";

/** @import { Store } from "../settings/store.js" */
/** @import { Draft } from "./drafts.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Store} store
 * @returns {void}
 */
export function offerDrafts(store) {
  const opener = byId("show-drafts", HTMLButtonElement);
  const dialog = byId("drafts", HTMLDialogElement);
  /** @type {Draft[]} */
  let drafts = [];

  /** @type {() => Promise<void>} */
  const refresh = async () => {
    drafts = await draftsBeside(store.settings);
    opener.hidden = drafts.length === 0;
    setText(opener, `Drafts (${drafts.length})`);
    if (drafts.length === 0) dialog.close();
  };

  /** @type {() => void} */
  const showRows = () => byId("drafts-list", HTMLElement).replaceChildren(...drafts.map(makeRow));

  /** @type {(chosen: Draft[]) => Promise<void>} */
  const discard = async (chosen) => {
    const what = chosen.length === 1 ? chosen[0].weapon.file_name : counted(chosen.length, "draft");
    if (!(await askWhich(`Discard ${what}?`, "This cannot be undone.", ["Discard"]))) return;
    await Promise.all(chosen.map(discardDraft));
    await refresh();
    showRows();
  };

  /** @type {(draft: Draft) => HTMLElement} */
  const makeRow = (draft) =>
    make(
      "li",
      {},
      make(
        "p",
        {},
        draft.weapon.file_name,
        make(
          "span",
          { class: "hint" },
          WHEN.format(draft.time) + (draft.isDownloaded ? ", downloaded" : ""),
        ),
      ),
      ...LANES.map((lane) =>
        button(`Open as ${lane.toUpperCase()}`, () => {
          dialog.close();
          openDraft(store, lane, draft);
          void refresh();
        }),
      ),
      button("Discard", () => discard([draft])),
    );

  opener.addEventListener("click", async () => {
    await refresh();
    showRows();
    if (drafts.length > 0) dialog.showModal();
  });
  byId("discard-drafts", HTMLElement).addEventListener("click", () => discard(drafts));
  // Other tabs add to them.
  window.addEventListener("focus", () => dialog.open || refresh());
  keepDrafts(store, refresh);
  void refresh();
}

/**
 * @param {Store} store
 * @param {string} lane
 * @param {Draft} draft
 * @returns {void}
 */
function openDraft(store, lane, { weapon, origin }) {
  const { file: text, file_name: path, parents } = weapon;
  store.change({ view: "weapon" });
  const problem = openWeapon(store, lane, { path, text, parents: rowsIn(parents) });
  if (problem) showNotice(`${path} was not opened: ${problem}`);
  else setOrigins(store, { [lane]: origin });
}
