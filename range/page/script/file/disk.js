// Opening, dropping and saving weapon files.

import { call, Refusal } from "../library.js";
import { inLane, LANES, weaponOf } from "../settings/rules.js";
import { make } from "../ui/dom.js";
import { hideNotice, showNotice, showToast } from "../ui/messages.js";
import { stopsCopying } from "../ui/refusals.js";
import { stopsForSlip } from "./slips.js";
import { MAX_FILE_BYTES } from "./table.js";

/** @import { Store } from "../settings/store.js" */

/** Long enough for the browser to have read it. */
const DOWNLOAD_MS = 60_000;

/**
 * Opens all of the files or none: the first in `lane`, and a second in the other.
 * @param {Store} store
 * @param {string} lane
 * @param {File[]} files
 * @returns {Promise<void>}
 */
export async function openFiles(store, lane, files) {
  const lanes = [...new Set([lane, ...LANES])];
  if (files.length === 0) return;
  if (files.length > lanes.length) {
    return showNotice(`The range holds two weapons, so it did not open ${files.length} files.`);
  }
  const changes = { view: "weapon" };
  for (const [index, file] of files.entries()) {
    try {
      Object.assign(
        changes,
        inLane(lanes[index], { file: await read(file), file_name: file.name }),
      );
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      const note = /is for a 2D weapon/.test(error.message) ? " The range is 3D." : "";
      const why = error.message.replace(/\.?$/, ".");
      return showNotice(`${file.name} was not opened: ${why}${note} Nothing has changed.`);
    }
  }
  hideNotice();
  // First, so that it does not hide the news that a refused value was dropped.
  showToast(`Opened ${files.map(({ name }) => name).join(" and ")}`);
  store.change(changes);
}

/**
 * @param {Store} store
 * @param {string} lane
 * @returns {void}
 */
export function saveFile({ settings }, lane) {
  const file = settings[`${lane}.file`];
  if (stopsCopying([lane], "saved") || stopsForSlip(weaponOf(settings, lane), "saved")) return;
  const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  make("a", { href, download: settings[`${lane}.file_name`] }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * A file goes to the weapon that it is dropped on, or else to the first.
 * @param {Store} store
 * @returns {void}
 */
export function acceptDrops(store) {
  /** @type {(event: DragEvent) => string | undefined} */
  const claim = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return undefined;
    event.preventDefault();
    const { target } = event;
    const isOver = (/** @type {string} */ lane) =>
      target instanceof Element && target.closest(`.lane-${lane}`);
    return LANES.find(isOver) ?? LANES[0];
  };
  const marks = document.body.dataset;
  window.addEventListener("dragover", (event) => (marks.drop = claim(event) ?? ""));
  window.addEventListener("dragleave", () => (marks.drop = ""));
  window.addEventListener("drop", (event) => {
    marks.drop = "";
    const lane = claim(event);
    if (lane) void openFiles(store, lane, [...(event.dataTransfer?.files ?? [])]);
  });
}

/**
 * @param {File} file
 * @returns {Promise<string>} Its text, with any byte-order mark.
 * @throws {Refusal}
 */
async function read(file) {
  // The library sees the bytes themselves, so that it can name a wrong encoding or size.
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  call("describe_weapon", { file: bytes });
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}
