// What the page keeps in the browser: it outlasts the tab, may be large, and may hold handles.

const SHELVES = /** @type {const} */ (["drafts", "handles", "folder"]);

/** @typedef {(typeof SHELVES)[number]} Shelf */

/** @type {IDBDatabase | undefined} */
const database = await new Promise((resolve, reject) => {
  const request = indexedDB.open("scattershot-range");
  request.addEventListener("upgradeneeded", () => {
    for (const shelf of SHELVES) request.result.createObjectStore(shelf);
  });
  request.addEventListener("success", () => resolve(request.result));
  request.addEventListener("error", reject);
}).catch(() => undefined);
// Or a later release could not upgrade it while this tab is open.
database?.addEventListener("versionchange", () => database.close());

/**
 * Makes one request, which goes through even if the page is closing.
 * @template T
 * @param {Shelf} shelf
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T | undefined>} Nothing, if storage is full or turned off.
 */
export function inShelf(shelf, mode, ask) {
  /** @type {Promise<T | undefined>} */
  const outcome = new Promise((resolve, reject) => {
    if (!database) return resolve(undefined);
    const transaction = database.transaction(shelf, mode);
    const request = ask(transaction.objectStore(shelf));
    transaction.addEventListener("complete", () => resolve(request.result));
    transaction.addEventListener("abort", () => reject(transaction.error));
    transaction.commit();
  });
  return outcome.catch(() => undefined);
}

let lastKey = 0;

/** @returns {number} A key that no other record has, and that says when it was made. */
export function newKey() {
  lastKey = Math.max(lastKey + 0.01, performance.timeOrigin + performance.now());
  return lastKey;
}
