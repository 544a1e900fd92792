// Numbers as people type them, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { VERSION_1_RULES } from "../page/script/settings/rules-version-1.js";
import { readList, readNumber, TypingError } from "../page/script/settings/typed.js";

const ruleOf = (/** @type {string} */ key) => VERSION_1_RULES.get(key) ?? assert.fail(key);

test("a typed number gives its value", () => {
  for (const [key, unit, value, ...texts] of [
    ["distance_m", "m", "12.5", "12,5", " 12.5 ", "12,50 m", "1250cm", "１２．５", "+1.25e1"],
    ["distance_m", "m", "50", "50m", "50 M", "50\u00a0metres", "0,05 km", "50.", "\u200e50"],
    ["distance_m", "m", "1200.5", "1,200.5", "1.200,5", "1 200,5", "1’200.5"],
    ["distance_m", "m", "1.125", "1.125", "1,1250"],
    ["target_width_cm", "cm", "7", "7 cm", "0.07 m", "70mm"],
    ["a.share_percent", "%", "80", "80%", "80 %", "80 percent"],
    ["a.rate_rpm", "rpm", "600", "600 rpm", "600RPM", "600/min"],
    ["a.bloom_scale", "×", "2", "2x", "2×", "x2", "2.000"],
    ["a.climb_deg", "°", "0.2", "0.2°", ",2", "0,200", "0.2 deg", "0.2º"],
    ["a.climb_deg", "°", "-0.2", "−0.2", "–0,2°", "- .2"],
    ["a.cool_ms", "ms", "10000", "10,000", "10.000", "10\u202f000 ms", "10 s"],
    ["a.cool_ms", "ms", "1125", "1.125 s", "1.125"],
    ["a.spray_shots", "shots", "1", "1 shot", "1,0"],
    ["samples", "", "100000", "100.000", "100,000", "100k", "1e5", "100_000"],
    ["samples", "", "1000000", "1.000.000", "1,000,000", "1 million"],
  ]) {
    for (const text of texts) {
      assert.deepEqual(readNumber(text, ruleOf(key), [unit]), { value, unit }, text);
    }
  }
});

test("a doubtful or bad number gives its cause", () => {
  for (const [text, cause] of [
    ["1,500", '"1,500" could be 1.5 or 1500'],
    ["1.500", '"1.500" could be 1.5 or 1500'],
    ["10,000", '"10,000" could be 10 or 10000'],
    ["1,2,3", '"1,2,3" is not one number'],
    ["12 5", '"12 5" is not one number'],
    ["1.200.5", "is not one number"],
    ["50 yd", 'This is in m, so it cannot take "yd"'],
    ["50%", 'This is in m, so it cannot take "%"'],
    ["10²", 'cannot take "²"'],
    ...["", "far", "1/2", "5-10", "0x10", "1m50", "--1"].map((text) => [text, "from 1 to 2000"]),
  ]) {
    assert.throws(
      () => readNumber(text, ruleOf("distance_m"), ["m"]),
      (error) => error instanceof TypingError && error.message.includes(cause),
      text,
    );
  }
});

test("a list may use any separator, but no comma is guessed at", () => {
  for (const text of ["0, 1.5, 8", "0,1.5,8", "0 1.5\t8", "0; 1,5; 8", "[0,1.5, 8,]"]) {
    assert.equal(ruleOf("a.radii").read(readList(text)), "0,1.5,8", text);
  }
  assert.equal(readList("0,1,5,8"), "0,1,5,8");
  for (const text of ["0, 1,5, 8", "0 1,5 8"]) {
    assert.throws(() => readList(text), /"1,5" could be one number or two/);
  }
});
