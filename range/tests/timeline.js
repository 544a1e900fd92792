// Spread and recoil against time.

import assert from "node:assert/strict";
import { inLane } from "../page/script/settings/rules.js";
import { enter, linkTo, open, pageTest, painted } from "./harness.js";

/** @import { Page } from "playwright-core" */

/** Each shot adds half of the size, and a kick. A pause of 400 ms undoes it all. */
const file = JSON.stringify({
  spread: "95% within 1 m at 100 m",
  bloom: { max_scale: 6, heat_per_shot: 0.1, cool_delay: "150 ms", cool: "200 ms" },
  kicks: [[0, 0.002]],
  recoil: { recover_delay: "150 ms", recover: "200 ms" },
});

pageTest("a spray, bursts and taps reach what the rules say, in each stance", async (page) => {
  await open(page, linkTo({ ...inLane("a", { file }), ...inLane("b", { file }) }));
  await page.click("#show-timeline");
  await page.click(".lane-b summary:has-text('Conditions')");
  await page.selectOption("#b-stance", "Crouching");
  assert.equal(await page.innerText(".scorecard.lane-b h3"), "Hit chance at 25 m, crouching");
  for (const [trigger, shotsBefore] of Object.entries({ spray: 9, bursts: 2, taps: 0 })) {
    for (const lane of ["a", "b"]) await page.selectOption(`#${lane}-trigger`, trigger);
    const [size, recoil] = [0.01 * (1 + shotsBefore / 2), 0.002 * shotsBefore];
    assert.deepEqual(await rows(page), [
      ["10 of 10", degrees(size), degrees(recoil)],
      ["10 of 10", degrees(0.75 * size), degrees(0.8 * recoil)],
    ]);
  }
  await enter(page, "#timeline-timeline_s", "1 s");
  assert.equal((await rows(page))[0][0], "3 of 10");
});

pageTest("Copy link leads to a refused value behind the other chart", async (page) => {
  await open(page);
  await enter(page, "#course-distance_m", "far");
  await page.click("#show-timeline");
  await page.click("#copy-link");
  assert.ok(await page.isVisible("#course-distance_m:focus"));
});

/**
 * @param {number} offset
 * @returns {string}
 */
function degrees(offset) {
  return `${Number(((Math.atan(offset) * 180) / Math.PI).toPrecision(3))}°`;
}

/**
 * @param {Page} page
 * @returns {Promise<string[][]>}
 */
async function rows(page) {
  await painted(page);
  return Promise.all(
    ["a", "b"].map((lane) => page.locator(`#timeline-rows .lane-${lane} td`).allInnerTexts()),
  );
}
