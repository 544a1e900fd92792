// The address bar and the browser's history.

import assert from "node:assert/strict";
import { enter, fragment, linkTo, linkWith, open, pageTest, reload, visitUrl } from "./harness.js";

/** @import { Page } from "playwright-core" */

pageTest("Back and Forward move between tabs, and keep the work done since", async (page) => {
  await open(page, linkTo({ samples: "100" }));
  await page.click("#points-tab");
  await page.click("#directions-tab");
  await enter(page, "#directions-seed", "7");
  await go(page, -1, "#points");
  await go(page, -1, "#weapon");
  assert.equal(await page.inputValue("#course-seed"), "7");
  assert.equal(await fragment(page), linkTo({ seed: "7", samples: "100" }));

  await reload(page);
  await go(page, 1, "#points");
  assert.equal(await page.inputValue("#course-seed"), "7");
});

pageTest("Back from another link brings the first one's settings back", async (page) => {
  await open(page, linkWith({ seed: "2" }));
  await open(page, linkTo({ seed: "3", view: "points" }));
  await go(page, -1, "#weapon");
  assert.equal(await page.inputValue("#course-seed"), "2");
});

pageTest("a damaged link outlasts the tabs, and Back finds it after an edit", async (page) => {
  const cut = linkWith({ seed: "9" }).slice(0, 400);
  await open(page, cut);
  await page.click("#points-tab");
  await reload(page);
  assert.ok(await page.isVisible("#points"));
  assert.equal(await fragment(page), cut);
  assert.match(await page.innerText("#notice"), /cut short/);

  await enter(page, "#points-origin_x", "4");
  assert.ok(await page.isHidden("#notice"));
  await go(page, -1, "#notice");
  assert.equal(await fragment(page), cut);
});

pageTest("a link's warning is in sight wherever the page is scrolled to", async (page) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await open(page);
  await page.evaluate(() => {
    scrollTo(0, 900);
    location.hash = "v=1&seed";
  });
  await page.locator("#notice").waitFor();
  const { top, bottom, scrolled } = await page.locator("#notice").evaluate((notice) => {
    const { top, bottom } = notice.getBoundingClientRect();
    return { top, bottom, scrolled: scrollY };
  });
  assert.ok(scrolled > 500 && top >= 0 && bottom <= 660, `${scrolled}: ${top} to ${bottom}`);
});

pageTest("a reload at the very moment of a change keeps it", async (page) => {
  await open(page);
  const loaded = page.waitForEvent("load");
  await page.locator("#course-seed").evaluate((/** @type {HTMLInputElement} */ box) => {
    for (const seed of ["2", "3", "4"]) {
      box.value = seed;
      box.dispatchEvent(new Event("change"));
    }
    location.reload();
  });
  await loaded;
  assert.equal(await page.inputValue("#course-seed"), "4");
  assert.equal(await fragment(page), linkTo({ seed: "4" }));
});

pageTest("a reload that overtakes a write of the address keeps the change", async (page) => {
  await open(page);
  const stale = page.url();
  await enter(page, "#course-seed", "4");
  // This is what Chromium then gives the new page.
  await page.evaluate((stale) => history.replaceState(null, "", stale), stale);
  await reload(page);
  assert.equal(await page.inputValue("#course-seed"), "4");
});

pageTest("no way back brings old settings, or loses the new", async (page) => {
  const ways = {
    points: () =>
      page.evaluate(() => [0, 30].forEach((delay) => setTimeout(() => history.back(), delay))),
    directions: () => page.evaluate(() => history.go(-3)),
    async arsenal() {
      await page.reload({ waitUntil: "commit" });
      await page.evaluate(() => history.back());
    },
  };
  await open(page, linkTo({ group_shots: "1", samples: "100" }));
  for (const [index, [view, way]] of Object.entries(ways).entries()) {
    const seed = String(10 + index);
    for (const each of ["directions", "points", "arsenal", "weapon"]) {
      await page.locator(`#${each}-tab`).dispatchEvent("click");
    }
    await enter(page, "#course-seed", seed);
    await way();
    await page.locator(`#${view}`).waitFor();
    assert.equal(await page.inputValue("#course-seed"), seed);
    await go(page, [2, 3, 1][index], "#weapon");
    assert.equal(await page.inputValue("#course-seed"), seed);
  }
});

pageTest("an entry that is reached from another page has the latest work", async (page) => {
  await open(page, linkTo({ group_shots: "1", samples: "100" }));
  await page.click("#directions-tab");
  await enter(page, "#directions-seed", "7");
  await page.goto(visitUrl("").replace("#", "&other#"));
  await page.locator("#weapon").waitFor();
  await page.evaluate(() => history.go(-2));
  await page.waitForFunction(() => location.hash.includes("&seed=7&"));
  assert.equal(await page.inputValue("#course-seed"), "7");
});

pageTest("Back to another link, at the very moment of a change, keeps it", async (page) => {
  await open(page, linkTo({ seed: "2", view: "points" }));
  await open(page, linkTo({ seed: "3" }));
  await page.locator("#course-seed").evaluate((/** @type {HTMLInputElement} */ box) => {
    for (const seed of ["4", "5", "6"]) {
      box.value = seed;
      box.dispatchEvent(new Event("change"));
    }
    history.back();
  });
  await page.locator("#points").waitFor();
  await go(page, 1, "#weapon");
  assert.equal(await page.inputValue("#course-seed"), "6");
});

pageTest("a link to another copy of the page opens when it is pasted", async (page) => {
  await open(page);
  const link = `file:///C:/Tools/range.html#${linkTo({ seed: "8", view: "points" })}`;
  await page.evaluate((link) => navigator.clipboard.writeText(link), link);
  await page.press("#copy-link", "ControlOrMeta+v");
  await page.locator("#points").waitFor();
  assert.equal(await page.inputValue("#course-seed"), "8");
});

/**
 * @param {Page} page
 * @param {number} steps
 * @param {string} selector What is then to appear.
 * @returns {Promise<void>}
 */
async function go(page, steps, selector) {
  await page.evaluate((steps) => history.go(steps), steps);
  await page.locator(selector).waitFor();
}
