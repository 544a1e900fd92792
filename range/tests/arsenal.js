// A folder of weapons.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { IS_FIREFOX } from "./browsers.js";
import { drop, example, press, save } from "./disk.js";
import {
  dropFromDisk,
  makeFolder,
  openFolder,
  openRow,
  willPick,
  WITH_HANDLES,
} from "./folders.js";
import {
  assertNear,
  CARGO,
  enter,
  fileIn,
  fragment,
  linkTo,
  newTab,
  open,
  openServed,
  pageTest,
  painted,
  reload,
  ROOT,
} from "./harness.js";
import { decode } from "../page/script/settings/link.js";

/** @import { Page } from "playwright-core" */

const QUICK = linkTo({ group_shots: "5" });
/** @type {(name: string, degrees: number, more?: object) => string} */
const gun = (name, degrees, more) =>
  JSON.stringify({
    version: 2,
    name,
    rate: "600 rpm",
    spread: `95% within ${degrees} deg`,
    ...more,
  });

pageTest("the arsenal has the rows of `scattershot table`, also after a reload", async (page) => {
  const folder = makeFolder({}, ["counter-strike", "weapons", "netcode/weapons"]);
  await open(page, QUICK);
  await openFolder(page, folder);
  await assertAsCommand(page, folder, []);

  await enter(page, "#arsenal-shots", "3");
  await enter(page, "#arsenal-width_cm", "50");
  await reload(page);
  await page.getByText(/weapons in \d+ files/).waitFor();
  await assertAsCommand(page, folder, ["--shots", "3", "--radius", "25 cm"]);
});

pageTest("it sorts by any column, and a row opens its weapon in its stance", async (page) => {
  const crouch = { modifiers: { crouch: { times: { spread: 0.1 } } } };
  const files = {
    "a.json": gun("Gun 10", 2),
    "b.json": gun("Gun 9", 10, crouch),
    "c.json": gun("<img src=x>", 3),
  };
  await open(page, QUICK);
  await openFolder(page, makeFolder(files));
  const column = async (/** @type {number} */ at) => (await cells(page)).map((row) => row[at]);
  await press(page, "First");
  assert.deepEqual(await column(5), ["1.01", "2.00", "3.00", "10.00"]);
  await press(page, "First");
  assert.deepEqual(await column(5), ["10.00", "3.00", "2.00", "1.01"]);
  await page.locator("#arsenal-table").getByText("Weapon").click();
  assert.deepEqual(await column(0), ["<img src=x>", "Gun 9", "Gun 9", "Gun 10"]);
  assert.equal(await page.locator("main img").count(), 0);

  await page.setViewportSize({ width: 1280, height: 400 });
  await page.selectOption("#arsenal-stance", "crouch");
  assert.deepEqual(await column(1), ["b.json"]);
  await page.getByRole("cell", { name: "crouch", exact: true }).click();
  await page.getByText("Opened b.json").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.equal(await fileIn(page), files["b.json"]);
  await page.waitForURL(/view=weapon$/);
  assert.equal(decode(await fragment(page)).settings["a.inputs"], '[["crouch","1"]]');
});

pageTest("the chart draws each ticked row where its chance is", async (page) => {
  await open(page, QUICK);
  await openFolder(page, makeFolder({ "a.json": gun("Tight", 0.2), "b.json": gun("Wide", 2) }));
  assert.deepEqual(await page.locator("#arsenal-keys li").allInnerTexts(), ["Tight", "Wide"]);
  /** The distance at which the line of a colour crosses 50%. @type {(red: number) => Promise<number>} */
  const evenOdds = async (red) => {
    await painted(page);
    return page.locator("#arsenal-chart").evaluate((/** @type {HTMLCanvasElement} */ self, red) => {
      const row =
        self.getContext("2d")?.getImageData(0, 8 + (self.height - 28) / 2, self.width, 1).data ??
        [];
      const x =
        row.findIndex((byte, at) => at % 4 === 0 && Math.abs(byte - red) < 12 && at > 160) / 4;
      return x < 0 ? 0 : 2 * 250 ** ((x - 40) / (self.width - 60));
    }, red);
  };
  // Half of a Gaussian is within sqrt(ln 2 / ln 20) of the radius that holds 95%.
  const expected = 0.12 / (Math.tan((0.2 * Math.PI) / 180) * Math.sqrt(Math.LN2 / Math.log(20)));
  assertNear(await evenOdds(0xff), expected, 0.04 * expected);
  assertNear(await evenOdds(0x5c), expected / 10, 0.004 * expected);
  await page.getByLabel("Chart Tight").uncheck();
  assert.equal(await evenOdds(0xff), 0);
  assert.ok(await page.isVisible("#arsenal"));
});

