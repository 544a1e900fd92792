// Files into and out of the page.

import { readFileSync } from "node:fs";
import { IS_FIREFOX } from "./browsers.js";
import { FOLDER } from "./weapon-files.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{ name: string, buffer: Buffer }} DiskFile */

/**
 * @param {string} name
 * @returns {DiskFile}
 */
export function example(name) {
  return { name, buffer: readFileSync(new URL(name, FOLDER)) };
}

/**
 * Opens a file as weapon A, and waits until the page has dealt with it.
 * @param {Page} page
 * @param {DiskFile} file
 * @returns {Promise<void>}
 */
export async function choose(page, file) {
  const picker = ".lane-a [type=file]";
  await page.setInputFiles(picker, { ...file, mimeType: "application/json" });
  await page.waitForFunction(
    (picker) => /** @type {HTMLInputElement} */ (document.querySelector(picker)).value === "",
    picker,
  );
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {DiskFile[]} files
 * @returns {Promise<boolean>} Whether the page kept the browser from leaving for the file.
 */
export function drop(page, selector, ...files) {
  const listed = files.map(({ name, buffer }) => ({ name, bytes: [...buffer] }));
  return page.locator(selector).evaluate((target, listed) => {
    const dataTransfer = new DataTransfer();
    for (const { name, bytes } of listed) {
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    }
    const options = { dataTransfer, bubbles: true, cancelable: true };
    return ["dragover", "drop"].every(
      (type) => !target.dispatchEvent(new DragEvent(type, options)),
    );
  }, listed);
}

/**
 * @param {Page} page
 * @returns {Promise<DiskFile>} Weapon A's.
 */
export async function save(page) {
  const button = page.getByRole("button", { name: "Save" }).first();
  if (!IS_FIREFOX) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }
  // An ordinary Firefox does not hand its downloads over, so this reads what it was given.
  const { name, bytes } = await button.evaluate(async (/** @type {HTMLElement} */ self) => {
    const [{ createObjectURL }, { click }] = [URL, HTMLAnchorElement.prototype];
    let [blob, name] = [new Blob(), ""];
    URL.createObjectURL = (given) => createObjectURL((blob = /** @type {Blob} */ (given)));
    HTMLAnchorElement.prototype.click = function () {
      name = this.download;
    };
    self.click();
    [URL.createObjectURL, HTMLAnchorElement.prototype.click] = [createObjectURL, click];
    return { name, bytes: [...new Uint8Array(await blob.arrayBuffer())] };
  });
  return { name, buffer: Buffer.from(bytes) };
}

/**
 * @param {Page} page
 * @param {string} name The first button that has just this name.
 * @returns {Promise<void>}
 */
export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).first().click();
}
