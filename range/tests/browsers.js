// The system's own browser: Chromium, or Firefox if RANGE_BROWSER says so.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** @import { BrowserContext } from "playwright-core" */

const NAME = process.env.RANGE_BROWSER ?? "chromium";
export const IS_FIREFOX = NAME === "firefox";

/** As if the user had pressed Allow at each question about a file, which no test can press. */
const PREFERENCES = {
  profile: {
    default_content_setting_values: { file_system_read_guard: 1, file_system_write_guard: 1 },
  },
};

/**
 * @param {string} profile A new folder, for Chromium's.
 * @returns {Promise<BrowserContext>}
 */
export async function launch(profile) {
  if (IS_FIREFOX) {
    const browser = await firefox.launch({
      // An unpatched Firefox, over WebDriver BiDi.
      channel: "moz-firefox",
      executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
      firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
    });
    return browser.newContext();
  }
  assert.equal(NAME, "chromium", "RANGE_BROWSER must be chromium or firefox.");
  mkdirSync(join(profile, "Default"), { recursive: true });
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(PREFERENCES));
  return chromium.launchPersistentContext(profile, {
    executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic"],
    permissions: ["clipboard-read", "clipboard-write"],
  });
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
