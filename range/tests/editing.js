// An edit changes one member of the file, in the designer's own terms.

import assert from "node:assert/strict";
import { example } from "./disk.js";
import {
  assertNear,
  enter,
  fileIn,
  fired,
  linkTo,
  open,
  openSections,
  pageTest,
  type,
} from "./harness.js";
import { assertEdits, click, read, setting, start } from "./panel.js";
import { AWKWARD, OLD_SHOTGUN } from "./weapon-files.js";

pageTest("each edit keeps the unit, the spelling and the layout", async (page) => {
  await start(page, AWKWARD);
  await assertEdits(page, [
    ["spread-size", "4.5", "5", "4.5in", "5in"],
    ["spread-share", "80", "90%", '"80 %', '"90 %'],
    ["spread-at", "55", "60", "at 55", "at 60"],
    ["bloom-max_scale", "250", "300", "250%", "300%"],
    ["bloom-heat_per_shot", "0.2", "25%", "0.20", '"25%"'],
    ["bloom-cool_us", "400000", "0,5 s", "400000", "500000"],
    ["bloom-cool_delay_us", "0", "80", '"cool_delay":0', '"cool_delay":"80 ms"'],
    ["bloom-exact_after_us", "0", "1 s", '"80 ms"', '"80 ms","exact_after":"1000 ms"'],
    ["bloom-exact_after_us", "1000", "", ',"exact_after":"1000 ms"', ""],
    ["kicks-0-0", "-0.1", "−0,2", "−0.1°", "-0.2°"],
    ["kicks-0-1", "3", "4", "3 cm", "4 cm"],
    ["kicks-1-0", "350", "355", "350 D", "355 D"],
    ["kicks-1-1", "0.01", "12 cm at 50 m", "1e-2", '"12 cm at 50 m"'],
    ["recoil-recover_us", "0.3", "450 ms", "0.3 sec", "0.45 sec"],
    ["recoil-recover_speed", "30", "40°/s", "30 deg/s", "40 deg/s"],
    ["recoil-limit", "45", "3", '"40 deg/s"', '"40 deg/s", "limit": "3 deg"'],
  ]);
});

pageTest("every setting in the library's table has a control that changes it", async (page) => {
  await open(page, linkTo({ "a.file": "{}", group_shots: "1" }));
  await openSections(page);
  /** @type {{ name: string, key: string, kind: string }[]} */
  const settings = await page.evaluate(
    async (path) => (await import(path)).SETTINGS,
    "script/file/table.js",
  );
  assert.ok(settings.length >= 44);
  const hash = () => page.textContent("#a-name-hint");
  for (const { name, kind } of settings) {
    // Each is set by itself, but for what a term, a loop of kicks and a size of bloom need.
    const size = /size_per_shot|cool_speed|floor/.test(name) ? { max_size: "3 deg" } : {};
    const kicks = ["1 deg", "2 deg", "3 deg"].map((up) => [0, up]);
    const bloom = { term_half_life: "1 s", ...size };
    const base = JSON.stringify({ version: 2, recoil_angles: false, bloom, kicks });
    if ((await fileIn(page)) !== base)
      await open(page, linkTo({ "a.file": base, group_shots: "1" }));
    const before = await hash();
    const id = name === "rate" ? "#a-rate_rpm" : `#a-${name.replace(".", "-")}`;
    if (kind === "Spread") await page.selectOption(`${id}-profile`, "power");
    else if (kind === "Flag" || kind === "Pattern") await page.selectOption(id, { index: 1 });
    else if (kind === "Number" || kind === "Whole") {
      await enter(page, id, kind === "Whole" || name.includes("max") ? "2" : "0.5");
    } else await page.locator(`.list:has(${id}) > header button`).press("Enter");
    assert.notEqual(await hash(), before, name);
    await page.keyboard.press("Control+z");
    assert.equal(await fileIn(page), base, name);
  }
});

pageTest("each way to give a size keeps the spread", async (page) => {
  const file = '{ "spread": { "capped": { "sigma": "2 deg", "max_sigmas": 2, "aspect": 0.5 } } }';
  await open(page, linkTo({ "a.file": file, group_shots: "5" }));
  await openSections(page);
  const [{ holes }] = await fired(page);
  for (const way of ["half", "full", "width", "holds", "round"]) {
    await page.selectOption("#a-spread-way", way);
    assert.equal(await page.inputValue("#a-spread-way"), way);
    (await fired(page))[0].holes.forEach((value, at) => assertNear(value, holes[at], 1e-4));
  }
});

pageTest("a new profile keeps the size as it is written, where it can", async (page) => {
  await open(page, linkTo({ "a.file": OLD_SHOTGUN, group_shots: "1" }));
  const holds = "90% within 20 cm at 20 m";
  for (const [name, profile, keys] of /** @type {[string, string, object][]} */ ([
    ["spread", "capped", { holds, max_sigmas: 2.5 }],
    ["spread", "curve", { holds, radii: [0, 0.15, 0.3, 0.5, 1] }],
    ["spread", "uniform", { holds }],
    ["pellet_spread", "power", { full_angle: "7 deg", exponent: 1 }],
    // The radius with 95% is 0.95 of the rim's, at this exponent: atan(0.95 tan(3.5 deg)).
    ["pellet_spread", "gaussian", { holds: "95% within 3.3254 deg" }],
  ])) {
    await page.selectOption(`#a-${name}-profile`, profile);
    assert.deepEqual(JSON.parse(await fileIn(page))[name], { [profile]: keys });
  }
  await page.selectOption("#a-spread-profile", "");
  assert.ok(!("spread" in JSON.parse(await fileIn(page))));
});

