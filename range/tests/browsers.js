// The system's own browser: Chromium, or Firefox if RANGE_BROWSER says so.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** @import { Browser, BrowserContext } from "playwright-core" */

/** @returns {Promise<{ browser: Browser, context: BrowserContext }>} */
export async function launch() {
  const name = process.env.RANGE_BROWSER ?? "chromium";
  if (name === "firefox") {
    const browser = await firefox.launch({
      // An unpatched Firefox, over WebDriver BiDi.
      channel: "moz-firefox",
      executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
      firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
    });
    return { browser, context: await browser.newContext() };
  }
  assert.equal(name, "chromium", "RANGE_BROWSER must be chromium or firefox.");
  const browser = await chromium.launch({
    executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const permissions = ["clipboard-read", "clipboard-write"];
  return { browser, context: await browser.newContext({ permissions }) };
}

/**
 * @param {string} variable
 * @param {string[]} names
 * @returns {string}
 */
function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `${names[0]} is not on the PATH. Install it, or set ${variable} to its program.`);
  return path;
}
