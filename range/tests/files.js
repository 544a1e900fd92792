// Opening, dropping and saving.

import assert from "node:assert/strict";
import { choose, drop, example, save } from "./disk.js";
import { enter, fileIn, fired, fragment, open, pageTest, reload } from "./harness.js";
import { AWKWARD, EXAMPLES } from "./weapon-files.js";

pageTest("the presets are the example files", async (page) => {
  await open(page);
  const chips = await page.locator(".lane-a .presets button").all();
  assert.equal(chips.length, EXAMPLES.length);
  for (const [index, name] of EXAMPLES.toSorted().entries()) {
    await chips[index].click();
    assert.equal(await fileIn(page), String(example(name).buffer));
    assert.equal(await chips[index].getAttribute("aria-pressed"), "true");
  }
});

pageTest("an awkward file is saved byte for byte, and its text stays text", async (page) => {
  await open(page);
  const file = { name: "my gun.json", buffer: Buffer.from(AWKWARD) };
  await choose(page, file);
  assert.deepEqual(await save(page), file);
  assert.match(await page.innerText(".scorecard.lane-a h2 :last-child"), /^<img src=x/);
  assert.equal(await page.locator("main img").count(), 0);

  await enter(page, "#a-spread-size", "wide");
  await page.getByRole("button", { name: "Save" }).first().click();
  assert.match(await page.innerText("#toast"), /^Nothing was saved. Correct "Within"/);
});

pageTest("a file may spell its units out, and give a bare 0", async (page) => {
  await open(page);
  const text = `{
    "spread": "80 percent within 3 inches @ 100 yards",
    "pellet_spread": 0,
    "kick_noise": { "uniform": { "half_angle": 0 } }
  }`;
  await choose(page, { name: "loose.json", buffer: Buffer.from(text) });
  assert.equal(await page.inputValue("#a-spread-size"), "3");
  assert.equal(await page.inputValue("#a-pellet_spread-profile"), "");
  await enter(page, "#a-spread-size", "4");
  assert.equal(await fileIn(page), text.replace("3 inches", "4 inches"));
});

pageTest("a bad file gets the library's message, and changes nothing", async (page) => {
  await open(page);
  const before = [page.url(), await fired(page)];
  for (const [buffer, complaint] of /** @type {[Buffer, RegExp][]} */ ([
    [Buffer.from('{\n "bloom": { "max_scale": "<b>" } }'), /line 2, .*bloom.max_scale.*<b>/],
    [Buffer.from('{ "name": "a", }'), /line 1, column 14/],
    [Buffer.from('{ "version": 99 }'), /99/],
    [Buffer.from("\ufeff{}", "utf16le"), /save the text as UTF-8/],
    [Buffer.from('{ "name": "é" }', "latin1"), /not UTF-8/],
    [Buffer.from(`{}${" ".repeat(2 ** 20)}`), /limit of 1 MB/],
    [Buffer.from(""), /line 1/],
    [example("blaster-2d.json").buffer, /2D weapon.*The range is 3D/],
  ])) {
    await choose(page, { name: "bad.json", buffer });
    assert.match(await page.innerText("#notice"), /^bad.json was not opened/);
    assert.match(await page.innerText("#notice"), complaint);
    assert.deepEqual([page.url(), await fired(page)], before);
  }
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
});

pageTest("a file goes to the weapon that it is dropped on, and two go to both", async (page) => {
  await open(page);
  const [tank, shotgun, flat] = ["tank", "shotgun", "blaster-2d"].map((it) =>
    example(`${it}.json`),
  );
  const titles = page.locator(".scorecard h2 :last-child");
  assert.ok(await drop(page, ".scorecard.lane-b", tank));
  await page.getByText("Opened tank.json").waitFor();
  assert.deepEqual(await titles.allInnerTexts(), ["Uniform disc", "Tank gun"]);

  await drop(page, "h1", shotgun, flat);
  await page.getByText("blaster-2d.json was not opened").waitFor();
  assert.deepEqual(await titles.allInnerTexts(), ["Uniform disc", "Tank gun"]);

  await page.click("#points-tab");
  await drop(page, "h1", tank, shotgun);
  await page.locator("#weapon").waitFor();
  assert.deepEqual(await titles.allInnerTexts(), ["Tank gun", "Pump shotgun"]);
});

pageTest("a file that is too long for a link outlasts a reload, with its edits", async (page) => {
  await open(page);
  const text = `{ "notes": "${"é".repeat(500_000)}", "spread": "95% within 1 deg" }`;
  await choose(page, { name: "long.json", buffer: Buffer.from(text) });
  await enter(page, "#a-spread-size", "2");
  await reload(page);
  assert.ok((await fileIn(page)) === text.replace("1 deg", "2 deg"));
  assert.equal(await page.innerText(".lane-a .file-state"), "Edited");
  assert.equal(await fragment(page), "");

  await page.click("#copy-link");
  assert.match(await page.innerText("#notice"), /too long for a link/);
});
