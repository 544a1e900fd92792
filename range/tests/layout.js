// What the page adds to a file follows that file's layout.

import assert from "node:assert/strict";
import { fileIn, linkTo, open, openSections, pageTest } from "./harness.js";

const FILE = '{\r\n\t"pellets": { "count": 8 }\r\n}\r\n';

pageTest("a new table has the file's tabs and line endings", async (page) => {
  await open(page, linkTo({ "a.file": FILE, group_shots: "1" }));
  await openSections(page);
  await page.locator(".list:has(#a-pellet_table)").getByRole("button", { name: "Draw" }).click();
  assert.match(await fileIn(page), /\t"pellet_table": \[(\r\n\t\t\[.*\],?){8}\r\n\t\]\r\n}\r\n$/);
});

pageTest("twenty drawn kicks go one to a line", async (page) => {
  await open(page, linkTo({ "a.file": FILE, group_shots: "1" }));
  await openSections(page);
  await page.locator(".list:has(#a-kicks)").getByRole("button", { name: "Draw" }).click();
  for (let count = 1; count < 20; count += 1) await page.press("#a-kicks", "Enter");
  assert.match(await fileIn(page), /\t"kicks": \[(\r\n\t\t\[[^\]]*\],?){20}\r\n\t\]\r\n}\r\n$/);
});
