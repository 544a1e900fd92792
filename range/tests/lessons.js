// The directions, and the points and vectors.

import assert from "node:assert/strict";
import { test } from "node:test";
import { METHODS } from "../page/script/directions/methods.js";
import { verdict } from "../page/script/directions/verdict.js";
import { assertNear, linkWith, open, pageTest, painted } from "./harness.js";

/** @import { Page } from "playwright-core" */

pageTest("only the wrong method leans toward the diagonals", async (page) => {
  await open(page, linkWith({ view: "directions" }));
  const [wrong, ...fair] = (await page.locator(".diagonal strong").allInnerTexts()).map(parseFloat);
  // Four deviations of 100,000 samples, and the rounding.
  const tolerance = 0.7;
  assertNear(wrong, 100 * (1 - Math.tan(Math.PI / 8)), tolerance);
  assert.equal(fair.length, 4);
  for (const share of fair) assertNear(share, 50, tolerance);
});

pageTest("the bias is in the pixels of the scatter and the histogram", async (page) => {
  await open(page, linkWith({ view: "directions" }));
  // The ink at a diagonal, over the ink at an axis.
  const ratios = await page.locator(".method canvas").evaluateAll((canvases) =>
    /** @type {HTMLCanvasElement[]} */ (canvases).map((canvas) => {
      /** @type {(...shares: number[]) => number} */
      const ink = (left, top, width, height) => {
        const [x, y] = [canvas.width, canvas.height];
        const image = canvas
          .getContext("2d")
          ?.getImageData(left * x, top * y, width * x, height * y);
        return image?.data.reduce((sum, byte, at) => (at % 4 === 3 ? sum + byte : sum), 0) ?? NaN;
      };
      const axis = 26 / canvas.width;
      /** @type {(turns: number) => number} */
      const bars = (turns) => ink(axis + turns * (1 - axis), 0, (1 - axis) / 12, 0.8);
      return canvas.matches(".scatter")
        ? ink(0.7, 0.7, 0.12, 0.12) / ink(0.8, 0.44, 0.12, 0.12)
        : bars(1 / 12) / bars(5 / 24);
    }),
  );
  assert.equal(ratios.length, 10);
  for (const ratio of ratios.slice(0, 2)) assert.ok(ratio > 1.4, String(ratio));
  for (const ratio of ratios.slice(2)) assertNear(ratio, 1, 0.25);
});

pageTest("each method shows its time and its draws, and the fastest is named", async (page) => {
  await open(page, linkWith({ view: "directions" }));
  await page.getByText("the fastest fair").waitFor();
  for (const time of await page.locator(".time").allInnerTexts()) assert.match(time, /^[\d.]+ ns$/);
  assert.match(await page.innerText(".timing"), /WebAssembly on this device/);

  const draws = (await page.locator(".draws").allInnerTexts()).map(parseFloat);
  assert.deepEqual(draws.slice(0, 3), [2, 1, 1]);
  // Four deviations, and the rounding.
  for (const each of draws.slice(3)) assertNear(each, 4 / Math.PI, 0.013);
});

test("the verdict leaves out the biased method, and does not split a tie", () => {
  assert.match(verdict(METHODS, [1, 9, 20, 8, 5]), /^Von Neumann is the fastest/);
  assert.match(verdict(METHODS, [1, 5.2, 20, 8, 5]), /^Scattershot and Von Neumann tie/);
});

pageTest("luck is stated, and the histograms share a scale", async (page) => {
  for (const samples of [100, 100_000]) {
    await open(page, linkWith({ view: "directions", samples: String(samples) }));
    const luck = (100 * 3.29 * 0.5) / Math.sqrt(samples);
    const text = await page.innerText("#luck");
    assert.ok(text.includes(`±${luck.toFixed(2)}%`), text);
    assert.equal(
      text.includes("too few to be sure of telling 50% from the square's 58.6%"),
      samples === 100,
    );

    for (const figure of await page.locator(".diagonal").allInnerTexts()) {
      const excess = Math.abs(parseFloat(figure) - 50) - Number(luck.toFixed(2));
      assert.equal(figure.includes("beyond luck"), excess > 0.005);
    }
    const scales = await page
      .locator(".histogram")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    assert.equal(new Set(scales).size, 1);
  }
});

pageTest("at seed 9, only the biased method is beyond luck", async (page) => {
  await open(page, linkWith({ view: "directions", seed: "9" }));
  const verdicts = await page.locator(".luck").allInnerTexts();
  assert.deepEqual(
    verdicts.map((text) => text.split(" ")[0]),
    ["beyond", "within", "within", "within", "within"],
  );
});

pageTest("the displacement holds still while the sum wanders", async (page) => {
  await open(page, linkWith({ view: "points" }));
  assert.deepEqual(await readings(page), ["(5.00, −2.50)", "(7.00, 6.50)"]);
  await page.getByRole("button", { name: "Origin" }).press("Shift+ArrowRight");
  assert.deepEqual(await readings(page), ["(5.00, −2.50)", "(5.00, 6.50)"]);
  await page.getByLabel("Origin y slider").press("ArrowRight");
  assert.deepEqual(await readings(page), ["(5.00, −2.50)", "(5.00, 6.00)"]);
  await page.getByRole("button", { name: "Place Q" }).press("ArrowUp");
  assert.deepEqual(await readings(page), ["(5.00, −2.25)", "(5.00, 6.25)"]);
});

