// The chart of hit chance by distance.

import assert from "node:assert/strict";
import { inLane } from "../page/script/settings/rules.js";
import { assertNear, enter, linkWith, open, pageTest } from "./harness.js";
import { PRESETS } from "./version-1.js";

/** Where the opening weapons, uniform and Gaussian, put 95% within the target's 25 cm. */
const FITS_AT = 0.25 / Math.tan(Math.PI / 180);

pageTest("the chart reaches each weapon's even odds, however far off", async (page) => {
  await open(page, linkWith({ "b.size": "0.05" }));
  const expected = [
    FITS_AT * Math.sqrt(0.95 / 0.5),
    (0.25 / Math.tan((0.05 * Math.PI) / 180)) * Math.sqrt(Math.log(0.05) / Math.log(0.5)),
  ];
  assert.deepEqual(
    await page.locator(".even-odds").allInnerTexts(),
    expected.map((metres) => `${metres.toPrecision(3)} m`),
  );
  assert.ok(Number(await page.getAttribute("#falloff", "aria-valuemax")) > expected[1]);

  await enter(page, "#b-spread-size", "0");
  assert.equal(await page.innerText(".lane-b .even-odds"), "over 1000 km");
});

pageTest("the chart is read by pointer and by key", async (page) => {
  await open(page);
  const distances = new Set([25]);
  for (const move of [
    () => page.hover("#falloff", { position: { x: 220, y: 40 } }),
    () => page.press("#falloff", "ArrowRight"),
    () => page.press("#falloff", "ArrowRight"),
  ]) {
    await move();
    const distance = Number(/([\d.]+) m/.exec(await page.innerText("#falloff-probe"))?.[1]);
    assert.ok(!distances.has(distance));
    distances.add(distance);
    const chance = 1 - 0.05 ** ((FITS_AT / distance) ** 2);
    assertNear(parseFloat(await page.innerText(".lane-b .chance")), 100 * chance, 0.051);
  }
  await page.mouse.move(0, 0);
  assert.equal(await page.innerText("#falloff-probe"), "Hit chance at 25 m");
});

pageTest("the curve for sprays agrees with the target, at even odds too", async (page) => {
  await open(page, linkWith(inLane("a", PRESETS.Rifle)));
  const chance = await page.locator(".lane-a .chance", { hasText: "sprays" }).innerText();
  assert.equal(chance, `100.0% (sprays ${await page.innerText(".lane-a .predicted")})`);

  const evenOdds = /sprays ([\d.]+) m/.exec(await page.innerText(".lane-a .even-odds"));
  await enter(page, "#course-distance_m", evenOdds?.[1] ?? "");
  assertNear(parseFloat(await page.innerText(".lane-a .predicted")), 50, 0.3);
});

pageTest("two equal curves can both be seen", async (page) => {
  await open(page, linkWith({ "a.profile": "gaussian" }));
  const columns = await page
    .locator("#falloff")
    .evaluate((/** @type {HTMLCanvasElement} */ self) => {
      const data = self.getContext("2d")?.getImageData(0, 0, self.width, self.height).data ?? [];
      const [orange, blue] = [new Set(), new Set()];
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] > data[at + 2] + 60) orange.add((at / 4) % self.width);
        if (data[at + 2] > data[at] + 60) blue.add((at / 4) % self.width);
      }
      return [orange.size / self.width, blue.size / self.width];
    });
  for (const share of columns) assert.ok(share > 0.75, String(share));
});
