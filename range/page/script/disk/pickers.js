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

/** A page in another's frame may be refused them. */
export const HAS_PICKERS = "showOpenFilePicker" in window && window === window.top;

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
  if (!HAS_PICKERS) input.click();
  const picked = HAS_PICKERS ? showOpenFilePicker({ ...WEAPONS, multiple: true }) : undefined;
  return (await picked?.catch(cancelled))?.map((handle) => ofHandle(handle)) ?? [];
}

/** @returns {Promise<FoundFolder | undefined>} */
export async function pickFolder() {
  if (HAS_PICKERS) {
    const handle = await showDirectoryPicker({ id: WEAPONS.id }).catch(cancelled);
    return handle && folderOf(handle);
  }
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
