// What the weapon view shows, against closed forms and against its own shots.

import assert from "node:assert/strict";
import { inLane } from "../page/script/settings/rules.js";
import {
  assertNear,
  enter,
  fired,
  linkWith,
  open,
  openSections,
  pageTest,
  painted,
} from "./harness.js";
import { PRESETS } from "./version-1.js";

pageTest("it opens on uniform against Gaussian, with the closed forms' figures", async (page) => {
  await open(page);
  assert.deepEqual(await page.locator(".scorecard h2 :last-child").allInnerTexts(), [
    "Uniform disc",
    "Gaussian",
  ]);

  // Both put 95% within a degree, and the target's radius is 25 cm at 25 m.
  const outer = 2500 * Math.tan(Math.PI / 180);
  const area = (25 / outer) ** 2;
  const chances = [0.95 * area, 1 - 0.05 ** area].map((chance) => `${(100 * chance).toFixed(1)}%`);
  const inner = [0.5 / 0.95, Math.log(0.5) / Math.log(0.05)].map(
    (share) => outer * Math.sqrt(share),
  );
  assert.deepEqual(await page.locator(".predicted").allInnerTexts(), chances);
  assert.deepEqual(
    await page.locator(".rings").allInnerTexts(),
    inner.map((radius) => `50% in ${Number(radius.toFixed(1))} cm\n95% in ${outer.toFixed(1)} cm`),
  );
  assert.deepEqual(await page.locator(".chance").allInnerTexts(), chances);

  const inside = (await fired(page)).map(({ holes }) =>
    holes.filter((x, at) => at % 3 === 0 && Math.hypot(x, holes[at + 1]) <= 0.25),
  );
  assert.deepEqual(
    await page.locator(".count").allInnerTexts(),
    inside.map((hits) => `${hits.length} of 300 shots`),
  );
});

pageTest(
  "with bloom, recoil and pellets, the observed chance meets the predicted",
  async (page) => {
    const shotgun = { ...PRESETS.Shotgun, rate_rpm: "300", spray_shots: "4", bloom_scale: "3" };
    for (const target of ["disc", "rectangle"]) {
      const weapons = { ...inLane("a", PRESETS.Rifle), ...inLane("b", shotgun) };
      await open(page, linkWith({ ...weapons, target, group_shots: "1000" }));
      for (let group = 0; group < 4; group += 1) await page.click("#group");
      const lanes = await fired(page);

      await page.click("#clear");
      const firstShots = await page.locator(".first").allInnerTexts();
      lanes.forEach(({ tally, chances: [predicted, observed, luck] }, lane) => {
        assert.equal(tally[0], 5000);
        // Twice the margin is four deviations. A prediction from rest would miss by far more.
        assertNear(observed, predicted, 2 * luck);
        assert.ok(Math.abs(observed - parseFloat(firstShots[lane]) / 100) > 10 * luck);
      });
    }
  },
);

pageTest("each figure says which shots it is the hit chance of", async (page) => {
  const rifle = { ...PRESETS.Rifle, share_percent: "80", size: "25", size_unit: "cm" };
  await open(page, linkWith({ ...inLane("a", rifle), ...inLane("b", PRESETS.Shotgun) }));
  assert.deepEqual(await page.locator(".scorecard h3").allInnerTexts(), [
    "Hit chance at 25 m",
    "Pellet hit chance at 25 m",
  ]);
  const titles = page.locator(".scorecard.lane-a dt");
  assert.deepEqual(await titles.allInnerTexts(), ["First shot", "Sprays of 10", "Observed"]);
  assert.equal(await page.innerText(".lane-a .first"), "80.0%");
  assert.ok(parseFloat(await page.innerText(".lane-a .predicted")) < 50);

  await page.click("#single");
  assert.equal(await titles.nth(1).innerText(), "As fired");
  assert.equal(await page.innerText(".lane-a .first"), "80.0%");
});

pageTest("hits per shot tell an even shotgun from an independent one", async (page) => {
  // The target holds a quarter of the spread, and so two of eight even pellets.
  const gun = {
    share_percent: "25",
    size: "25",
    size_unit: "cm",
    pellets: "8",
    profile: "uniform",
  };
  const guns = { ...inLane("a", gun), ...inLane("b", { ...gun, pattern: "even" }) };
  await open(page, linkWith(guns));
  await page.click("#group");
  await page.click("#single");
  const [loose, even] = await fired(page);

  const counts = Array(9).fill(0);
  for (let shot = 0; shot < 601; shot += 1) {
    const holes = loose.holes.slice(24 * shot, 24 * (shot + 1));
    counts[holes.filter((isHit, at) => at % 3 === 2 && isHit).length] += 1;
  }
  assert.deepEqual(
    loose.shotHitShares,
    counts.map((count) => count / 601),
  );
  // The binomial chance of no hit, within four deviations.
  assertNear(loose.shotHitShares[0], 0.75 ** 8, 0.05);
  assert.equal(even.shotHitShares[2], 1);
  assert.deepEqual(await page.locator(".shot-hits figcaption").allInnerTexts(), [
    `Hits per shot: 0 to ${counts.findLastIndex(Boolean)} of 8`,
    "Hits per shot: always 2 of 8",
  ]);
});

pageTest("the ends of the ranges give finite figures", async (page) => {
  const none = { ...PRESETS.Gaussian, size: "0", cool_ms: "0", recover_ms: "0" };
  const wide = {
    ...PRESETS.Shotgun,
    size: "89.9",
    exponent: "4",
    share_percent: "1",
    pellets: "256",
  };
  for (const distance_m of ["1", "2000"]) {
    await open(
      page,
      linkWith({ ...inLane("a", none), ...inLane("b", wide), distance_m, group_shots: "5" }),
    );
    await page.click("#single");
    assert.ok(await page.isHidden("#notice"));
    assert.equal(await page.locator(".observed").first().innerText(), "100.0%");
    assert.doesNotMatch(await page.innerText("#targets"), /NaN|Infinity|undefined/);
  }
});

pageTest("no view is wider than a phone, a tablet or a laptop", async (page) => {
  await open(page);
  for (const width of [340, 700, 1200]) {
    await page.setViewportSize({ width, height: 700 });
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await painted(page);
      const overflow = await page
        .locator("html")
        .evaluate((all) => all.scrollWidth - all.clientWidth);
      assert.equal(overflow, 0);
    }
  }
});

pageTest(
  "on a laptop no figure is cut, and the rate, Undo and a refusal stay in sight",
  async (page) => {
    await open(page, linkWith({ "a.size": "0.1", "b.pellets": "100" }));
    for (const [width, height] of [
      [1366, 768],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      const cut = await page
        .locator(".scorecard :is(dl, dl div, dt, small)")
        .evaluateAll((all) =>
          all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
        );
      assert.deepEqual(cut, []);
    }
    for (const preset of await page.locator(".lane-b .presets button").all()) {
      await preset.click();
      const { y, height } = (await page.locator("#b-rate_rpm").boundingBox()) ?? assert.fail();
      assert.ok(y + height <= 720, await preset.innerText());
    }
    await openSections(page);
    await page.locator("#a-bloom-cool_us").evaluate((box) => box.scrollIntoView({ block: "end" }));
    await enter(page, "#a-bloom-cool_us", "soon");
    for (const selector of ["#a-bloom-cool_us-problem", "#undo"]) {
      const { y, height } = (await page.locator(selector).boundingBox()) ?? assert.fail();
      assert.ok(y >= 0 && y + height <= 720, selector);
    }
  },
);
