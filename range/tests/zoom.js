// The targets' frames.

import assert from "node:assert/strict";
import { inLane } from "../page/script/settings/rules.js";
import { assertNear, linkTo, linkWith, open, pageTest, painted } from "./harness.js";
import { PRESETS } from "./version-1.js";

/** @import { Page } from "playwright-core" */

pageTest("a small group beside a large one can fill its picture", async (page) => {
  await open(page, linkWith({ "a.size": "0.1", "b.size": "3" }));
  const card = page.locator(".scorecard.lane-a");
  const blot = await holesSpan(page);
  assert.ok(blot < 0.1, String(blot));

  await card.getByRole("button", { name: "Fit" }).click();
  const fitted = await holesSpan(page);
  assert.ok(fitted > 0.55 && fitted < 0.95, String(fitted));
  assert.match(await card.locator(".zoom-note").innerText(), /^Zoom \d+×$/);
  assert.equal(await page.innerText(".lane-b .zoom-note"), "");

  await card.getByRole("button", { name: "Zoom out" }).click();
  assertNear(await holesSpan(page), fitted / 2, 0.04);
  await card.getByRole("button", { name: "Zoom in" }).click();
  assertNear(await holesSpan(page), fitted, 0.01);
  await card.getByRole("button", { name: "Reset" }).click();
  assertNear(await holesSpan(page), blot, 0.01);
});

pageTest("the frame holds still during a spray", async (page) => {
  // Sprays of one, so that a held trigger goes far beyond the group.
  const climber = { ...PRESETS.Rifle, spray_shots: "1", climb_deg: "1", recoil_limit_deg: "20" };
  await open(page, linkWith({ ...inLane("b", climber), "a.share_percent": "100" }));
  const before = await holesSpan(page);
  await page.keyboard.down("f");
  await page.locator(".lane-b .count", { hasText: /of (30[6-9]|3[1-9]\d)/ }).waitFor();
  await page.keyboard.up("f");
  await page.click("#group");
  assertNear(await holesSpan(page), before, 0.05);
});

pageTest("a hole beyond the picture is not drawn at its edge", async (page) => {
  const file = JSON.stringify({ version: 2, rate: "6000 rpm", kicks: [[0, "5 deg"]] });
  await open(page, linkTo({ "a.file": file, "a.spray_shots": "1" }));
  await page.keyboard.down("f");
  await page.locator(".lane-a .count", { hasText: /of (30[6-9]|3[1-9]\d|[4-9]\d\d)/ }).waitFor();
  await page.keyboard.up("f");
  assert.ok((await holesSpan(page)) < 0.1);
});

/**
 * @param {Page} page
 * @returns {Promise<number>} How much of the picture's height A's orange holes cover.
 */
async function holesSpan(page) {
  await painted(page);
  return page
    .locator(".lane-a .face canvas")
    .evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
      const { width, height } = canvas;
      const data = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
      const rows = [];
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] > data[at + 2] + 40) rows.push(Math.floor(at / 4 / width));
      }
      return rows.length ? (rows[rows.length - 1] - rows[0]) / height : 0;
    });
}
