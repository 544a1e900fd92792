// What fields do with typed text, good and bad.

import assert from "node:assert/strict";
import { enter, fired, linkWith, open, openSections, pageTest, type } from "./harness.js";

pageTest("each field takes its own unit, and a size takes any", async (page) => {
  await open(page);
  await openSections(page);
  for (const [field, text, value] of [
    ["#course-distance_m", "12,5m", "12.5"],
    ["#a-share_percent", "80%", "80"],
    ["#a-rate_rpm", "660 rpm", "660"],
    ["#a-pellets", "9 pellets", "9"],
    ["#a-bloom_scale", "2x", "2"],
    ["#a-drift_deg", "−0.2°", "-0.2"],
    ["#a-cool_ms", "10,000", "10000"],
    ["#a-size", "12 cm", "12"],
    ["#b-size", "3,5 mrad", "3.5"],
  ]) {
    await enter(page, field, text);
    assert.equal(await page.inputValue(field), value);
  }
  assert.equal(await page.inputValue("#a-size_unit"), "cm");
  assert.equal(await page.inputValue("#b-size_unit"), "mrad");
});

pageTest("bad input is explained at its field, and changes nothing", async (page) => {
  await open(page, linkWith({ "a.profile": "curve" }));
  const before = [page.url(), await fired(page)];
  for (const [field, text, complaint] of [
    ["#a-size", "wide", "Enter a number from 0 to below 90."],
    ["#a-size", "", "Enter a number"],
    ["#a-size", "90", "from 0 to below 90."],
    ["#a-size", "5400 MOA", "from 0 to below 5400."],
    ["#a-size", "2 in", 'This is in °, mrad, MOA or cm, so it cannot take "in".'],
    ["#a-radii", "1, 0.5", "never fall"],
    ["#a-radii", "0, 1,5, 8", "one number or two"],
    ["#b-share_percent", "100", "a Gaussian has no rim"],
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
  await enter(page, "#b-share_percent", "100%");
  await enter(page, "#b-size", "2");
  assert.equal(await page.inputValue("#b-share_percent"), "100%");
  assert.match(await page.innerText("#b-share_percent-problem"), /no rim/);

  await page.selectOption("#b-profile", "uniform");
  assert.match(await page.innerText("#b-share_percent-problem"), /Press Enter/);
  await page.press("#b-share_percent", "Enter");
  assert.equal(await page.inputValue("#b-share_percent"), "100");
  assert.equal(await page.innerText("#b-share_percent-problem"), "");
});

pageTest("a preset that replaces a refused value says so", async (page) => {
  await open(page);
  await type(page, "#a-size", "wide");
  await page.getByRole("button", { name: "Rifle" }).first().click();
  assert.equal(await page.inputValue("#a-size"), "3.5");
  assert.equal(await page.innerText("#toast"), '"wide" was not used for "Within".');
});

pageTest("a click on Copy lands, and copies what was typed or nothing", async (page) => {
  await open(page);
  const copyCode = page.getByRole("button", { name: "Copy as C++" }).first();
  await type(page, "#a-size", "much too wide");
  await copyCode.click();
  assert.match(await page.innerText("#toast"), /^Nothing was copied. Correct "Within"/);
  assert.ok(await page.isHidden("#code-dialog"));

  // The message goes, and so would move the button back up.
  await type(page, "#a-size", "2,5");
  await copyCode.click();
  assert.match(await page.inputValue("#code"), /from_degrees\(2\.5f\)/);
});

pageTest("Copy link leads to a refused value that is out of sight", async (page) => {
  await open(page);
  await page.getByText("Bloom").last().click();
  await enter(page, "#b-bloom_scale", "11");
  await page.getByText("Bloom").last().click();
  await page.click("#points-tab");
  await page.click("#copy-link");
  assert.match(await page.innerText("#toast"), /^Nothing was copied/);
  assert.ok(await page.isVisible("#b-bloom_scale:focus"));
});
