// Real files and folders, handed to the page as a user's would be.

import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { IS_FIREFOX } from "./browsers.js";
import { ROOT, SCRATCH } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** The options of a test that writes over files. */
export const WITH_HANDLES = { skip: IS_FIREFOX && "Firefox has no handles" };

/**
 * @param {Record<string, string | Buffer>} files By path.
 * @param {string[]} examples Folders of `examples` to copy in.
 * @returns {string} A new folder, called `weapons`.
 */
export function makeFolder(files, examples = []) {
  const folder = join(mkdtempSync(join(SCRATCH, "game ")), "weapons");
  mkdirSync(folder);
  for (const name of examples) {
    cpSync(join(ROOT, "examples", name), join(folder, name), { recursive: true });
  }
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/**
 * In Chromium, which then gives the page a real handle.
 * @param {Page} page
 * @param {string} path
 * @returns {Promise<void>}
 */
export async function dropFromDisk(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 5, y: 5, data });
  }
  await session.detach();
}

/**
 * Stands in for the system's dialogs, which no test can reach: each picks the real `path`.
 * @param {Page} page
 * @param {string} path
 * @returns {Promise<void>}
 */
export async function willPick(page, path) {
  if (IS_FIREFOX) return willUpload(page, path);
  const watch = await page.evaluateHandle(() => ({
    taken: new Promise((resolve) => {
      /** @type {(event: DragEvent) => void} */
      const take = (event) => {
        event.stopImmediatePropagation();
        event.preventDefault();
        const handle = event.dataTransfer?.items[0].getAsFileSystemHandle();
        Object.assign(window, {
          showOpenFilePicker: async () => [await handle],
          showDirectoryPicker: () => handle,
          showSaveFilePicker: () => handle,
        });
        resolve(undefined);
      };
      addEventListener("drop", take, { capture: true, once: true });
    }),
  }));
  await dropFromDisk(page, path);
  await watch.evaluate(({ taken }) => taken);
}

/**
 * Firefox's driver cannot choose a folder, so this fills the next input as the browser would.
 * @param {Page} page
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function willUpload(page, folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.path, entry.name))
    .map((path) => ({
      name: basename(path),
      path: relative(dirname(folder), path).replaceAll("\\", "/"),
      base64: readFileSync(path, "base64"),
    }));
  await page.evaluate((files) => {
    const value = files.map(({ name, path, base64 }) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      return Object.defineProperty(new File([bytes], name), "webkitRelativePath", { value: path });
    });
    HTMLInputElement.prototype.click = function () {
      Object.defineProperty(this, "files", { value }).dispatchEvent(new Event("change"));
    };
  }, files);
}

/**
 * @param {Page} page
 * @param {string} folder
 * @returns {Promise<void>} Once its figures are on show.
 */
export async function openFolder(page, folder) {
  await page.click("#arsenal-tab");
  await willPick(page, folder);
  await page.click("#arsenal-open");
  await page.getByText(/weapons? in [\d,]+ files?/).waitFor();
}

/**
 * @param {Page} page
 * @param {string} path
 * @returns {Promise<void>} Once it is weapon A.
 */
export async function openRow(page, path) {
  await page.getByTitle(`Open ${path} as A`).first().click();
  await page.locator("#weapon").waitFor();
}
