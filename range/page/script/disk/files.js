// Files as they are on disk. Only the library looks inside them: see wasm/src/arsenal.rs.

import { MAX_FILE_BYTES } from "../file/table.js";
import { ask } from "../library.js";
import { tableOf } from "../settings/rule.js";

/** @import { Inputs } from "../library.js" */
/**
 * @typedef {object} DiskFile
 * @property {string} path From the folder that was opened, with `/`.
 * @property {Uint8Array} bytes
 * @property {string} parent The path of the file that it extends, if any.
 * @property {FileSystemFileHandle} [handle] Where the browser can write to it.
 * @property {string} [problem] Why it could not be read.
 */
/**
 * A file that is yet to be read.
 * @typedef {{ path: string, file: () => Promise<File>, handle?: FileSystemFileHandle }} Found
 */

/**
 * @param {Found} found
 * @returns {Promise<DiskFile>}
 */
export async function read({ path, file, handle }) {
  try {
    const bytes = await bytesOf(await file());
    const [parent] = ask("name_parents", packed([{ path, bytes }])).texts.parents;
    return { path, bytes, parent, handle };
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return { path, bytes: new Uint8Array(), parent: "", problem: error.message };
  }
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>} Enough for the library to name a wrong encoding or size.
 */
export async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
}

/**
 * @param {DiskFile} file One that the library has accepted.
 * @returns {string} With any byte-order mark.
 */
export function textOf({ bytes }) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/**
 * @param {DiskFile} file
 * @param {readonly DiskFile[]} files
 * @returns {DiskFile[]} The file, and then each of its parents that is among them.
 */
export function chainOf(file, files) {
  const chain = new Set([file]);
  for (const { parent } of chain) {
    const found = files.find(({ path }) => path === parent);
    if (found) chain.add(found);
  }
  return [...chain];
}

/**
 * @param {readonly Pick<DiskFile, "path" | "bytes">[]} files
 * @returns {Inputs} For a call that takes them all.
 */
export function packed(files) {
  const lengths = files.map(({ bytes }) => bytes.length);
  const bytes = new Uint8Array(lengths.reduce((sum, length) => sum + length, 0));
  let end = 0;
  for (const file of files) {
    bytes.set(file.bytes, end);
    end += file.bytes.length;
  }
  return { paths: tableOf(files.map(({ path }) => [path])), lengths, bytes };
}

/**
 * @param {string | Uint8Array} file
 * @returns {string} The same for a text as for its bytes.
 */
export function fingerprint(file) {
  return ask("fingerprint", { file }).texts.fingerprint[0];
}

/**
 * @param {string} path
 * @returns {string} Its last part.
 */
export function baseName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
