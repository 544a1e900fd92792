// Saving a weapon: over its own file where the browser allows that, and elsewhere as a download.

import { stopsForSlip } from "../file/slips.js";
import { weaponOf } from "../settings/rules.js";
import { make } from "../ui/dom.js";
import { askWhich, hideNotice, showNotice, showToast } from "../ui/messages.js";
import { stopsCopying } from "../ui/refusals.js";
import { baseName, bytesOf, fingerprint } from "./files.js";
import { currentFolder, rereadFolder } from "./folder.js";
import { handleFor, keepHandle, needLeave } from "./handles.js";
import { openFiles } from "./open.js";
import { currentOrigins, markDownloaded, markSaved } from "./origins.js";
import { HAS_PICKERS, pickPlace } from "./pickers.js";
import { ofHandle } from "./walk.js";

/** @import { Store } from "../settings/store.js" */
/** @import { Origin } from "./origins.js" */
/**
 * A weapon as it was at the click. The lane may move on while the browser asks its questions.
 * @typedef {{ store: Store, lane: string, origin: Origin, path: string, text: string }} Job
 */

/** Long enough for the browser to have read it. */
const DOWNLOAD_MS = 60_000;
/** @type {Record<string, string>} */
const CAUSES = {
  NotFoundError: "it has been moved or deleted.",
  NotAllowedError: "the browser was not allowed to write to it.",
  NoModificationAllowedError: "it is read-only or locked. Check it out, and save again.",
  QuotaExceededError: "there is no room for it on the disk.",
};
const [OVERWRITE, OPEN_THEIRS] = ["Overwrite it", "Open that version"];

/**
 * @param {Store} store
 * @param {string} lane
 * @returns {Promise<void>}
 */
export function saveFile(store, lane) {
  return attempt(store, lane, async (job) => {
    const { origin, path } = job;
    // Only a weapon that came from a file is written over it: never a preset of the same name.
    const handle = origin.handle !== undefined && (await handleFor(origin.handle));
    if (handle && origin.path === path) await overwrite(job, handle);
    else if (handle && HAS_PICKERS) await writeElsewhere(job);
    else download(job);
  });
}

/**
 * @param {Store} store
 * @param {string} lane
 * @returns {Promise<void>}
 */
export function saveFileAs(store, lane) {
  return attempt(store, lane, writeElsewhere);
}

/**
 * @param {Store} store
 * @param {string} lane
 * @param {(job: Job) => Promise<void>} save
 * @returns {Promise<void>}
 */
async function attempt(store, lane, save) {
  const weapon = weaponOf(store.settings, lane);
  if (stopsCopying([lane], "saved") || stopsForSlip(weapon, "saved")) return;
  const job = {
    store,
    lane,
    origin: currentOrigins()[lane],
    path: weapon.file_name,
    text: weapon.file,
  };
  hideNotice();
  try {
    await save(job);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const why = CAUSES[error.name] ?? error.message.replace(/\.?$/, ".");
    showNotice(`${job.path} was not saved: ${why} Your changes are still here.`, {
      label: "Download it",
      action: () => download(job),
    });
  }
}

/**
 * @param {Job} job
 * @param {FileSystemFileHandle} handle
 * @returns {Promise<void>}
 */
async function overwrite(job, handle) {
  const { store, lane, origin, path, text } = job;
  await needLeave(handle, "readwrite");
  const expected = [origin.fingerprint, fingerprint(text)];
  // It may change again while the question is open.
  for (;;) {
    const file = await handle.getFile();
    const found = fingerprint(await bytesOf(file));
    if (expected.includes(found)) break;
    const choice = await askWhich(
      `${path} has changed on disk`,
      `Something else wrote it at ${new Date(file.lastModified).toLocaleString()}. To overwrite it ` +
        "loses that change. If you open that version, your own changes are kept under Drafts.",
      [OPEN_THEIRS, OVERWRITE],
    );
    if (choice === OPEN_THEIRS) await openFiles(store, lane, [ofHandle(handle)]);
    if (choice !== OVERWRITE) return;
    expected.push(found);
  }
  await write(handle, text);
  markSaved(store, origin, { fingerprint: fingerprint(text) });
  showToast(`Saved ${path}`);
  await rereadFolder(store);
}

/**
 * @param {Job} job
 * @returns {Promise<void>}
 */
async function writeElsewhere({ store, lane, origin, path: oldPath, text }) {
  const root = currentFolder()?.handle;
  const handle = await pickPlace(baseName(oldPath), (await handleFor(origin.handle)) ?? root);
  if (!handle) return;
  await write(handle, text);

  const inFolder = (await root?.resolve(handle))?.join("/");
  const beside = oldPath.slice(0, -baseName(oldPath).length) + handle.name;
  // The page finds a child's parents from its path, so that keeps its folder.
  const isChild = store.settings[`${lane}.parents`] !== "";
  const path = isChild ? beside : (inFolder ?? handle.name);
  markSaved(store, origin, { path, fingerprint: fingerprint(text), handle: keepHandle(handle) });
  if (origin === currentOrigins()[lane]) store.change({ [`${lane}.file_name`]: path });
  showToast(`Saved ${inFolder ?? handle.name}`);
  if (isChild && inFolder !== beside) {
    showNotice(
      `${handle.name} is saved, but it finds its parent by a path from its own folder. If it is ` +
        'not in the folder that it came from, correct its "extends".',
    );
  }
  await rereadFolder(store);
}

/**
 * The browser swaps the new file in whole, so a game never reads half of it.
 * @param {FileSystemFileHandle} handle
 * @param {string} text
 * @returns {Promise<void>}
 */
async function write(handle, text) {
  await new Blob([text]).stream().pipeTo(await handle.createWritable());
}

/**
 * @param {Job} job
 * @returns {void}
 */
function download({ store, origin, path, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: baseName(path) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  // A copy leaves a file that could be written over as it was.
  if (origin.handle === undefined) markDownloaded(store, origin, fingerprint(text));
  const step = origin.path === path ? ": put it in place of the one that you opened" : "";
  showToast(`Downloaded ${baseName(path)}${step}`);
}