pageTest("a name is text, and leaves the hash alone", async (page) => {
  await open(page);
  await openSections(page);
  const hash = await page.innerText("#a-name-hint");
  await page.focus("#a-name");
  await page.keyboard.type('f, "2"\\');
  await page.keyboard.press("Enter");
  assert.equal(JSON.parse(await fileIn(page)).name, 'f, "2"\\');
  assert.equal(await page.innerText("#a-name-hint"), hash);
});

pageTest("undo in a box of words takes the file back with it", async (page) => {
  await start(page, { version: 2, name: "Old" });
  await type(page, "#a-name", "New");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+z");
  assert.deepEqual([await page.inputValue("#a-name"), (await read(page)).name], ["Old", "Old"]);
});

pageTest("a menu that is changed and changed back leaves the value as it was", async (page) => {
  const spread = { capped: { half_angle: "3 deg", max_sigmas: 3 } };
  await start(page, { version: 2, spread, pellet_spread: "80% within 12 cm at 50 m" });
  const before = await read(page);
  for (const profile of ["gaussian", "", "gaussian", "capped"])
    await page.selectOption("#a-spread-profile", profile);
  for (const unit of ["deg", "in", "cm"]) await page.selectOption("#a-pellet_spread-unit", unit);
  assert.deepEqual(await read(page), before);

  await page.selectOption("#a-pellet_spread-profile", "");
  await page.selectOption("#a-pellet_spread-profile", "uniform");
  assert.deepEqual((await read(page)).pellet_spread, { uniform: { holds: before.pellet_spread } });
});

pageTest("Escape cancels the drag of a slider", async (page) => {
  await open(page);
  const before = await fileIn(page);
  const { x, y, width } =
    (await page.getByLabel("Within slider").first().boundingBox()) ?? assert.fail();
  await page.mouse.move(x + 5, y + 12);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 12);
  assert.notEqual(await fileIn(page), before);
  await page.keyboard.press("Escape");
  await page.mouse.move(x + width - 9, y + 12);
  await page.mouse.up();
  assert.equal(await fileIn(page), before);
});

pageTest("a setting takes the place of its rivals, and gives it back", async (page) => {
  const bloom = { max_scale: 4, heat_per_shot: 0.1, cool: "0.8 s" };
  await start(page, { version: 2, bloom });
  await enter(page, "#a-bloom-cool_half_life_us", "100");
  assert.equal((await read(page)).bloom.cool, undefined);
  assert.ok(await page.isDisabled("#a-bloom-cool_us"));
  assert.match(
    await setting(page, "bloom-cool_us").innerText(),
    /while “Cool half life” takes its place/,
  );
  await enter(page, "#a-bloom-cool_half_life_us", "");
  assert.deepEqual((await read(page)).bloom, bloom);
});

pageTest(
  "a setting that looks idle changes no shot, and one that looks live does",
  async (page) => {
    await start(page, String(example("tactical-rifle.json").buffer), { "a.spray_shots": "5" });
    const looks = (/** @type {string} */ field) => setting(page, field).getAttribute("class");
    for (const field of [
      "bloom-max_scale",
      "bloom-cool_us",
      "recoil-recover_us",
      "bloom-exact_max_multiplier",
    ]) {
      assert.match((await looks(field)) ?? "", /idle/, field);
    }
    assert.ok(await page.isDisabled("#a-recoil-recover_us"));
    assert.ok(
      await setting(page, "bloom-cooling_curve").getByText("Draw", { exact: true }).isDisabled(),
    );
    const [{ directions }] = await fired(page);
    await enter(page, "#a-bloom-exact_max_multiplier", "0.5");
    assert.deepEqual((await fired(page))[0].directions, directions);
    assert.equal(await looks("recoil-recover_speed"), "setting");
    await enter(page, "#a-recoil-recover_speed", "100");
    assert.notDeepEqual((await fired(page))[0].directions, directions);
  },
);

pageTest("a dead end has a next step, in the page's own words and units", async (page) => {
  await start(page, { version: 2, spread: "95% within 1 deg", kicks: [[0, "1 deg"]] });
  assert.match(await page.innerText("#a-spread-aspect-hint"), /within a circle/);
  for (const [field, typed, complaint] of [
    ["recoil-limit", "200", /^“Limit” is "200 deg", but must be above 0, and at most 180°\.$/],
    ["recoil-stays", "2", /^“Stays” is 2, but must be from 0 to 1\.$/],
    ["kicks-0-1", "190", /from -180° to 180°\.$/],
  ]) {
    await enter(page, `#a-${field}`, String(typed));
    assert.match(await page.innerText(`#a-${field}-problem`), new RegExp(complaint));
    await page.keyboard.press("Escape");
  }
  await enter(page, "#a-bloom-max_scale", "3");
  assert.match(await page.innerText("#a-bloom-max_scale-hint"), /until you set Heat per shot/);
  assert.match(await page.innerText(".panel.lane-a"), /None: shots add no heat/);
});

pageTest("the notes and the game's data are edited as text", async (page) => {
  await start(page, { version: 2, notes: ["One", "Two"], game: { damage: 3 } });
  assert.equal(await page.inputValue("#a-notes"), "One\nTwo");
  for (const [field, text] of [
    ["notes", 'A "b"\nc'],
    ["game", '{ "damage": 4 }'],
    ["game", '{}, "rate": "5 rpm"'],
  ]) {
    await type(page, `#a-${field}`, text);
    await page.locator(`#a-${field}`).blur();
  }
  assert.deepEqual(await read(page), { version: 2, notes: ['A "b"', "c"], game: { damage: 4 } });
  assert.equal(await page.getAttribute("#a-game", "aria-invalid"), "true");
  await click(page, "Undo");
  assert.equal((await read(page)).game.damage, 3);
});
