// A weapon that extends others: what it inherits is plain, and every edit goes to its own file.

import assert from "node:assert/strict";
import { inLane } from "../page/script/settings/rules.js";
import { enter, fileIn, fired, pageTest } from "./harness.js";
import { click, press, read, setting, start } from "./panel.js";
import { CHILD } from "./weapon-files.js";

const HEADER = JSON.parse(CHILD.file);

pageTest("an inherited value names its file, and is what the weapon has", async (page) => {
  await start(page, CHILD.file, inLane("a", CHILD));
  for (const [field, value, from] of [
    ["spread-size", "12", "From rifles.json"],
    ["rate_rpm", "900", "From rifles.json"],
    ["bloom-cool_us", "400000", "From old ü.json"],
    ["modifiers-0-blend", "100", "From rifles.json"],
    ["bloom-min_scale", "1", undefined],
  ]) {
    assert.equal(await page.inputValue(`#a-${field}`), value);
    const note = await setting(page, String(field)).locator(".from:visible").allInnerTexts();
    assert.equal(note[0], from);
  }
});

pageTest("an edit overrides one value in the child, and Inherit takes it back", async (page) => {
  await start(page, CHILD.file, inLane("a", CHILD));
  const [{ holes }] = await fired(page);
  for (const [field, typed, keys] of /** @type {[string, string, object][]} */ ([
    ["spread-share", "90", { spread: "90% within 12 cm at 50 m" }],
    ["bloom-cool_us", "300000", { bloom: { cool: "300000 us" } }],
    ["bloom-heat_per_shot", "", { bloom: { heat_per_shot: null } }],
    [
      "kicks-1-0",
      "0.2",
      {
        kicks: [
          [0, "0.3 deg"],
          ["0.2 deg", "0.4 deg"],
        ],
      },
    ],
    ["kick_noise-size", "3 mrad", { kick_noise: { gaussian: { sigma: "3 mrad" } } }],
    ["modifiers-0-changes-0-amount", "0.7", { modifiers: { crouch: { times: { spread: 0.7 } } } }],
  ])) {
    await enter(page, `#a-${field}`, typed);
    assert.deepEqual(await read(page), { ...HEADER, ...keys });
    assert.match(await setting(page, field).innerText(), /Overrides .*\.json/);
    await click(setting(page, field), "Inherit");
    assert.deepEqual((await fired(page))[0].holes, holes);
    assert.equal(await setting(page, field).getAttribute("data-origin"), "inherited");
  }
});

pageTest("a child can drop what it inherits, and answers for its slips", async (page) => {
  await start(page, CHILD.file, inLane("a", CHILD));
  await enter(page, "#a-modifiers-0-name", "kneel");
  assert.match(await page.innerText("#a-modifiers-0-name-problem"), /from rifles.json/);
  await press(page, "#a-modifiers-0-name", "Escape");

  await page.selectOption("#a-spread-profile", "");
  await click(setting(page, "kicks"), "Remove all");
  await click(page, "Empty it");
  assert.deepEqual(await read(page), {
    ...HEADER,
    spread: null,
    kicks: null,
    modifiers: { crouch: null },
  });
  await page.selectOption("#a-spread-profile", "uniform");
  await click(setting(page, "spread-profile"), "Inherit");
  await click(setting(page, "kicks"), "Inherit");
  await click(page, "Inherit it all");
  assert.equal(await fileIn(page), CHILD.file);

  await enter(page, "#a-pellets-count", "4");
  assert.match(await page.innerText(".lane-a .slip"), /share one ray/);
  await click(page.locator(".lane-a details", { hasText: "Changes by this file" }), "Add a change");
  await enter(page, "#a-changes-0-amount", "2");
  assert.deepEqual((await read(page)).times, { spread: 2 });
});
