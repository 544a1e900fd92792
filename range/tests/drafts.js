// Unsaved work is never lost.

import assert from "node:assert/strict";
import { choose, example, press, save } from "./disk.js";
import { enter, fileIn, linkTo, newTab, open, pageTest } from "./harness.js";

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
  assert.equal(String((await save(page)).buffer), edit);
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
