// What version 2 of the file adds: its units, its rate, its slips, and recoil that is angles.

import assert from "node:assert/strict";
import { choose, save } from "./disk.js";
import { assertNear, enter, fileIn, fired, open, openSections, pageTest } from "./harness.js";
import { assertEdits, click, read, start, timeline } from "./panel.js";
import { AWKWARD, MODERN, OLD_RIFLE } from "./weapon-files.js";

const DEGREE = Math.PI / 180;

pageTest("an edit of version 2 has units, and leaves all else alone", async (page) => {
  await start(page, MODERN);
  assert.equal(await page.innerText("[for=a-bloom-cool_half_life_us]"), "Cool: 10% left after");
  assert.equal(await page.innerText("[for=a-bloom-term_half_life_us]"), "Term decay");
  await assertEdits(page, [
    ["rate_rpm", "95.5", "80", "95.5 ms", "80 ms"],
    ["rate_rpm", "80", "12 Hz", "80 ms", "12 /s"],
    ["rate_rpm", "12", "900 rpm", "12 /s", "900 rpm"],
    ["bloom-cool_half_life_us", "0.368", "400 ms", "after 0.368 s", "after 0.4 s"],
    ["bloom-term_half_life_us", "8", "6", "8 /s", "6 /s"],
    ["bloom-shot_term", "0", "2", '"shot_term": null', '"shot_term": 2'],
    ["bloom-max_size", "1", "30 mrad", '"1 deg"', '"30 mrad"'],
    ["spread-height", "0.2", "0.25", '"0.2 deg" }', '"0.25 deg" }'],
    ["kicks-0-0", "0", "0.1", '[[0, "0.3', '[["0.1 deg", "0.3'],
    ["recoil-limit_x", "2", "3", '"limit_x": "2 deg"', '"limit_x": "3 deg"'],
    ["recoil-stays", "30", "40", "30%", "40%"],
    ["recoil-limit", "57.2958", "9", '"flip_chance": 0.2', '"flip_chance": 0.2, "limit": "9 deg"'],
  ]);
  assert.ok(await page.isDisabled('#a-spread-unit option[value=""]'));
});

pageTest("a dragged 0 gets a unit", async (page) => {
  await start(page, MODERN);
  await page.press("#a-kicks", "ArrowRight");
  assert.match(JSON.parse(await fileIn(page)).kicks[0][0], /^0\.\d+ deg$/);
});

pageTest(
  "a file's own rate times the shots, and a link's serves a file with none",
  async (page) => {
    /** @type {(file: object, rate_rpm: string) => Promise<string>} */
    const shotsInASecond = async (file, rate_rpm) => {
      await start(page, JSON.stringify(file), {
        "a.rate_rpm": rate_rpm,
        "a.spray_shots": "50",
        timeline_s: "1",
      });
      return (await timeline(page))[0];
    };
    assert.equal(await shotsInASecond({ version: 2, rate: "4 Hz" }, "600"), "5 of 50");
    assert.equal(await shotsInASecond({ version: 1 }, "600"), "11 of 50");
    await enter(page, "#a-rate_rpm", "120");
    assert.deepEqual([(await timeline(page))[0], (await read(page)).rate], ["3 of 50", "120 rpm"]);
    assert.equal(await shotsInASecond({ version: 2 }, "300"), "6 of 50");
    await enter(page, "#a-rate_rpm", "120");
    assert.deepEqual(
      [(await timeline(page))[0], JSON.parse(await fileIn(page)).rate],
      ["3 of 50", "120 rpm"],
    );
  },
);

pageTest("a slip fires, but is not saved until it is mended or meant", async (page) => {
  await open(page);
  await openSections(page);
  const notice = page.locator(".lane-a .slip");
  await enter(page, "#a-bloom-max_scale", "3");
  assert.match(await notice.innerText(), /“Max scale” gives no bloom/);
  for (const name of ["Save", "Copy as Rust"]) {
    await page.getByRole("button", { name }).first().click();
    assert.match(
      await page.innerText("#toast"),
      name === "Save" ? /^Nothing was saved/ : /^Nothing was copied/,
    );
  }
  await enter(page, "#a-bloom-heat_per_shot", "20%");
  assert.ok(await notice.isHidden());

  await enter(page, "#a-pellets-count", "8");
  assert.equal((await fired(page))[0].tally[1], 8 * 300);
  await notice.getByRole("button", { name: "It is meant" }).click();
  assert.ok(await notice.isHidden());
  assert.deepEqual(JSON.parse(String((await save(page)).buffer)).allow, ["pellets.count"]);
});

