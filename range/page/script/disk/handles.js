// The browser's handles of the files that were opened, kept so that Save still works after a reload.

import { inShelf, newKey } from "./database.js";

const KEPT_MS = 365 * 24 * 3600 * 1000;

/** @type {Map<number, FileSystemFileHandle>} */
const handles = new Map();

/**
 * @param {FileSystemFileHandle} handle
 * @returns {number} Its key.
 */
export function keepHandle(handle) {
  const key = newKey();
  handles.set(key, handle);
  void inShelf("handles", "readwrite", (records) => {
    records.delete(IDBKeyRange.upperBound(key - KEPT_MS));
    return records.put(handle, key);
  });
  return key;
}

/**
 * @param {number | undefined} key
 * @returns {Promise<FileSystemFileHandle | undefined>}
 */
export async function handleFor(key) {
  if (key === undefined) return undefined;
  return handles.get(key) ?? inShelf("handles", "readonly", (records) => records.get(key));
}

/**
 * It may ask the user, so it must follow a click.
 * @param {FileSystemHandle} handle
 * @param {FileSystemPermissionMode} mode
 * @returns {Promise<void>}
 * @throws {DOMException}
 */
export async function needLeave(handle, mode) {
  if ((await handle.requestPermission({ mode })) === "granted") return;
  throw new DOMException("the browser was not allowed to use it", "NotAllowedError");
}
