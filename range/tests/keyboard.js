// Every control works without a pointer, and the trigger works with one too.

import assert from "node:assert/strict";
import { inLane } from "../page/script/settings/rules.js";
import { enter, fired, linkWith, open, openSections, pageTest, painted } from "./harness.js";
import { PRESETS } from "./version-1.js";

/** @import { Page } from "playwright-core" */

const CONTROLS = "button:not([tabindex='-1']), input, select, textarea, summary, [tabindex='0']";

for (const view of ["weapon", "directions", "points"]) {
  pageTest(`Tab reaches every control of ${view}, and each has a name and a ring`, async (page) => {
    const weapons = { ...inLane("a", PRESETS.Shotgun), "b.profile": "curve" };
    await open(page, linkWith({ view, samples: "100", group_shots: "5", ...weapons }));
    await openSections(page);
    // The second panel is like the first, and each press takes time.
    await page.locator(".panel.lane-b details").evaluateAll((parts) => {
      for (const part of parts.slice(1)) part.removeAttribute("open");
    });

    const controls = await page.locator(CONTROLS).filter({ visible: true }).elementHandles();
    assert.ok(controls.length > 5);
    for (const control of controls) {
      await page.keyboard.press("Tab");
      const { name, ...state } = await control.evaluate((/** @type {HTMLInputElement} */ self) => ({
        name: self.ariaLabel || self.labels?.[0]?.textContent || self.textContent,
        hasFocus: self === document.activeElement,
        hasRing: getComputedStyle(self.closest(".entry") ?? self).outlineStyle === "solid",
      }));
      assert.ok(name);
      assert.deepEqual(state, { hasFocus: true, hasRing: true }, name);
    }
  });
}

pageTest("arrow keys move sliders, menus and tabs", async (page) => {
  await open(page);
  await page.getByLabel("Distance slider").press("ArrowRight");
  assert.equal(await page.inputValue("#course-distance_m"), "28");
  for (let step = 0; step < 2; step += 1) await page.press("#a-spread-profile", "ArrowUp");
  const [a, b] = await fired(page);
  assert.deepEqual(a.directions, b.directions);

  await page.press("#weapon-tab", "ArrowLeft");
  assert.ok(await page.isVisible("#points"));
  await page.keyboard.press("ArrowRight");
  assert.ok(await page.isVisible("#weapon"));
});

pageTest("a single shot is one, and a held spray is the link's first", async (page) => {
  const rifle = { ...PRESETS.Rifle, rate_rpm: "1200", spray_shots: "30" };
  await open(page, linkWith(inLane("a", rifle)));
  const [group] = await fired(page);

  await page.press("#clear", "Enter");
  await page.press("#single", "Space");
  assert.deepEqual((await fired(page))[0].holes, group.holes.slice(0, 3));

  await page.locator("#spray").hover();
  /** @type {(key: string) => (() => Promise<void>)[]} */
  const byKey = (key) => [() => page.keyboard.down(key), () => page.keyboard.up(key)];
  const byPointer = [() => page.mouse.down(), () => page.mouse.up()];
  for (const [press, release] of [byKey("Space"), byKey("Enter"), byKey("f"), byPointer]) {
    await page.press("#clear", "Enter");
    await page.focus("#spray");
    await press();
    await shotsReach(page, 5);
    await release();
    const [{ holes }] = await fired(page);
    const spray = holes.slice(0, 3 * 30);
    assert.deepEqual(spray, group.holes.slice(0, spray.length));

    await page.waitForTimeout(200);
    assert.deepEqual((await fired(page))[0].holes, holes, "it stops when let go");
  }
});

pageTest("the rings bloom under fire, and settle afterwards", async (page) => {
  await open(page, linkWith(inLane("a", PRESETS.Rifle)));
  const rings = page.locator(".rings").first();
  const rested = await rings.innerText();
  await page.keyboard.down("f");
  await shotsReach(page, 303);
  assert.notEqual(await rings.innerText(), rested);
  await page.keyboard.up("f");
  await rings.filter({ hasText: rested }).waitFor();
});

pageTest("F is a letter during an edit, and the trigger after Enter", async (page) => {
  await open(page);
  await page.fill("#a-spread-size", "2");
  await page.keyboard.press("f");
  await painted(page);
  assert.equal(await page.inputValue("#a-spread-size"), "2f");
  assert.equal((await fired(page))[0].tally[0], 300);

  await enter(page, "#a-spread-size", "2");
  await page.keyboard.down("f");
  await page.keyboard.down("f");
  await shotsReach(page, 303);
  await page.keyboard.up("f");
  assert.equal(await page.inputValue("#a-spread-size"), "2");
});

pageTest("taps are no faster than the fire rate", async (page) => {
  await open(page, linkWith({ "a.rate_rpm": "30" }));
  const start = Date.now();
  for (let tap = 0; tap < 6; tap += 1) await page.keyboard.press("f");
  for (let tap = 0; tap < 6; tap += 1) await page.press("#single", "Enter");
  const allowed = 1 + (Date.now() - start) / 2000;
  const shots = (await fired(page))[0].tally[0] - 300;
  assert.ok(shots >= 1 && shots <= allowed, `${shots} shots, where ${allowed} fit`);
});

/**
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<void>}
 */
async function shotsReach(page, count) {
  await page.waitForFunction((count) => {
    const text = document.querySelector(".count")?.textContent ?? "";
    return Number(/of (\d+)/.exec(text)?.[1]) >= count;
  }, count);
}