pageTest("recoil is drawn and measured where the shots land", async (page) => {
  // The second shot is 30 degrees right and 40 up. In the plane's terms it would be far off that.
  const kicks = [["30 deg", "40 deg"]];
  const spot = [Math.tan(30 * DEGREE), Math.tan(40 * DEGREE) / Math.cos(30 * DEGREE)];
  const degrees = Math.atan(Math.hypot(...spot)) / DEGREE;
  for (const stays of [0, 1]) {
    const file = JSON.stringify({ version: 2, rate: "600 rpm", kicks, recoil: { stays } });
    await start(page, file, { group_shots: "4", "a.spray_shots": "2" });
    const { holes, bounds } = await page.evaluate(async (path) => {
      const { holes, bounds } = (await import(path)).lanes[0];
      return { holes, bounds };
    }, "script/main.js");
    assert.deepEqual(holes.slice(6), holes.slice(0, 6));
    [holes[3], holes[4], bounds.right, bounds.top].forEach((metres, at) =>
      assertNear(metres, 25 * spot[at % 2], 1e-3),
    );
    assert.equal((await timeline(page))[2], `${degrees.toFixed(1)}°`);
    assert.match(await page.innerText(".panel.lane-a"), /40° up, 30° right/);
    assert.deepEqual((await fired(page))[0].chances.slice(0, 2), [0.5, 0.5]);
  }
});

pageTest("a shot that recoil has turned away from the wall is a miss", async (page) => {
  const file = {
    version: 2,
    rate: "600 rpm",
    kicks: [["180 deg", 0]],
    recoil: { limit: "180 deg" },
  };
  await start(page, JSON.stringify(file), { group_shots: "2" });
  assert.deepEqual((await fired(page))[0].tally.slice(0, 3), [2, 2, 1]);
});

pageTest("kicks that stay, and pellets that multiply, hit as often as predicted", async (page) => {
  await start(page, MODERN, { group_shots: "1000", target_width_cm: "120" });
  const [
    {
      chances: [predicted, observed, luck],
      shotHitShares,
    },
  ] = await fired(page);
  assertNear(observed, predicted, 2 * luck);
  assert.ok(predicted > 10 * luck);
  assert.equal(shotHitShares.length, 4);
});

pageTest("the words say what else a file does", async (page) => {
  await start(page, MODERN.replace('"game"', '"times": { "pellet_spread": 2 }, $&'), {
    "a.multiplier": "0.75",
    "a.recoil": "0.8",
    "a.recovery": "1.2",
  });
  const text = await page.innerText(".panel.lane-a");
  for (const words of [
    /crouch × 0\.8, up and down/,
    /Send land/,
    /This file × 2/,
    /95% in [\d.]+° after 6 shots/,
  ]) {
    assert.match(text, words);
  }
  assert.match(await page.innerText(".scorecard.lane-a h3"), /under conditions$/);
});

pageTest("version 1 is offered nothing that needs version 2", async (page) => {
  await start(page, "{}");
  for (const id of ["bloom-max_size", "recoil_angles", "recoil-stays"]) {
    assert.deepEqual(
      [await page.isVisible(`#a-${id}`), await page.isVisible(`#b-${id}`)],
      [false, true],
    );
  }
  assert.ok(await page.isDisabled('#a-spread-profile option[value="box"]'));
});

pageTest("each way to give a square, or a noise of angles, keeps its size", async (page) => {
  const kick_noise = { box: { half_width: "20 deg", half_height: "10 deg" } };
  await start(page, JSON.stringify({ version: 2, kick_noise }), { group_shots: "2" });
  const [{ directions }] = await fired(page);
  for (const way of ["half", "full", "holds", "width"]) {
    await page.selectOption("#a-kick_noise-way", way);
    assert.equal(await page.inputValue("#a-kick_noise-way"), way);
    (await fired(page))[0].directions.forEach((value, at) =>
      assertNear(value, directions[at], 1e-5),
    );
  }
});

pageTest("an upgrade keeps the shots, and puts their rate in the file", async (page) => {
  const slow = '{ "kicks": [[0, 0.01]], "bloom": { "max_scale": 3, "heat_per_shot": 0.5 } }';
  for (const [file, rate] of [
    [OLD_RIFLE, "600"],
    [AWKWARD, "750"],
    [slow, "300"],
    ['{ "recoil": { "limit": 0.3 } }', "600"],
  ]) {
    await start(page, file, { "a.rate_rpm": rate });
    const [{ directions }] = await fired(page);
    await click(page, "Upgrade");
    const upgraded = JSON.parse((await fileIn(page)).trim());
    assert.deepEqual([upgraded.version, upgraded.rate], [2, `${rate} rpm`]);
    assert.deepEqual((await fired(page))[0].directions, directions);
    assert.ok(await page.isHidden(".lane-a .file-note"));
  }
});

pageTest("a weapon keeps nothing of the last one's rate or stance", async (page) => {
  await start(page, "{}", { "a.rate_rpm": "8", "a.multiplier": "2" });
  await choose(page, { name: "rifle.json", buffer: Buffer.from(OLD_RIFLE) });
  assert.deepEqual(
    [await page.inputValue("#a-rate_rpm"), await page.inputValue("#a-multiplier")],
    ["600", "1"],
  );
});
