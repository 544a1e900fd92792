// The directions, and the points and vectors.

import assert from "node:assert/strict";
import { assertNear, linkWith, open, pageTest } from "./harness.js";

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
      return canvas.matches(".scatter")
        ? ink(0.7, 0.7, 0.12, 0.12) / ink(0.8, 0.44, 0.12, 0.12)
        : ink(1 / 12, 0, 1 / 12, 0.8) / ink(5 / 24, 0, 1 / 12, 0.8);
    }),
  );
  assert.equal(ratios.length, 10);
  for (const ratio of ratios.slice(0, 2)) assert.ok(ratio > 1.4, String(ratio));
  for (const ratio of ratios.slice(2)) assertNear(ratio, 1, 0.25);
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

/**
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
function readings(page) {
  return page.locator("#reading-displacement, #reading-sum").allInnerTexts();
}
