// Spread and recoil against time.

import assert from "node:assert/strict";
import { inLane } from "../page/script/settings/rules.js";
import { enter, fired, linkTo, open, pageTest } from "./harness.js";
import { click, start, timeline } from "./panel.js";

/** Each shot adds half of the size, and a kick. A pause of 400 ms undoes it all. */
const file = JSON.stringify({
  spread: "95% within 1 m at 100 m",
  bloom: { max_scale: 6, heat_per_shot: 0.1, cool_delay: "150 ms", cool: "200 ms" },
  kicks: [[0, 0.002]],
  recoil: { recover_delay: "150 ms", recover: "200 ms" },
});

pageTest(
  "a spray, bursts and taps reach what the rules say, each weapon by its own trigger",
  async (page) => {
    await open(
      page,
      linkTo({
        "a.file": file,
        ...inLane("b", { file, multiplier: "0.75", recoil: "0.8", trigger: "bursts" }),
      }),
    );
    await page.click("#show-timeline");
    for (const [trigger, shotsBefore] of Object.entries({ spray: 9, bursts: 2, taps: 0 })) {
      await page.selectOption("#a-trigger", trigger);
      const [size, recoil] = [0.01 * (1 + shotsBefore / 2), 0.002 * shotsBefore];
      assert.deepEqual(await timeline(page), [
        "10 of 10",
        ...[size, recoil, recoil + 0.002].map(degrees),
      ]);
      assert.deepEqual(await timeline(page, "b"), [
        "10 of 10",
        ...[0.015, 0.0032, 0.0048].map(degrees),
      ]);
    }
    await enter(page, "#a-spray_shots", "30");
    assert.equal((await timeline(page))[0], "30 of 30");
    await enter(page, "#timeline-timeline_s", "1 s");
    assert.equal((await timeline(page))[0], "3 of 30");
  },
);

pageTest("a cue changes the stance in mid-spray, or sends an event", async (page) => {
  const modifiers = { run: { blend: "800 ms", times: { spread: 3 } } };
  const events = { hit: { kick: [0, "2 deg"] } };
  await start(page, {
    version: 2,
    rate: "600 rpm",
    spread: "95% within 1 m at 100 m",
    modifiers,
    events,
  });
  const [{ holes }] = await fired(page);
  await page.click("#show-timeline");
  await click(page, "Change stance in mid-spray");
  // The last shot comes 400 ms after the cue, and so half way through the blend.
  assert.deepEqual(await timeline(page), ["10 of 10", degrees(0.02), "0°", "0°"]);
  await enter(page, "#a-cues-0-time", "100 ms");
  assert.equal((await timeline(page))[1], degrees(0.03));

  await page.selectOption("#a-cues-0-name", "event:hit");
  await enter(page, "#a-cues-0-time", "5");
  assert.deepEqual(await timeline(page), ["10 of 10", degrees(0.01), "0°", "2°"]);
  assert.deepEqual((await fired(page))[0].holes, holes);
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
