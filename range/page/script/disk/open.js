// Opening the files or the folder that the user has chosen.

import { openWeapon } from "../file/open.js";
import { call, Refusal } from "../library.js";
import { inLane, LANES } from "../settings/rules.js";
import { hideNotice, showNotice, showToast } from "../ui/messages.js";
import { discardDraftOfOpened } from "./drafts.js";
import { baseName, chainOf, fingerprint, read, textOf } from "./files.js";
import { currentFolder, fileInFolder, parentsOf, rereadFolder, setFolder } from "./folder.js";
import { keepHandle, needLeave } from "./handles.js";
import { setOrigins } from "./origins.js";
import { pickFolder } from "./pickers.js";
import { ofHandle, readWeaponFiles, TooLarge } from "./walk.js";

/** @import { Settings } from "../settings/rules.js" */
/** @import { Store } from "../settings/store.js" */
/** @import { DiskFile, Found } from "./files.js" */
/** @import { FoundFolder } from "./pickers.js" */

/** A chain of `extends` has up to 8. */
const MOST_FILES = 8 * LANES.length;

/**
 * Those that another extends are its parents. Of the rest, the first goes in `lane`, and a second
 * in the other. Any more make an arsenal.
 * @param {Store} store
 * @param {string} lane
 * @param {Found[]} chosen
 * @returns {Promise<void>}
 */
export async function openFiles(store, lane, chosen) {
  if (chosen.length === 0) return;
  const asArsenal = { name: "The chosen files", entries: chosen };
  if (chosen.length > MOST_FILES) return openFolder(store, asArsenal);
  const files = await Promise.all(chosen.map(read));
  const children = files.filter(({ path }) => files.every(({ parent }) => parent !== path));
  if (children.length > LANES.length) return openFolder(store, asArsenal);
  // Files that extend each other have no child among them, and the library says so.
  const weapons = children.length > 0 ? children : files.slice(0, 1);
  const chains = weapons.map(async (file) => {
    const inFolder = await fileInFolder(file.handle);
    return inFolder ? freshChain({ ...inFolder, handle: file.handle }) : chainOf(file, files);
  });
  await reporting(files[0].path, async () => openChains(store, lane, await Promise.all(chains)));
}

/**
 * @param {Store} store
 * @param {string} lane
 * @param {string} path That of one of the open folder's files.
 * @param {Settings} firing How to fire it.
 * @returns {Promise<void>}
 */
export async function openFromFolder(store, lane, path, firing = {}) {
  const file = currentFolder()?.files.find((each) => each.path === path);
  if (!file) return;
  await reporting(path, async () => {
    openChains(store, lane, [await freshChain(file)], inLane(lane, firing));
  });
}

/**
 * @param {Store} store
 * @param {FoundFolder | undefined} chosen
 * @returns {Promise<void>}
 */
export async function openFolder(store, chosen) {
  if (!chosen) return;
  const { name, handle, entries } = chosen;
  await reporting(name, async () => {
    const files = await readWeaponFiles(entries);
    if (files.length === 0) return refuse(name, "it has no .json file");
    hideNotice();
    await setFolder(store, { name, handle, files });
    store.change({ view: "arsenal" });
  });
}

/**
 * @param {Store} store
 * @returns {Promise<void>}
 */
export async function openFolderAgain(store) {
  const { name = "", handle } = currentFolder() ?? {};
  if (!handle) return;
  await reporting(name, async () => {
    await needLeave(handle, "read");
    await rereadFolder(store);
  });
}

/**
 * Opens all of the weapons or none.
 * @param {Store} store
 * @param {string} lane
 * @param {DiskFile[][]} chains Each is a weapon's file, and then its parents.
 * @param {Settings} more Changes to make with them.
 * @returns {void}
 */
function openChains(store, lane, chains, more = {}) {
  const lanes = [...new Set([lane, ...LANES])];
  const changes = { view: "weapon" };
  const gather = { change: (/** @type {Settings} */ some) => void Object.assign(changes, some) };
  for (const [index, chain] of chains.entries()) {
    const [file, { parent }] = [chain[0], chain[chain.length - 1]];
    if (parent && chain.every(({ path }) => path !== parent)) {
      return askForParent(store, lanes[index], file, parent);
    }
    const weapon = { path: file.path, text: textOf(file), parents: parentsOf(chain) };
    const problem = problemWithBytes(chain) ?? openWeapon(gather, lanes[index], weapon);
    if (problem) return refuse(file.path, problem);
  }
  hideNotice();
  // First, so that it does not hide the news of a draft, or of a refused value that was dropped.
  showToast(`Opened ${chains.map(([{ path }]) => path).join(" and ")}`);
  const problem = store.change({ ...changes, ...more });
  if (problem) return refuse(chains[0][0].path, problem);

  const origins = chains.map(([{ path, bytes, handle }], index) => [
    lanes[index],
    { path, fingerprint: fingerprint(bytes), handle: handle && keepHandle(handle) },
  ]);
  setOrigins(store, Object.fromEntries(origins));
  for (const each of lanes.slice(0, chains.length)) void discardDraftOfOpened(store.settings, each);
}

/**
 * @param {DiskFile} file One of the open folder's.
 * @returns {Promise<DiskFile[]>} It and its parents, as they now are on disk where that can be known.
 */
async function freshChain(file) {
  const { handle, files = [] } = currentFolder() ?? {};
  if (handle) await needLeave(handle, "read");
  /** @type {DiskFile[]} */
  const chain = [];
  /** @type {DiskFile | undefined} */
  let next = file;
  while (next && chain.every(({ path }) => path !== next?.path)) {
    chain.push(next.handle ? await read(ofHandle(next.handle, next.path)) : next);
    next = files.find(({ path }) => path === chain.at(-1)?.parent);
  }
  return chain;
}

/**
 * Once they were text, bytes that are no UTF-8 would have changed unseen.
 * @param {DiskFile[]} chain
 * @returns {string | undefined}
 */
function problemWithBytes(chain) {
  for (const [index, { path, bytes, problem }] of chain.entries()) {
    const where = index > 0 ? `${path}: ` : "";
    if (problem) return where + problem;
    try {
      call("outline_file", { file: bytes });
    } catch (error) {
      if (error instanceof Refusal) return where + error.message;
      throw error;
    }
  }
  return undefined;
}

/**
 * @param {Store} store
 * @param {string} lane
 * @param {DiskFile} file
 * @param {string} parent
 * @returns {void}
 */
function askForParent(store, lane, file, parent) {
  /** @type {() => Promise<void>} */
  const action = async () => {
    const before = currentFolder();
    await openFolder(store, await pickFolder());
    const folder = currentFolder();
    const same = folder?.files.filter(
      ({ path, bytes }) =>
        baseName(path) === baseName(file.path) && fingerprint(bytes) === fingerprint(file.bytes),
    );
    if (folder !== before && same?.length === 1) await openFromFolder(store, lane, same[0].path);
  };
  showNotice(
    `${file.path} was not opened: it needs its parent ${parent}, and the page can read only what ` +
      "you give it. Open a folder that holds both. Nothing has changed.",
    { label: "Open folder…", action },
  );
}

/**
 * @param {string} name
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
async function reporting(name, work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof TooLarge)) throw error;
    refuse(name, error.message);
  }
}

/**
 * @param {string} name
 * @param {string} why
 * @returns {void}
 */
function refuse(name, why) {
  const note = /is for a 2D weapon/.test(why) ? " The range is 3D." : "";
  showNotice(`${name} was not opened: ${why.replace(/\.?$/, ".")}${note} Nothing has changed.`);
}
