// Saved files and copied code give the page's own shots, in programs that compile with no warning.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import { inLane } from "../page/script/settings/rules.js";
import { choose, example, save } from "./disk.js";
import { CARGO, enter, fired, linkTo, open, pageTest, ROOT } from "./harness.js";
import { makeSmg } from "./panel.js";
import { ALL_STORED_LINKS } from "./stored-links.js";
import { AWKWARD, EXAMPLES, MODERN, OLD_RIFLE } from "./weapon-files.js";

/** @import { Page } from "playwright-core" */

const folder = mkdtempSync(join(tmpdir(), "scattershot-range-"));
after(() => rm(folder, { recursive: true }));

// The libraries build while other tests run.
const compilers = buildLibraries();
const fileReader = compilers.then(async ({ "C++": { program, flags } }) => {
  const path = join(folder, "fire-file.exe");
  await run(program, ["range/tests/fire-file.cpp", ...flags, "-o", path]);
  return path;
});

for (const original of [
  ...EXAMPLES.map(example),
  { name: "modern.json", buffer: Buffer.from(MODERN) },
]) {
  pageTest(
    `${original.name} goes through the page and an edit, and C++ fires its shots`,
    async (page) => {
      await open(page, linkTo({ seed: "7", group_shots: "120", "a.spray_shots": "20" }));
      await choose(page, original);
      assert.deepEqual(await save(page), original);
      const program = await fileReader;
      const hash = /Hash (\w+)/.exec((await page.textContent("#a-name-hint")) ?? "")?.[1];
      const [before] = await fired(page);
      assert.deepEqual(await fire(program, original), { hash, directions: before.directions });

      const size = await page.inputValue("#a-spread-size");
      await enter(page, "#a-spread-size", "7,25");
      const saved = await save(page);
      const [line] = /"spread".*/.exec(String(original.buffer)) ?? [""];
      const edited = line.replace(new RegExp(`(?<=[" ])${size}(?= )`), "7.25");
      assert.equal(String(saved.buffer), String(original.buffer).replace(line, edited));
      const [{ directions }] = await fired(page);
      assert.notDeepEqual(directions, before.directions);
      assert.deepEqual((await fire(program, saved)).directions, directions);
    },
  );
}

pageTest(
  "C++ fires the page's shots in each stance of a weapon made from nothing",
  async (page) => {
    await open(page, linkTo({ seed: "7", group_shots: "120", "a.spray_shots": "20" }));
    await makeSmg(page);
    const [program, saved, seen] = [await fileReader, await save(page), new Set()];
    for (const [sights, speed] of [
      ["0", "0"],
      ["1", "0"],
      ["0", "4.3"],
      ["1", "6"],
    ]) {
      await page.getByRole("switch", { name: "sights" }).setChecked(sights === "1");
      await enter(page, "#a-inputs-0", speed);
      const [{ directions }] = await fired(page);
      assert.deepEqual(
        (await fire(program, saved, "sights", sights, "speed", speed)).directions,
        directions,
      );
      seen.add(String(directions));
    }
    assert.equal(seen.size, 4);
  },
);

pageTest("copied code keeps awkward text as text, and passes the conditions", async (page) => {
  const notes = JSON.stringify("Long notes. ".repeat(1500));
  const long = OLD_RIFLE.replace('"Standing', `${notes}, $&`);
  const conditions = { multiplier: "1.3", flat: "-0.0016", term: "0.7", recoil: "0.9" };
  const rates = { recovery: "1.2066", recoil_recovery: "0.6" };
  await open(
    page,
    linkTo({ "a.file": AWKWARD, ...inLane("b", { file: long, ...conditions, ...rates }) }),
  );
  await checkCode(page, 0);
  await checkCode(page, 1);
});

pageTest("copied code keeps to a file's own rate, pellets and kicks that stay", async (page) => {
  await open(page, linkTo({ "a.file": MODERN, "a.rate_rpm": "50" }));
  await checkCode(page, 0);
});

// Between them these have every profile, unit and pattern, with awkward numbers, parents and stances.
for (const { name, fragment } of ALL_STORED_LINKS) {
  pageTest(`copied code gives the shots of the link ${name}`, async (page) => {
    await open(page, fragment);
    await checkCode(page, 0);
    await checkCode(page, 1);
  });
}

/**
 * @param {string} program
 * @param {{ buffer: Buffer }} file
 * @param {string[]} inputs
 * @returns {Promise<{ hash: string, directions: number[] }>}
 */
async function fire(program, { buffer }, ...inputs) {
  const path = join(folder, "weapon.json");
  await writeFile(path, buffer);
  const [hash, ...printed] = (await run(program, [path, ...inputs])).trim().split(/\s+/);
  return { hash, directions: printed.map(Number).map(Math.fround) };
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
  await run(CARGO, ["xtask", "dist", "--out", library]);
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
  // The programs fire a few hundred shots, and optimising would triple the build.
  const quickly = "--config=profile.dev.package.scattershot.opt-level=0";
  const messages = (await run(CARGO, ["build", quickly, ...flags])).trim().split("\n");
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
