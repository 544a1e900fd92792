// Files and folders that are dropped on the page.

import { LANES } from "../settings/rules.js";
import { showNotice } from "../ui/messages.js";
import { openFiles, openFolder } from "./open.js";
import { folderOf } from "./pickers.js";
import { inEntry, ofFile, ofHandle } from "./walk.js";

/** @import { Store } from "../settings/store.js" */
/** @import { Found } from "./files.js" */
/** @import { FoundFolder } from "./pickers.js" */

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
  window.addEventListener("drop", async (event) => {
    marks.drop = "";
    const lane = claim(event);
    if (!lane) return;
    const dropped = await Promise.all([...(event.dataTransfer?.items ?? [])].map(take));
    const files = dropped.filter((it) => it !== undefined && "path" in it);
    const folders = dropped.filter((it) => it !== undefined && "entries" in it);
    if (folders.length === 0) await openFiles(store, lane, files);
    else if (folders.length + files.length === 1) await openFolder(store, folders[0]);
    else showNotice("Drop one folder by itself, or only files. Nothing has changed.");
  });
}

/**
 * @param {DataTransferItem} item
 * @returns {Promise<Found | FoundFolder | undefined>}
 */
async function take(item) {
  // An item is emptied as soon as the event is over.
  const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
  const handle = /** @type {FileSystemHandleUnion | null | undefined} */ (
    await item.getAsFileSystemHandle?.().catch(() => null)
  );
  if (handle) return handle.kind === "file" ? ofHandle(handle) : folderOf(handle);
  if (!entry?.isDirectory) return file ? ofFile(file) : undefined;
  return { name: entry.name, entries: inEntry(/** @type {FileSystemDirectoryEntry} */ (entry)) };
}
