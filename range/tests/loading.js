// The page before the library has arrived.

import assert from "node:assert/strict";
import { pageTest, visitUrl } from "./harness.js";

pageTest("the page says that it is loading until the library arrives", async (page) => {
  /** @type {(value?: unknown) => void} */
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/range.wasm", async (route) => {
    await released;
    await route.continue();
  });
  try {
    await page.goto(visitUrl(""), { waitUntil: "commit" });
    await page.getByText("Loading the library").waitFor();
    assert.ok(await page.isHidden("#copy-link"));
    release();
    await page.locator("#copy-link").waitFor();
    assert.ok(await page.isHidden("#loading"));
  } finally {
    release();
    await page.unrouteAll();
  }
});

pageTest("a library that cannot load is reported in its place", async (page) => {
  await page.route("**/range.wasm", (route) => route.fulfill({ body: "not wasm" }));
  try {
    await page.goto(visitUrl(""));
    await page.getByText("The range could not start").waitFor();
  } finally {
    await page.unrouteAll();
  }
});
