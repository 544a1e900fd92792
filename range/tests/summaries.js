// A weapon's words say what it really does.

import assert from "node:assert/strict";
import { inLane } from "../page/script/settings/rules.js";
import {
  assertNear,
  enter,
  fileIn,
  linkTo,
  linkWith,
  open,
  openSections,
  pageTest,
} from "./harness.js";

/** @import { Page } from "playwright-core" */

pageTest("changes of unit keep the size and the name, and come back exactly", async (page) => {
  const file = '{ "name": "Rifle", "spread": "95% within 3.5mrad" }';
  await open(page, linkTo({ "a.file": file, distance_m: "40" }));
  const degrees = (0.0035 * 180) / Math.PI;
  const cm = 4000 * Math.tan(0.0035);
  const sizes = { deg: degrees, MOA: 60 * degrees, cm, in: cm / 2.54, mrad: 3.5 };
  for (const [unit, size] of [...Object.entries(sizes), ...Object.entries(sizes)]) {
    await page.selectOption("#a-spread-unit", unit);
    assertNear(Number(await page.inputValue("#a-spread-size")), size, size * 5e-6);
    assert.equal(await page.innerText(".scorecard.lane-a h2 :last-child"), "Rifle");
  }
  assert.equal(await fileIn(page), file);
});

pageTest("a length is measured at the target, and says where", async (page) => {
  await open(page, linkWith({ distance_m: "100", target_width_cm: "24" }));
  await enter(page, "#a-spread-share", "80%");
  await enter(page, "#a-spread-size", "12 cm");
  assert.equal(await summary(page, "Spread"), "80% within 12 cm at 100 m");
  assert.equal(await page.locator(".predicted").first().innerText(), "80.0%");

  await enter(page, "#course-distance_m", "50");
  assert.equal(await summary(page, "Spread"), "80% within 12 cm at 100 m");
  assert.match(await page.innerText("#a-spread-unit-hint"), /6 cm at the target's 50 m/);
});

pageTest("the bloom that is stated is the bloom that a spray reaches", async (page) => {
  for (const [rate_rpm, spray_shots, bloom_shots, expected, shortfall] of [
    ["600", "10", "8", "3× after 8 shots", /^$/],
    ["600", "10", "7", "3× after 7 shots", /^$/],
    ["600", "10", "1", "3× after 1 shot", /^$/],
    ["600", "5", "8", "2× after 4 shots", /widest is 2×. The rings reach 2.25×/],
    // Each shot adds 1/8 of the heat, and 1/10 goes before the next.
    ["300", "10", "8", "1.45× after 9 shots", /widest is 1.45×/],
    ["200", "10", "8", "None at 200 rpm", /widest is 1×. The rings reach 1.25×/],
    ["600", "1", "8", "None in single shots", /spray of 1 shot at/],
  ]) {
    const weapon = { bloom_scale: "3", rate_rpm, spray_shots, bloom_shots };
    await open(page, linkWith(inLane("a", /** @type {Record<string, string>} */ (weapon))));
    await openSections(page);
    assert.equal(await summary(page, "Bloom"), expected);
    const hint = await page.innerText("#a-bloom-max_scale-hint");
    assert.match(hint.replace(/^.*?full heat\./, ""), new RegExp(shortfall));
    assert.doesNotMatch(await page.innerText(".panel.lane-a"), /\b1 shots/);
    const unit = await page.innerText("#a-spray_shots-unit");
    assert.equal(unit, spray_shots === "1" ? "shot" : "shots");
  }
});

pageTest("recoil names only the kicks that there are", async (page) => {
  await open(page, linkWith({ "a.shake_deg": "0.1" }));
  assert.equal(await summary(page, "Recoil"), "0.1° shake");
  await open(page, linkWith({ "a.climb_deg": "0.3", "a.drift_deg": "-0.2" }));
  assert.equal(await summary(page, "Recoil"), "0.3° up, 0.2° left");
});

/**
 * @param {Page} page
 * @param {string} title
 * @returns {Promise<string>}
 */
function summary(page, title) {
  return page
    .locator(".panel.lane-a > details > summary", { hasText: title })
    .locator("span")
    .innerText();
}
