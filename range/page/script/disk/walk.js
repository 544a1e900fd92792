// Finding the weapon files in a folder, in each of the forms that browsers hand one over.

import { read } from "./files.js";

/** @import { DiskFile, Found } from "./files.js" */

const MAX_ENTRIES = 50_000;
const MAX_FILES = 2000;
const MAX_MEGABYTES = 64;

/** Its message finishes "It was not opened: ". */
export class TooLarge extends Error {
  /** @param {string} excess */
  constructor(excess) {
    super(`it has over ${excess}. Choose the folder that holds only the weapons.`);
  }
}

/**
 * @param {AsyncIterable<Found> | Iterable<Found>} entries
 * @returns {Promise<DiskFile[]>} Those that the command would take, by path.
 * @throws {TooLarge}
 */
export async function readWeaponFiles(entries) {
  const found = [];
  let count = 0;
  for await (const entry of entries) {
    if ((count += 1) > MAX_ENTRIES) throw new TooLarge(`${MAX_ENTRIES.toLocaleString("en")} files`);
    const isWeapon = /(?<!\.schema)\.json$/i.test(entry.path) && !isHidden(entry.path);
    if (isWeapon && found.push(entry) > MAX_FILES) {
      throw new TooLarge(`${MAX_FILES.toLocaleString("en")} JSON files`);
    }
  }
  const files = [];
  let size = 0;
  for (const entry of found.sort((one, other) => (one.path < other.path ? -1 : 1))) {
    const file = await read(entry);
    size += file.bytes.length;
    if (size > MAX_MEGABYTES * 2 ** 20) throw new TooLarge(`${MAX_MEGABYTES} MB of JSON`);
    files.push(file);
  }
  return files;
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} prefix
 * @returns {AsyncGenerator<Found>}
 */
export async function* inHandle(folder, prefix = "") {
  for await (const handle of folder.values()) {
    const path = prefix + handle.name;
    if (handle.kind === "file") yield ofHandle(handle, path);
    else if (!isHidden(path)) yield* inHandle(handle, `${path}/`);
  }
}

/**
 * A folder that was dropped, in a browser with no handles.
 * @param {FileSystemDirectoryEntry} folder
 * @param {string} prefix
 * @returns {AsyncGenerator<Found>}
 */
export async function* inEntry(folder, prefix = "") {
  const reader = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const each of batch) {
      const entry = /** @type {FileSystemFileEntry & FileSystemDirectoryEntry} */ (each);
      const path = prefix + entry.name;
      if (entry.isFile) yield { path, file: () => new Promise(entry.file.bind(entry)) };
      else if (!isHidden(path)) yield* inEntry(entry, `${path}/`);
    }
  }
}

/**
 * @param {FileSystemFileHandle} handle
 * @param {string} path
 * @returns {Found}
 */
export function ofHandle(handle, path = handle.name) {
  return { path, handle, file: () => handle.getFile() };
}

/**
 * @param {File} file One that was chosen alone, or with its folder.
 * @returns {Found}
 */
export function ofFile(file) {
  return {
    path: file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name,
    file: async () => file,
  };
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isHidden(path) {
  return /(^|\/)\./.test(path);
}
