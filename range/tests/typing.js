// What fields do with typed text, good and bad.

import assert from "node:assert/strict";
import { enter, fired, linkWith, open, openSections, pageTest, type } from "./harness.js";

pageTest("each field takes its own unit, and a size takes any", async (page) => {
  await open(page);
  await openSections(page);
  for (const [field, text, value] of [
    ["#course-distance_m", "12,5m", "12.5"],
    ["#a-spread-share", "80%", "80"],
    ["#a-rate_rpm", "660 rpm", "660"],
    ["#a-pellets-count", "9 pellets", "9"],
    ["#a-bloom-max_scale", "2x", "2"],
    ["#b-recoil-limit", "2,5°", "2.5"],
    ["#b-flat", "−0.002", "-0.002"],
    ["#b-bloom-cool_us", "1,5 s", "1500"],
    ["#a-bloom-cool_us", "10,000", "10000"],
    ["#a-spread-size", "12 cm", "12"],
    ["#b-spread-size", "3,5 mrad", "3.5"],
  ]) {
    await enter(page, field, text);
    assert.equal(await page.inputValue(field), value);
  }
  assert.equal(await page.inputValue("#a-spread-unit"), "cm");
  assert.equal(await page.inputValue("#b-spread-unit"), "mrad");
});

pageTest("bad input is explained at its field, and changes nothing", async (page) => {
  await open(page, linkWith({ "a.profile": "curve" }));
  const before = [page.url(), await fired(page)];
  for (const [field, text, complaint] of [
    ["#a-spread-size", "wide", "Enter a number."],
    ["#a-spread-size", "", "Enter a number"],
    ["#a-spread-size", "90", "below 90 deg"],
    ["#a-spread-size", "5400 MOA", "below 90 deg"],
    ["#a-spread-size", "2 kg", 'ft or yd, so it cannot take "kg".'],
    ["#a-spread-radii", "1, 0.5", "never fall"],
    ["#a-spread-radii", "0, 1,5, 8", "one number or two"],
    ["#b-spread-share", "100", "an uncapped Gaussian never reaches"],
    ["#course-distance_m", "-1", "from 1 to 2000"],
    ["#course-group_shots", "2.5", "a whole number"],
  ]) {
    const good = await page.inputValue(field);
    await enter(page, field, text);
    assert.ok((await page.innerText(`${field}-problem`)).includes(complaint), complaint);
    assert.equal(await page.getAttribute(field, "aria-invalid"), "true");
    assert.deepEqual([page.url(), await fired(page)], before);

    await page.press(field, "Escape");
    assert.equal(await page.inputValue(field), good);
    assert.equal(await page.innerText(`${field}-problem`), "");
  }
});

pageTest("a refused value stays while other fields change, until it can be used", async (page) => {
  await open(page);
  await enter(page, "#b-spread-share", "100%");
  await enter(page, "#b-spread-size", "2");
  assert.equal(await page.inputValue("#b-spread-share"), "100%");
  assert.match(await page.innerText("#b-spread-share-problem"), /never reaches/);

  await page.selectOption("#b-spread-profile", "uniform");
  assert.match(await page.innerText("#b-spread-share-problem"), /Press Enter/);
  await page.press("#b-spread-share", "Enter");
  assert.equal(await page.inputValue("#b-spread-share"), "100");
  assert.equal(await page.innerText("#b-spread-share-problem"), "");
});

pageTest("a preset that replaces a refused value says so", async (page) => {
  await open(page);
  await type(page, "#a-spread-size", "wide");
  await page.getByRole("button", { name: "Tactical rifle" }).first().click();
  assert.match(await page.inputValue("#a-spread-size"), /^[\d.]+$/);
  assert.equal(await page.innerText("#toast"), '"wide" was not used for "Within".');
});

pageTest("a click on Copy lands, and copies what was typed or nothing", async (page) => {
  await open(page);
  const copyCode = page.getByRole("button", { name: "Copy as C++" }).first();
  await type(page, "#a-spread-size", "much too wide");
  await copyCode.click();
  assert.match(await page.innerText("#toast"), /^Nothing was copied. Correct "Within"/);
  assert.ok(await page.isHidden("#code-dialog"));

  // The message goes, and so would move the button back up.
  await type(page, "#a-spread-size", "2,5");
  await copyCode.click();
  assert.match(await page.inputValue("#code"), /"95% within 2\.5 deg"/);
});

pageTest("Copy link leads to a refused value that is out of sight", async (page) => {
  await open(page);
  await page.locator(".lane-b summary", { hasText: "Bloom" }).click();
  await enter(page, "#b-bloom-max_scale", "1001");
  await page.locator(".lane-b summary", { hasText: "Bloom" }).click();
  await page.click("#points-tab");
  await page.click("#copy-link");
  assert.match(await page.innerText("#toast"), /^Nothing was copied/);
  assert.ok(await page.isVisible("#b-bloom-max_scale:focus"));
});
