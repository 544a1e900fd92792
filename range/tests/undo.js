// Undo and redo.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_STEPS, Steps } from "../page/script/settings/steps.js";
import { choose, example } from "./disk.js";
import { enter, fired, linkWith, open, pageTest, type } from "./harness.js";

/** @import { Page } from "playwright-core" */

test("steps hold any state, join within a gesture, and forget the oldest", () => {
  const steps = new Steps();
  const drag = {};
  steps.record(0, 1, drag);
  steps.record(1, 2, drag);
  steps.record(2, 3);
  steps.record(3, 4);
  assert.deepEqual([steps.undo(), steps.undo(), steps.undo(), steps.undo()], [3, 2, 0, undefined]);
  assert.equal(steps.redo(), 2);
  steps.record(2, 5, drag);
  assert.deepEqual([steps.canRedo, steps.undo()], [false, 2]);

  for (let state = 0; state <= MAX_STEPS; state += 1) steps.record(state, state + 1);
  const states = Array.from({ length: MAX_STEPS + 1 }, () => steps.undo());
  assert.deepEqual(states.slice(-2), [1, undefined]);
});

pageTest("each kind of change is one step, back and forth", async (page) => {
  await open(page, linkWith({ group_shots: "5" }));
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
  const states = [await fired(page)];
  for (const change of [
    () => enter(page, "#a-spread-size", "2 mrad"),
    () => page.selectOption("#b-spread-profile", "power"),
    () => page.getByRole("button", { name: "Shotgun" }).first().click(),
    () => page.getByRole("button", { name: "Match A" }).click(),
    () => choose(page, example("tank.json")),
    () => dragDistance(page),
    async () => {
      await page.getByLabel("Seed slider").first().focus();
      for (let repeat = 0; repeat < 4; repeat += 1) await page.keyboard.down("ArrowRight");
      await page.keyboard.up("ArrowRight");
    },
    () => open(page, linkWith({ group_shots: "3" })),
  ]) {
    await change();
    const state = await fired(page);
    assert.notDeepEqual(state, states.at(-1));
    states.push(state);
  }

  for (const state of states.slice(0, -1).reverse()) {
    await page.keyboard.press("Control+z");
    assert.deepEqual(await fired(page), state);
  }
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
  for (const [index, state] of states.slice(1).entries()) {
    await page.keyboard.press(index % 2 ? "Control+y" : "Control+Shift+z");
    assert.deepEqual(await fired(page), state);
  }
  assert.equal(await page.getAttribute("#redo", "aria-disabled"), "true");
});

pageTest("a typed value and the press that ends it are two steps", async (page) => {
  await open(page);
  for (const press of [
    () => page.getByRole("button", { name: "Tactical rifle" }).first().click(),
    () => dragDistance(page),
  ]) {
    await type(page, "#a-spread-size", "2");
    await press();
    await page.click("#undo");
    assert.equal(await page.inputValue("#a-spread-size"), "2");
    assert.equal(await page.inputValue("#course-distance_m"), "25");
    await page.click("#undo");
    assert.equal(await page.inputValue("#a-spread-size"), "1");
  }
});

pageTest("undo shows the view of its change, and leaves an edit to the browser", async (page) => {
  await open(page);
  await enter(page, "#a-spread-size", "2");
  await type(page, "#b-spread-size", "3");
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#a-spread-size"), "2");
  await page.keyboard.press("Escape");

  await page.click("#points-tab");
  await page.click("#undo");
  assert.ok(await page.isVisible("#weapon"));
  assert.equal(await page.inputValue("#a-spread-size"), "1");
});

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function dragDistance(page) {
  const slider = page.getByLabel("Distance slider");
  await slider.hover({ position: { x: 10, y: 12 } });
  await page.mouse.down();
  for (const x of [30, 50, 70]) await slider.hover({ position: { x, y: 12 } });
  await page.mouse.up();
}

test("a gesture that ends where it began is no step, and Redo survives it", () => {
  const [steps, drag] = [new Steps(), {}];
  steps.record(0, 1);
  steps.record(1, 2);
  steps.undo();
  steps.record(1, 5, drag);
  steps.record(5, 1, drag);
  assert.deepEqual([steps.redo(), steps.undo(), steps.undo(), steps.undo()], [2, 1, 0, undefined]);
});
