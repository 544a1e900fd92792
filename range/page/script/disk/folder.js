// The folder that is open, as it was last read.

import { tableOf } from "../settings/rule.js";
import { LANES } from "../settings/rules.js";
import { keepInTab, recallFromTab } from "../settings/tab.js";
import { showNotice } from "../ui/messages.js";
import { inShelf, newKey } from "./database.js";
import { chainOf, textOf } from "./files.js";
import { handleFor } from "./handles.js";
import { currentOrigins } from "./origins.js";
import { inHandle, readWeaponFiles, TooLarge } from "./walk.js";

/** @import { Store } from "../settings/store.js" */
/** @import { DiskFile } from "./files.js" */
/**
 * @typedef {object} Folder
 * @property {string} name
 * @property {DiskFile[]} files
 * @property {number} time When it was read.
 * @property {FileSystemDirectoryHandle} [handle] With one, it can be read again.
 */

/** @type {(() => void)[]} */
const watchers = [];
/** The browser keeps the last folder, for the tab that opened it to reload with. */
const keptKey = recallFromTab("folder");
/** @type {Folder | undefined} */
let folder = keptKey && (await inShelf("folder", "readonly", (records) => records.get(keptKey)));

/** @returns {Folder | undefined} */
export function currentFolder() {
  return folder;
}

/**
 * @param {() => void} watcher
 * @returns {void}
 */
export function watchFolder(watcher) {
  watchers.push(watcher);
}

/**
 * Also gives each lane whose file is in it the parents that are there now.
 * @param {Store} store
 * @param {Omit<Folder, "time">} read
 * @returns {Promise<void>}
 */
export async function setFolder(store, read) {
  folder = { ...read, time: newKey() };
  keepInTab("folder", folder.time);
  void inShelf("folder", "readwrite", (records) => {
    records.clear();
    return records.put(folder, folder?.time);
  });
  for (const watcher of watchers) watcher();

  for (const lane of LANES) {
    const origin = currentOrigins()[lane];
    const file = await fileInFolder(await handleFor(origin.handle));
    const isStillOpen = origin === currentOrigins()[lane];
    if (!file || !isStillOpen || file.path !== store.settings[`${lane}.file_name`]) continue;
    // Parents that no longer load are refused here, and the arsenal says why.
    store.change({ [`${lane}.parents`]: tableOf(parentsOf(chainOf(file, folder.files))) });
  }
}

/**
 * Reads the folder again, if the browser allows that without a question.
 * @param {Store} store
 * @returns {Promise<void>}
 */
export async function rereadFolder(store) {
  const { name = "", handle } = folder ?? {};
  if (!handle || (await handle.queryPermission()) !== "granted") return;
  try {
    const files = await readWeaponFiles(inHandle(handle));
    if (handle === folder?.handle) await setFolder(store, { name, handle, files });
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof TooLarge)) throw error;
    showNotice(`${name} could not be read again: ${error.message}`);
  }
}

/**
 * @param {FileSystemFileHandle | undefined} handle
 * @returns {Promise<DiskFile | undefined>}
 */
export async function fileInFolder(handle) {
  const path = handle && (await folder?.handle?.resolve(handle))?.join("/");
  return folder?.files.find((file) => file.path === path);
}

/**
 * @param {DiskFile[]} chain
 * @returns {string[][]} The path and the text of all but the first.
 */
export function parentsOf(chain) {
  return chain.slice(1).map((file) => [file.path, textOf(file)]);
}
