// Copied code compiles without a warning, and prints the page's own shots.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import { PRESETS } from "../page/script/settings/presets.js";
import { inLane } from "../page/script/settings/rules.js";
import { CARGO, fired, linkWith, open, pageTest, ROOT, xtask } from "./harness.js";
import { STORED_LINKS } from "./stored-links.js";

/** @import { Page } from "playwright-core" */

const folder = mkdtempSync(join(tmpdir(), "scattershot-range-"));
after(() => rm(folder, { recursive: true }));

// The libraries build while other tests run.
const compilers = buildLibraries();

for (const [name, preset] of Object.entries(PRESETS)) {
  pageTest(`copied code gives the shots of the preset ${name}`, async (page) => {
    await open(page, linkWith(inLane("a", preset)));
    await checkCode(page, 0);
  });
}

// Between them these have every profile, unit and pattern, with awkward numbers.
for (const { name, fragment } of STORED_LINKS) {
  pageTest(`copied code gives the shots of the link ${name}`, async (page) => {
    await open(page, fragment);
    await checkCode(page, 0);
    await checkCode(page, 1);
  });
}

/**
 * @param {Page} page
 * @param {number} lane
 * @returns {Promise<void>}
 */
async function checkCode(page, lane) {
  const { directions } = (await fired(page))[lane];
  assert.ok(directions.length >= 300);
  const commands = [];
  for (const [language, { file, program, flags }] of Object.entries(await compilers)) {
    await page
      .getByRole("button", { name: `Copy as ${language}` })
      .nth(lane)
      .click();
    await page.getByText("Copied.").waitFor();
    const source = join(folder, file);
    await writeFile(source, await page.evaluate(() => navigator.clipboard.readText()));
    await page.keyboard.press("Escape");
    commands.push({ source, program, flags });
  }

  const checks = commands.map(async ({ source, program, flags }) => {
    await run(program, [source, ...flags, "-o", `${source}.exe`]);
    const printed = (await run(`${source}.exe`, [])).trim().split(/\s+/);
    assert.deepEqual(printed.map(Number).map(Math.fround), directions, source);
  });
  await Promise.all(checks);
}

/** @returns {Promise<Record<string, { file: string, program: string, flags: string[] }>>} */
async function buildLibraries() {
  const library = join(folder, "library");
  await run(...xtask("dist", "--out", library));
  const crate = await buildCrate();
  const warnings = ["-Wall", "-Wextra", "-Wconversion", "-pedantic", "-Werror"];
  const searched = [dirname(crate), join(dirname(crate), "deps")].map((path) => `-L${path}`);
  return {
    "C++": {
      file: "weapon.cpp",
      program: process.env.CXX ?? "c++",
      flags: ["-std=c++17", ...warnings, `-I${library}/include`, `${library}/lib/libscattershot.a`],
    },
    Rust: {
      file: "weapon.rs",
      program: process.env.RUSTC ?? "rustc",
      flags: ["--edition=2024", "-Dwarnings", `--extern=scattershot=${crate}`, ...searched],
    },
  };
}

/** @returns {Promise<string>} The compiled Rust library. */
async function buildCrate() {
  const flags = ["--quiet", "--locked", "--message-format=json", "--package", "scattershot"];
  const messages = (await run(CARGO, ["build", ...flags])).trim().split("\n");
  /** @type {string[]} */
  const files = messages.flatMap((line) => JSON.parse(line).filenames ?? []);
  const path = files.find((file) => /libscattershot(-\w+)?\.rlib$/.test(file));
  assert.ok(path);
  return path;
}

/**
 * @param {string} program
 * @param {string[]} words
 * @returns {Promise<string>}
 */
async function run(program, words) {
  return (await promisify(execFile)(program, words, { cwd: ROOT })).stdout;
}
