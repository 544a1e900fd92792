// The editors for kicks, a pellet table and curves.

import assert from "node:assert/strict";
import { assertNear, fileIn, fired, linkTo, open, openSections, pageTest } from "./harness.js";
import { OLD_RIFLE, OLD_SHOTGUN } from "./weapon-files.js";

/** @import { Page } from "playwright-core" */

pageTest("a drag moves one key of a curve, within its neighbours, as one step", async (page) => {
  const file = '{ "bloom": { "scale_curve": [[0, 1], ["50%", 2], [0.8, 4]] } }';
  await start(page, file);
  const canvas = page.locator("#a-bloom-scale_curve");
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await canvas.boundingBox()) ?? assert.fail();
  // The picture's margins, and a scale from 0 to 5.
  const pixel = (/** @type {number} */ heat, /** @type {number} */ value) =>
    /** @type {const} */ ([
      x + 34 + heat * (width - 46),
      y + height - 22 - (value / 5) * (height - 34),
    ]);
  await page.mouse.move(...pixel(0.5, 2));
  await page.mouse.down();
  await page.mouse.move(...pixel(0.25, 3), { steps: 3 });
  const [cold, [heat, value], hot] = (await read(page)).bloom.scale_curve;
  assert.deepEqual([cold, hot, heat.at(-1)], [[0, 1], [0.8, 4], "%"]);
  assertNear(parseFloat(heat), 25, 0.7);
  assertNear(value, 3, 0.07);

  await page.mouse.move(...pixel(1, -0.5));
  await page.mouse.up();
  assert.deepEqual((await read(page)).bloom.scale_curve[1], ["79.9%", 0]);
  await page.click("#undo");
  assert.equal(await fileIn(page), file);
});

pageTest("keys choose, move, add and remove kicks, each in its own terms", async (page) => {
  const file = OLD_RIFLE;
  const { kicks } = JSON.parse(file);
  await start(page, file);
  await press(page, "#a-kicks", "PageDown", "PageDown", "Shift+ArrowRight");
  const moved = (await read(page)).kicks;
  assert.deepEqual(moved.toSpliced(2, 1), kicks.toSpliced(2, 1));
  const [before, after] = [kicks[2], moved[2]].map(({ angle, size }) => {
    const radians = (Number(angle.replace(" deg", "")) * Math.PI) / 180;
    return [size * Math.sin(radians), size * Math.cos(radians)];
  });
  assert.ok(after[0] > before[0] + 0.05);
  assertNear(after[1], before[1], 3e-4);

  await press(page, "#a-kicks", "Control+z", "Enter");
  assert.deepEqual((await read(page)).kicks, kicks.toSpliced(2, 0, kicks[2]));
  assert.equal(
    await page.innerText(".list:has(#a-kicks) .chosen"),
    "4 of 17: angle -10°, size 0.21",
  );
  await press(page, "#a-kicks", "Delete");
  assert.equal(await fileIn(page), file);
});

pageTest("a table takes over a shotgun's pattern, and the count follows it", async (page) => {
  await start(page, OLD_SHOTGUN);
  const table = page.locator(".list:has(#a-pellet_table)");
  const counts = async () => {
    const { pellets, pellet_table } = await read(page);
    return [pellets.pattern, pellets.count, pellet_table?.length];
  };
  await table.getByRole("button", { name: "Draw" }).click();
  assert.deepEqual(await counts(), ["table", 9, 8]);
  await table.getByRole("button", { name: "Add" }).click();
  assert.deepEqual(await counts(), ["table", 10, 9]);
  await page.selectOption("#a-pellets-centre", "false");
  assert.deepEqual(await counts(), ["table", 9, 9]);

  for (const spread of ["spread", "pellet_spread"])
    await page.selectOption(`#a-${spread}-profile`, "");
  const [[right, up]] = (await read(page)).pellet_table;
  await press(page, "#a-pellet_table", "Home", "ArrowUp");
  const [first] = (await read(page)).pellet_table;
  assert.ok(first[0] === right && parseFloat(first[1]) > parseFloat(up));
  const [{ holes }] = await fired(page);
  assertNear(holes[1], 25 * Math.tan((parseFloat(first[1]) * Math.PI) / 180), 1e-5);

  await table.getByRole("button", { name: "Remove all" }).click();
  assert.deepEqual(await counts(), [undefined, 9, undefined]);
});

pageTest("a curve starts from what it replaces, and stops at the most keys", async (page) => {
  await start(page, '{ "version": 2, "bloom": { "max_scale": 3, "heat_per_shot": 0.2 } }');
  const curve = page.locator(".list:has(#a-bloom-scale_curve)");
  await curve.getByRole("button", { name: "Draw" }).click();
  await press(page, "#a-bloom-scale_curve", "End", "Enter");
  assert.deepEqual((await read(page)).bloom, {
    heat_per_shot: 0.2,
    scale_curve: [
      [0, 1],
      [0.5, 2],
      [1, 3],
    ],
  });
  await press(page, "#a-bloom-scale_curve", ...Array(14).fill("Enter"));
  assert.equal((await read(page)).bloom.scale_curve.length, 16);
  assert.match(await curve.locator("> .problem").innerText(), /scale_curve.*16/);
});

/**
 * @param {Page} page
 * @param {string} file
 * @returns {Promise<void>}
 */
async function start(page, file) {
  await open(page, linkTo({ "a.file": file, group_shots: "5" }));
  await openSections(page);
}

/**
 * @param {Page} page
 * @returns {Promise<any>}
 */
async function read(page) {
  return JSON.parse(await fileIn(page));
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string[]} keys
 * @returns {Promise<void>}
 */
async function press(page, selector, ...keys) {
  for (const key of keys) await page.press(selector, key);
}
