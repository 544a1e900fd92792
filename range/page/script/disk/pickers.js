// Asking the user for files. A browser with pickers gives handles, through which Save can write.

import { make } from "../ui/dom.js";
import { inHandle, ofFile, ofHandle } from "./walk.js";

/** @import { Found } from "./files.js" */
/**
 * @typedef {object} FoundFolder
 * @property {string} name
 * @property {AsyncIterable<Found> | Iterable<Found>} entries
 * @property {FileSystemDirectoryHandle} [handle]
 */

export const HAS_PICKERS = "showSaveFilePicker" in window;

/** With one `id`, each picker starts where the last ended. @satisfies {FilePickerOptions} */
const WEAPONS = {
  id: "weapons",
  types: [{ description: "Weapon files", accept: { "application/json": [".json"] } }],
};

/**
 * @param {HTMLInputElement} input Where there are no pickers, it is clicked, and gets the files.
 * @returns {Promise<Found[]>}
 */
export async function pickFiles(input) {
  try {
    const handles = await showOpenFilePicker({ ...WEAPONS, multiple: true }).catch(cancelled);
    return handles?.map((handle) => ofHandle(handle)) ?? [];
  } catch {
    // The browser has no picker, or a studio's policy has turned it off.
    input.click();
    return [];
  }
}

/** @returns {Promise<FoundFolder | undefined>} */
export async function pickFolder() {
  try {
    const handle = await showDirectoryPicker({ id: WEAPONS.id }).catch(cancelled);
    return handle && folderOf(handle);
  } catch {
    return uploadFolder();
  }
}

/** @returns {Promise<FoundFolder | undefined>} */
async function uploadFolder() {
  const input = make("input", { type: "file", webkitdirectory: "", hidden: "" });
  document.body.append(input);
  await new Promise((resolve) => {
    for (const type of ["change", "cancel"]) input.addEventListener(type, resolve);
    input.click();
  });
  input.remove();
  const files = [...(input.files ?? [])];
  return (
    files[0] && { name: files[0].webkitRelativePath.split("/")[0], entries: files.map(ofFile) }
  );
}

/**
 * @param {string} suggestedName
 * @param {FileSystemHandle | undefined} startIn
 * @returns {Promise<FileSystemFileHandle | undefined>}
 */
export function pickPlace(suggestedName, startIn) {
  return showSaveFilePicker({ ...WEAPONS, suggestedName, startIn }).catch(cancelled);
}

/**
 * @param {FileSystemDirectoryHandle} handle
 * @returns {FoundFolder}
 */
export function folderOf(handle) {
  return { name: handle.name, handle, entries: inHandle(handle) };
}

/**
 * @param {unknown} error
 * @returns {undefined}
 */
function cancelled(error) {
  if (error instanceof DOMException && error.name === "AbortError") return undefined;
  throw error;
}
