// Numbers as people type them.

import assert from "node:assert/strict";
import { VERSION_1_RULES } from "../page/script/settings/rules-version-1.js";
import { open, pageTest } from "./harness.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {Page} page
 * @param {string} text
 * @param {{ key: string, unit: string }} [field] Nothing, for a list.
 * @returns {Promise<any>} What it is read as, or else the complaint.
 */
function read(page, text, field) {
  return page.evaluate(
    async ({ folder, text, field }) => {
      const { readList, readNumber, TypingError } = await import(`${folder}/typed.js`);
      const { VERSION_1_RULES } = await import(`${folder}/rules-version-1.js`);
      try {
        if (!field) return readList(text);
        return readNumber(text, VERSION_1_RULES.get(field.key), [field.unit]);
      } catch (error) {
        if (error instanceof TypingError) return String(error);
        throw error;
      }
    },
    { folder: "script/settings", text, field },
  );
}

pageTest("a typed number gives its value", async (page) => {
  await open(page);
  for (const [key, unit, value, ...texts] of [
    ["distance_m", "m", "12.5", "12,5", " 12.5 ", "12,50 m", "1250cm", "１２．５", "+1.25e1"],
    ["distance_m", "m", "50", "50m", "50 M", "50\u00a0metres", "0,05 km", "50.", "\u200e50"],
    ["distance_m", "m", "1200.5", "1,200.5", "1.200,5", "1 200,5", "1’200.5"],
    ["distance_m", "m", "1.125", "1.125", "1,1250"],
    ["distance_m", "m", "91.44", "100 yd", "300 feet"],
    ["distance_m", "m", "1000", "1k", "1k m", "1 km"],
    ["target_width_cm", "cm", "45.72", "18 in"],
    ["a.bloom_scale", "×", "1.5", "150%"],
    ["a.rate_rpm", "rpm", "1200", "1.2k", "1,2k rpm", "20 /s"],
    ["target_width_cm", "cm", "7", "7 cm", "0.07 m", "70mm"],
    ["a.share_percent", "%", "80", "80%", "80 %", "80 percent"],
    ["a.rate_rpm", "rpm", "600", "600 rpm", "600RPM", "600/min"],
    ["a.bloom_scale", "×", "2", "2x", "2×", "x2", "2.000"],
    ["a.climb_deg", "°", "0.2", "0.2°", ",2", "0,200", "0.2 deg", "0.2º"],
    ["a.climb_deg", "°", "-0.2", "−0.2", "–0,2°", "- .2"],
    ["a.cool_ms", "ms", "10000", "10,000", "10.000", "10\u202f000 ms", "10 s"],
    ["a.cool_ms", "ms", "1125", "1.125 s", "1.125"],
    ["distance_m", "yd", "100", "100 yards", "100 yds."],
    ["a.climb_deg", "°/s", "3", "3 deg/sec", "3 degrees per second"],
    ["a.spray_shots", "shots", "1", "1 shot", "1,0"],
    ["samples", "", "100000", "100.000", "100,000", "100k", "1e5", "100_000"],
    ["samples", "", "1000000", "1.000.000", "1,000,000", "1 million"],
  ]) {
    for (const text of texts) {
      assert.deepEqual(await read(page, text, { key, unit }), { value, unit }, text);
    }
  }
});

pageTest("a doubtful or bad number gives its cause", async (page) => {
  await open(page);
  for (const [text, cause] of [
    ["1,500", '"1,500" could be 1.5 or 1500'],
    ["1.500", '"1.500" could be 1.5 or 1500'],
    ["10,000", '"10,000" could be 10 or 10000'],
    ["1,2,3", '"1,2,3" is not one number'],
    ["12 5", '"12 5" is not one number'],
    ["1.200.5", "is not one number"],
    ["50 kg", 'This is in m, so it cannot take "kg"'],
    ["50%", 'This is in m, so it cannot take "%"'],
    ["10²", 'cannot take "²"'],
    ...["", "far", "1/2", "5-10", "0x10", "1m50", "--1"].map((text) => [text, "from 1 to 2000"]),
  ]) {
    assert.ok((await read(page, text, { key: "distance_m", unit: "m" })).includes(cause), text);
  }
});

pageTest("a list may use any separator, but no comma is guessed at", async (page) => {
  await open(page);
  for (const text of ["0, 1.5, 8", "0,1.5,8", "0 1.5\t8", "0; 1,5; 8", "[0,1.5, 8,]"]) {
    assert.equal(VERSION_1_RULES.get("a.radii")?.read(await read(page, text)), "0,1.5,8", text);
  }
  assert.equal(await read(page, "0,1,5,8"), "0,1,5,8");
  for (const text of ["0, 1,5, 8", "0 1,5 8"]) {
    assert.match(await read(page, text), /"1,5" could be one number or two/);
  }
});
