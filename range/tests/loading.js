// The page as a file: from disk, from a server, and where it cannot run.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { CARGO, fired, newTab, open, pageTest, painted, ROOT, visitUrl } from "./harness.js";

pageTest("the page fires the same shots from disk and from `cargo xtask range`", async (page) => {
  await open(page);
  assert.match(page.url(), /^file:/);
  assert.ok(await page.isHidden("#loading"));
  const shots = await fired(page);

  const server = spawn(CARGO, ["xtask", "range", "--port", "0"], { cwd: ROOT });
  try {
    for await (const line of createInterface(server.stdout)) {
      await page.goto(/http:\S+/.exec(line)?.[0] ?? line);
      break;
    }
    assert.match(page.url(), /^http:/);
    await page.locator("#copy-link").waitFor();
    await painted(page);
    assert.deepEqual(await fired(page), shots);
  } finally {
    server.kill();
  }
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