pageTest("a place follows the pointer, and stops at the board's edge", async (page) => {
  await open(page, linkWith({ view: "points" }));
  await page.getByRole("button", { name: "Place P" }).hover();
  await page.mouse.down();
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await page.mouse.move(500, 500);
  assert.equal((await readings(page))[0], "(11.00, −6.00)");
});

pageTest("handles at one place can each be grabbed", async (page) => {
  const corner = { p_x: "9", p_y: "-5", q_x: "9", q_y: "-5", origin_x: "9", origin_y: "-5" };
  for (const [name, moved] of [
    ["Place P", ["(-18.00, 10.00)", "(0.00, 0.00)"]],
    ["Place Q", ["(0.00, 0.00)", "(-18.00, 10.00)"]],
    ["Origin", ["(18.00, -10.00)", "(18.00, -10.00)"]],
  ]) {
    await open(page, linkWith({ view: "points", ...corner }));
    await page.getByRole("button", { name: String(name) }).hover();
    await page.mouse.down();
    await page.mouse.move(0, 0);
    await page.mouse.up();
    const texts = await page.locator("#reading-p, #reading-q").allInnerTexts();
    assert.deepEqual(
      texts.map((text) => text.replaceAll("−", "-")),
      moved,
    );
  }
});

pageTest("a handle that stands aside moves its place by as much as the pointer", async (page) => {
  await open(page, linkWith({ view: "points", p_x: "0", p_y: "0", q_x: "0", q_y: "0" }));
  const handle = page.getByRole("button", { name: "Place Q" });
  const { x = 0, y = 0 } = (await handle.boundingBox()) ?? {};
  const unit = ((await page.locator("#board").boundingBox())?.width ?? 0) / 20;
  await page.mouse.move(x + 8, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + 8, y + 8 - 2 * unit, { steps: 3 });
  await painted(page);
  assert.match((await readings(page))[0], /^\(0.00, (2.0[012]|1.9[89])\)$/);
  assertNear((await handle.boundingBox())?.x ?? 0, x, 1);
  await page.mouse.up();
});

pageTest("on a phone, no label is covered or cut", async (page) => {
  await page.setViewportSize({ width: 360, height: 660 });
  await open(page, linkWith({ view: "points" }));
  const drawn = await page
    .locator("#board-canvas")
    .evaluateHandle((/** @type {HTMLCanvasElement} */ canvas) => {
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      /** @type {Map<string, DOMRect>} */
      const labels = new Map();
      const { scale } = context;
      context.scale = (x, y) => (labels.clear(), scale.call(context, x, y));
      context.fillText = (text, x, y) => {
        const [{ width }, { left, top }] = [
          context.measureText(text),
          canvas.getBoundingClientRect(),
        ];
        labels.set(text, new DOMRect(left + x - width / 2, top + y - 6, width, 12));
      };
      return labels;
    });
  const keys = ["p_x", "p_y", "q_x", "q_y", "origin_x", "origin_y"];
  for (const places of [
    "-3 1.5 2 -1 -9 -5",
    "-3 1.5 2 -1 9 5",
    "-9 5 -9 -5 0 0",
    "9 5 6 5 8 4",
    "0 0 2 0 1 1",
    "0 -1 0 2 -2 0.5",
  ]) {
    const changes = Object.fromEntries(places.split(" ").map((value, at) => [keys[at], value]));
    await open(page, linkWith({ view: "points", group_shots: "1", ...changes }));
    const faults = await drawn.evaluate((labels) => {
      const [board, ...handles] = [...document.querySelectorAll("#board, .handle")].map((it) =>
        it.getBoundingClientRect(),
      );
      const bad = [...labels].filter(([, box]) => {
        const isCut =
          box.left < board.left ||
          box.right > board.right ||
          box.top < board.top ||
          box.bottom > board.bottom;
        const meets = (/** @type {DOMRect} */ it) =>
          it !== box &&
          it.left < box.right &&
          box.left < it.right &&
          it.top < box.bottom &&
          box.top < it.bottom;
        return isCut || [...handles, ...labels.values()].some(meets);
      });
      return labels.size < 3 ? ["too few"] : bad.map(([text]) => text);
    });
    assert.deepEqual(faults, [], places);
  }
});

pageTest("on a phone, either way up, the readings are in sight during a drag", async (page) => {
  await open(page, linkWith({ view: "points" }));
  for (const [width, height] of [
    [360, 560],
    [640, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await painted(page);
    await page.getByRole("button", { name: "Place P" }).hover();
    await page.mouse.down();
    await page.mouse.move(width / 2, height / 2);
    const { top, bottom } = await page
      .locator("#glance")
      .evaluate((self) => self.getBoundingClientRect().toJSON());
    assert.ok(top > 0 && bottom <= height + 1, `${top} to ${bottom}`);
    const [displacement, , sum] = await page.locator("#glance span").allInnerTexts();
    assert.deepEqual([displacement, sum], await readings(page));
    await page.mouse.up();
  }
});

/**
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
function readings(page) {
  return page.locator("#reading-displacement, #reading-sum").allInnerTexts();
}