pageTest("bad files are listed with their messages, beside the good", async (page) => {
  await open(page, QUICK);
  await openFolder(
    page,
    makeFolder({
      "good.JSON": gun("Good", 1),
      "deep/typo.json": '{\n  "version": 2,\n  "sprad": 0\n}',
      "wide.json": Buffer.from("\ufeff{}", "utf16le"),
      "orphan.json": '{ "version": 2, "extends": "gone.json" }',
      "loop.json": '{ "version": 2, "extends": "loop.json" }',
      "grip.json": '{ "version": 2, "times": { "spread": 0.5 } }',
      ".git/hidden.json": "no",
      "weapon.schema.json": "no",
      "notes.txt": "no",
    }),
  );
  assert.equal(await page.innerText("#arsenal-count"), "1 weapon in 6 files.");
  const errors = await page.locator("#arsenal-errors li").allInnerTexts();
  const expected = [
    /^deep\/typo.json, line 3, column 3: .*sprad/,
    /^loop.json.*loop/,
    /^orphan.json.*gone.json/,
    /^wide.json.*UTF-8/,
  ];
  assert.equal(errors.length, expected.length);
  errors.forEach((error, index) => assert.match(error, expected[index]));
  assert.deepEqual(await page.locator("#arsenal-parts li").allInnerTexts(), ["grip.json"]);

  await willPick(page, makeFolder({ "notes.txt": "no" }));
  await page.click("#arsenal-open");
  await page.getByText("weapons was not opened: it has no .json file").waitFor();
  assert.equal((await cells(page)).length, 1);
});

pageTest("three loose files make an arsenal, which fits a phone", async (page) => {
  await page.setViewportSize({ width: 360, height: 660 });
  await open(page, QUICK);
  const long = { name: `${"x".repeat(200)}.json`, buffer: Buffer.from(gun("W".repeat(200), 1)) };
  await drop(page, "h1", example("tank.json"), long, {
    ...long,
    name: `y${long.name}`,
    buffer: Buffer.from("{"),
  });
  await page.getByText("2 weapons in 3 files").waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

pageTest(
  "a dropped folder is read afresh as a row opens, and on request",
  async (page) => {
    const folder = makeFolder({ "a.json": gun("Old", 1) });
    await open(page, QUICK);
    await dropFromDisk(page, folder);
    await page.getByText("1 weapon in 1 file").waitFor();
    writeFileSync(join(folder, "b.json"), gun("Added", 1));
    await press(page, "Read again");
    await page.getByText("2 weapons in 2 files").waitFor();
    writeFileSync(join(folder, "a.json"), gun("New", 2));
    await openRow(page, "a.json");
    assert.equal(await fileIn(page), gun("New", 2));
  },
  WITH_HANDLES,
);

pageTest(
  "with no handles, a folder opens by drop or by upload, unless it is too large",
  async () => {
    const page = await newTab();
    await page.addInitScript(() =>
      Reflect.deleteProperty(DataTransferItem.prototype, "getAsFileSystemHandle"),
    );
    await openServed(page);
    const many = Array.from({ length: 2001 }, (_, index) => [`${index}.json`, "{}"]);
    await dropFromDisk(page, makeFolder(Object.fromEntries(many)));
    await page.getByText("it has over 2,000 JSON files").waitFor();
    await dropFromDisk(page, makeFolder({}, ["counter-strike"]));
    await page.getByText("3 weapons in 8 files").waitFor();
    assert.match(await page.innerText("#arsenal-age"), /open it again to see later changes/);

    await page.evaluate(() => Reflect.deleteProperty(window, "showDirectoryPicker"));
    page.once("filechooser", (chooser) => chooser.setFiles(makeFolder({}, ["netcode/weapons"])));
    await page.click("#arsenal-open");
    await openRow(page, "netcode/weapons/carbine.json");
    assert.equal((await save(page)).name, "carbine.json");
  },
  { skip: IS_FIREFOX && "no test can drop a folder on Firefox" },
);

/**
 * @param {Page} page
 * @returns {Promise<string[][]>} Each row's name, path, stance and figures.
 */
function cells(page) {
  return page
    .locator("#arsenal-table tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("th button, th .hint, td:not(:last-child)")].map(
          (it) => it.textContent,
        ),
      ),
    );
}

/**
 * @param {Page} page
 * @param {string} folder
 * @param {string[]} options
 * @returns {Promise<void>}
 */
async function assertAsCommand(page, folder, options) {
  const command = ["run", "--quiet", "--package", "scattershot-cli", "--", "table", "--csv"];
  const csv = execFileSync(CARGO, [...command, folder, ...options], {
    cwd: ROOT,
    encoding: "utf8",
    stdio: "pipe",
  });
  const expected = csv
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(","));
  const rows = await cells(page);
  assert.ok(rows.length > 20);
  assert.equal(rows.length, expected.length);
  for (const [name, path, stance, ...figures] of rows) {
    const row = expected.find((it) => it[1].endsWith(`/${path}`) && it[2] === stance) ?? [];
    assert.deepEqual([name, figures.length], [row[0], row.length - 3]);
    figures.forEach((figure, at) => {
      // Half of the last digit that is shown, and the command's own rounding.
      assertNear(parseFloat(figure), Number(row[3 + at]), figure.includes(".") ? 0.00505 : 0.505);
    });
  }
}
