// The page as a file: from disk, from a server, and where it cannot run.

import assert from "node:assert/strict";
import { fired, newTab, open, openServed, pageTest, visitUrl } from "./harness.js";

pageTest("the page fires the same shots from disk and from `cargo xtask range`", async (page) => {
  await open(page);
  assert.match(page.url(), /^file:/);
  assert.ok(await page.isHidden("#loading"));
  const shots = await fired(page);

  await openServed(page);
  assert.deepEqual(await fired(page), shots);
});

pageTest("the page carries our licences, and those of the crates in it", async (page) => {
  await open(page);
  await page.getByRole("button", { name: "Licences" }).click();
  const text = await page.innerText("#licences");
  for (const part of [/Rust's core library/, /= libm-.*LICENSE/, /Apache License\s+Version 2/]) {
    assert.match(text, part);
  }
});

pageTest("a browser with no WebAssembly is told so", async () => {
  const page = await newTab();
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(visitUrl(""));
  await page.getByText("The range could not start").waitFor();
  assert.ok(await page.isHidden("#copy-link"));
});
