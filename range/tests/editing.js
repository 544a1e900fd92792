// An edit changes one member of the file, in the designer's own terms.

import assert from "node:assert/strict";
import {
  assertNear,
  enter,
  fileIn,
  fired,
  linkTo,
  open,
  openSections,
  pageTest,
} from "./harness.js";
import { AWKWARD, OLD_SHOTGUN } from "./weapon-files.js";

pageTest("each edit keeps the unit, the spelling and the layout", async (page) => {
  await open(page, linkTo({ "a.file": AWKWARD, group_shots: "5" }));
  await openSections(page);
  let expected = AWKWARD;
  for (const [field, shown, typed, before, after] of [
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
  ]) {
    assert.equal(await page.inputValue(`#a-${field}`), shown, field);
    await enter(page, `#a-${field}`, typed);
    assert.ok(expected.includes(before), before);
    expected = expected.replace(before, after);
    assert.equal(await fileIn(page), expected);
  }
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
