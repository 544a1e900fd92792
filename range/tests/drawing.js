// The editors for kicks, a pellet table and curves.

import assert from "node:assert/strict";
import { example } from "./disk.js";
import { assertNear, fileIn, fired, pageTest, painted } from "./harness.js";
import { click, press, read, setting, start } from "./panel.js";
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

  await page.keyboard.press("Escape");
  await page.mouse.move(...pixel(0.3, 1));
  await page.mouse.up();
  assert.equal(await fileIn(page), file);

  await page.mouse.move(...pixel(0.5, 2));
  await page.mouse.down();
  await page.mouse.move(...pixel(1, -0.5));
  await page.mouse.up();
  assert.deepEqual((await read(page)).bloom.scale_curve[1], ["79.9%", 0]);
  await page.click("#undo");
  assert.equal(await fileIn(page), file);
});

pageTest("keys choose, move, add and remove kicks, each in its own terms", async (page) => {
  const file = OLD_RIFLE;
  const { kicks } = JSON.parse(file);
  // So slowly that no kick shows in the next shot.
  await start(page, file, { "a.rate_rpm": "20" });
  assert.match(await setting(page, "kicks").innerText(), /drawn end to end/);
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

  assert.equal((await read(page)).pellet_spread, undefined);
  await page.selectOption("#a-spread-profile", "");
  const [[right, up]] = (await read(page)).pellet_table;
  await press(page, "#a-pellet_table", "Home", "ArrowUp");
  const [first] = (await read(page)).pellet_table;
  assert.ok(first[0] === right && parseFloat(first[1]) > parseFloat(up));
  const [{ holes }] = await fired(page);
  assertNear(holes[1], 25 * Math.tan((parseFloat(first[1]) * Math.PI) / 180), 1e-5);

  await table.getByRole("button", { name: "Remove all" }).click();
  assert.deepEqual(await counts(), ["even", 9, undefined]);
  assert.deepEqual((await read(page)).pellet_spread, JSON.parse(OLD_SHOTGUN).pellet_spread);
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
  assert.match(await curve.locator("> .problem").innerText(), /Scale curve.*16/);
  await click(curve, "Remove all");
  assert.deepEqual((await read(page)).bloom, { heat_per_shot: 0.2, max_scale: 3 });
});

pageTest("a cooling curve starts from the present cooling", async (page) => {
  for (const cooling of [{ cool_half_life: "110 ms" }, { cool: "2 s" }]) {
    const bloom = { max_scale: 9, heat_per_shot: 0.2, cool_delay: 0, ...cooling };
    await start(page, { version: 2, spread: "95% within 1 deg", bloom });
    const [{ holes }] = await fired(page);
    await click(setting(page, "bloom-cooling_curve"), "Draw");
    assert.equal((await read(page)).bloom.cooling_curve.length, 2);
    (await fired(page))[0].holes.forEach((value, at) => assertNear(value, holes[at], 1e-5));
  }
});

pageTest("the pattern Table draws one, and another pattern puts it away", async (page) => {
  await start(page, OLD_SHOTGUN);
  await page.selectOption("#a-pellets-pattern", "table");
  await press(page, "#a-pellet_table", "ArrowUp");
  const tabled = await read(page);
  assert.equal(tabled.pellet_table.length, 8);
  await page.selectOption("#a-pellets-pattern", "even");
  assert.deepEqual(await read(page), JSON.parse(OLD_SHOTGUN));
  await page.selectOption("#a-pellets-pattern", "table");
  assert.deepEqual(await read(page), tabled);
});

pageTest("kicks are drawn where the shots land, and a drag moves one hole alone", async (page) => {
  const { rate, kicks, recoil } = JSON.parse(String(example("tactical-rifle.json").buffer));
  await start(
    page,
    { version: 2, rate, kicks, recoil },
    { group_shots: "17", "a.spray_shots": "17" },
  );
  const before = await holesOf(page);
  const grid = await gridOf(page, before);
  const [x, y] = grid.pixel(before[4]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 40, y + 10, { steps: 2 });
  await page.mouse.up();
  const moved = before.with(4, [before[4][0] - 40 / grid.scale, before[4][1] - 10 / grid.scale]);
  (await holesOf(page))
    .flat()
    .forEach((value, at) => assertNear(value, moved.flat()[at], 1 / grid.scale));
});

pageTest(
  "a double click adds the kick that lands a shot there, as far as a limit lets it",
  async (page) => {
    const file = {
      version: 2,
      rate: "600 rpm",
      kicks: [[0, "1 deg"]],
      recoil: { rise_half_life: "80 ms", limit_x: "0.1 deg" },
    };
    await start(page, file, { group_shots: "3", "a.spray_shots": "3" });
    const before = (await holesOf(page)).slice(0, 2);
    const grid = await gridOf(page, before);
    const [x, y] = grid.pixel(before[1]);
    // Firefox's driver sends two single clicks in place of one of these.
    await page
      .locator("#a-kicks")
      .evaluate((canvas, at) => canvas.dispatchEvent(new MouseEvent("dblclick", at)), {
        clientX: Math.round(x + 80),
        clientY: Math.round(y + 30),
      });
    const [, second, [right, up]] = await holesOf(page);
    assert.deepEqual(second, before[1]);
    assertNear(right, Math.tan((0.1 * Math.PI) / 180), 1e-6);
    assertNear(up, before[1][1] - 30 / grid.scale, 1 / grid.scale);
    assert.ok(parseFloat((await read(page)).kicks[1][0]) < 1);
  },
);

/**
 * @param {Page} page
 * @returns {Promise<number[][]>} On a wall one unit ahead.
 */
async function holesOf(page) {
  const [{ holes }] = await fired(page);
  return holes.flatMap((x, at) => (at % 3 === 0 ? [[x / 25, holes[at + 1] / 25]] : []));
}

/**
 * @param {Page} page
 * @param {number[][]} holes
 * @returns {Promise<{ scale: number, pixel: (hole: number[]) => number[] }>} Of a picture of those.
 */
async function gridOf(page, holes) {
  const canvas = page.locator("#a-kicks");
  await canvas.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await painted(page);
  const box = (await canvas.boundingBox()) ?? assert.fail();
  const {
    origin,
    scale: [scale],
  } = await page.evaluate(
    async ({ path, holes, box }) => (await import(path)).gridAround({}, holes, box),
    { path: "script/editor/list-picture.js", holes, box },
  );
  return {
    scale,
    pixel: ([x, y]) => [box.x + origin[0] + x * scale, box.y + origin[1] - y * scale],
  };
}
