// Unsaved work is never lost.

import assert from "node:assert/strict";
import { choose, example, press, save } from "./disk.js";
import { enter, fileIn, linkTo, newTab, open, pageTest, reload } from "./harness.js";

const QUICK = linkTo({ group_shots: "5" });

pageTest("whatever replaces an unsaved weapon keeps it as a draft, and says so", async (page) => {
  await open(page, linkTo({ group_shots: "4" }));
  await open(page, QUICK);
  const ways = [
    () => press(page, "Tank gun"),
    () => press(page, "Tank gun"),
    () => choose(page, example("shotgun.json")),
    () => press(page, "Match B"),
    () => page.evaluate(() => history.back()),
  ];
  const edits = [];
  for (const [index, replace] of ways.entries()) {
    for (const size of ["7", `2.${index + 1}`]) await enter(page, "#a-spread-size", size);
    edits.push(await fileIn(page));
    await replace();
    await page.getByText(`Drafts (${edits.length})`).waitFor();
    assert.match(
      await page.innerText("#toast"),
      /^Your unsaved changes to .* are kept under Drafts/,
    );
  }
  // The oldest is the last in the list.
  for (const edit of edits.slice(0, 2)) {
    await page.click("#show-drafts");
    await page.getByRole("button", { name: "Open as A" }).last().click();
    assert.equal(await fileIn(page), edit);
  }
});

pageTest(
  "a download, which may be cancelled, is a draft until its file is opened",
  async (page) => {
    await open(page, QUICK);
    await press(page, "Heat rifle");
    await save(page);
    await press(page, "Tank gun");
    await enter(page, "#a-spread-size", "3");
    const saved = await save(page);
    await reload(page);
    assert.equal(await page.innerText(".lane-a .file-state"), "Downloaded");
    await press(page, "New");
    assert.match(await page.innerText("#toast"), /^A copy of tank.json is kept under Drafts/);
    await press(page, "Drafts (1)");
    await page.locator("li", { hasText: ", downloaded" }).getByText("Open as A").click();
    assert.equal(await fileIn(page), String(saved.buffer));

    await choose(page, saved);
    await press(page, "New");
    await enter(page, "#a-spread-size", "3");
    await press(page, "New");
    await press(page, "Drafts (1)");
    await page.locator("#drafts").waitFor();
    assert.match(await page.innerText("#drafts-list"), /^weapon.json/);
  },
);

pageTest("a draft outlasts its tab, until it is saved or discarded", async (page) => {
  const first = await newTab();
  await open(first, QUICK);
  await choose(first, { ...example("tank.json"), name: "<img src=x>.json" });
  await enter(first, "#a-spread-size", "3");
  await enter(first, "#b-spread-size", "4");
  const edit = await fileIn(first);
  await first.close();

  await open(page, QUICK);
  await press(page, "Drafts (2)");
  await page.locator("li", { hasText: "<img src=x>.json" }).getByText("Open as A").click();
  const saved = await save(page);
  assert.equal(String(saved.buffer), edit);
  await choose(page, { ...saved, name: "<img src=x>.json" });
  await press(page, "Pump shotgun");

  await press(page, "Drafts (1)");
  await press(page, "Discard");
  await press(page, "Cancel");
  await press(page, "Discard all");
  await page.locator(".question").getByRole("button", { name: "Discard" }).click();
  await page.locator("#show-drafts").waitFor({ state: "hidden" });
  assert.ok(await page.isHidden("#drafts"));
});

pageTest("with storage turned off, the page works, and says what it cannot keep", async () => {
  const page = await newTab();
  await page.addInitScript(() => {
    for (const name of ["sessionStorage", "indexedDB"]) {
      const get = () => {
        throw new DOMException("Storage is off", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  });
  await open(page, QUICK);
  await enter(page, "#a-spread-size", "3");
  await page.getByText("no room for drafts").waitFor();
  const asksFirst = await page.evaluate(
    () => !dispatchEvent(new Event("beforeunload", { cancelable: true })),
  );
  assert.ok(asksFirst);
});
