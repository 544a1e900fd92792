// The page as a user gets it: one file on disk, in a real browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { encode } from "../page/script/settings/link.js";
import { OPENING } from "../page/script/settings/opening.js";
import { VERSION_1_RULES } from "../page/script/settings/rules-version-1.js";
import { launch } from "./browsers.js";
import { VERSION_1 } from "./version-1.js";

/** @import { TestOptions } from "node:test" */
/** @import { Page } from "playwright-core" */
/** @import { Settings } from "../page/script/settings/rules.js" */
/** @typedef {Record<"directions" | "holes" | "tally" | "chances" | "shotHitShares", number[]>} Fired */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CARGO = process.env.CARGO ?? "cargo";

const LAPTOP = { width: 1366, height: 768 };

/** A folder for this run's files. Its name has what an address must escape. */
export const SCRATCH = mkdtempSync(join(tmpdir(), "range tests #é "));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

const PAGE_FILE = join(SCRATCH, "range.html");
execFileSync(CARGO, ["xtask", "range", "--out", PAGE_FILE], { cwd: ROOT, stdio: "inherit" });
const address = pathToFileURL(PAGE_FILE).href;
const context = await launch(join(SCRATCH, "profile"));

let visit = 0;
/** @type {string[]} */
const faults = [];
// A new tab costs more than most tests, so each loads the page afresh in this one.
const tab = await newTab();

after(() => context.browser()?.close());

/**
 * A test of the page. It also fails on any error, or any request for another file.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {TestOptions} [options]
 * @returns {void}
 */
export function pageTest(name, body, options = {}) {
  test(name, options, async () => {
    visit += 1;
    faults.length = 0;
    await tab.setViewportSize(LAPTOP);
    try {
      await body(tab);
    } finally {
      for (const other of context.pages()) if (other !== tab) await other.close();
      if (tab.url().startsWith(address)) await tab.evaluate(forgetStorage);
    }
    await painted(tab);
    assert.deepEqual(faults, []);
  });
}

/** @returns {Promise<unknown>} */
function forgetStorage() {
  sessionStorage.clear();
  const request = indexedDB.deleteDatabase("scattershot-range");
  return new Promise((resolve) => (request.onsuccess = () => resolve(undefined)));
}

/** @returns {Promise<Page>} One that is closed when the test ends. */
export async function newTab() {
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const isInPage = /^(data|blob):/.test(request.url());
    if (!isInPage && !request.isNavigationRequest()) faults.push(request.url());
  });
  return page;
}

/**
 * @param {Settings} changes
 * @returns {string} The opening settings, with these changes, as the end of a link.
 */
export function linkTo(changes) {
  return encode({ ...OPENING, ...changes });
}

/**
 * @param {Settings} changes
 * @returns {string} The same, as a version 1 link, and with its keys.
 */
export function linkWith(changes) {
  const settings = { ...VERSION_1, ...changes };
  return ["v=1", ...[...VERSION_1_RULES.keys()].map((key) => `${key}=${settings[key]}`)].join("&");
}

/**
 * @param {string} fragment
 * @returns {string} An address that no earlier test has loaded.
 */
export function visitUrl(fragment) {
  return `${address}?visit=${visit}#${fragment}`;
}

/**
 * Loads the page, or moves it to another link if this test has loaded it.
 * @param {Page} page
 * @param {string} fragment
 * @returns {Promise<void>}
 */
export async function open(page, fragment = "") {
  const url = visitUrl(fragment);
  await (page.url().startsWith(visitUrl("")) ? followLink(page, url) : page.goto(url));
  await started(page);
  await painted(page);
}

/**
 * Loads the page from `cargo xtask range`, which it then needs no more.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function openServed(page) {
  const server = spawn(CARGO, ["xtask", "range", "--port", "0"], { cwd: ROOT });
  try {
    const { value = "" } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const [url] = /http:\S+/.exec(value) ?? assert.fail("`cargo xtask range` served nothing.");
    await page.goto(url);
    await page.locator("#copy-link").waitFor();
    await painted(page);
  } finally {
    server.kill();
  }
}

/**
 * In Firefox, `goto` may never return if the page writes its address meanwhile.
 * @param {Page} page
 * @param {string} url It differs from the page's only after the #.
 * @returns {Promise<void>}
 */
async function followLink(page, url) {
  const watch = await page.evaluateHandle(() => ({
    arrival: new Promise((resolve) => addEventListener("popstate", () => resolve(undefined))),
  }));
  await Promise.race([page.goto(url), watch.evaluate(({ arrival }) => arrival)]);
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function reload(page) {
  await page.reload();
  await started(page);
}

/**
 * A locator would poll, ever more slowly, and so notice late.
 * @param {Page} page
 * @returns {Promise<void>}
 */
function started(page) {
  return page.evaluate(async (path) => void (await import(path)), "script/main.js");
}

/**
 * @param {Page} page
 * @returns {Promise<string>} What follows the # in the address bar.
 */
export function fragment(page) {
  return page.evaluate(() => location.hash.slice(1));
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function painted(page) {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });
}

/**
 * What is on the two targets.
 * @param {Page} page
 * @returns {Promise<Fired[]>}
 */
export async function fired(page) {
  // Playwright passes long lists far more slowly than text.
  const text = await page.evaluate(async (path) => {
    return JSON.stringify((await import(path)).lanes);
  }, "script/main.js");
  return JSON.parse(text);
}

/**
 * @param {Page} page
 * @param {number} lane
 * @returns {Promise<string>} The text of its weapon's file.
 */
export function fileIn(page, lane = 0) {
  return page
    .evaluate(
      async ({ path, lane }) => JSON.stringify((await import(path)).lanes[lane].inputs.file),
      { path: "script/main.js", lane },
    )
    .then(JSON.parse);
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function enter(page, selector, text) {
  await page.fill(selector, text);
  await page.press(selector, "Enter");
}

/**
 * Leaves an edit unfinished. Unlike `fill`, real keys have Firefox commit it when the focus moves.
 * @param {Page} page
 * @param {string} selector
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function type(page, selector, text) {
  await page.press(selector, "ControlOrMeta+a");
  await page.keyboard.type(text);
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function openSections(page) {
  await page.evaluate(() =>
    document.querySelectorAll("details").forEach((part) => (part.open = true)),
  );
  await painted(page);
}

/**
 * @param {number} actual
 * @param {number} expected
 * @param {number} tolerance
 * @returns {void}
 */
export function assertNear(actual, expected, tolerance) {
  assert.ok(
    Math.abs(actual - expected) <= tolerance,
    `${actual} is not ${expected} ± ${tolerance}`,
  );
}
