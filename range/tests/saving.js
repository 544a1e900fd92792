// Parents, and where Save puts a weapon.

import assert from "node:assert/strict";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { choose, drop, example, press, save } from "./disk.js";
import {
  dropFromDisk,
  makeFolder,
  openFolder,
  openRow,
  willPick,
  WITH_HANDLES,
} from "./folders.js";
import { enter, fileIn, fired, linkTo, open, openSections, pageTest, reload } from "./harness.js";

/** @import { Page } from "playwright-core" */

const SMG =
  '\ufeff{\r\n\t"version": 2,\r\n\t"name": "Wasp",\r\n\t"rate": "900 rpm",\r\n\t"spread": "95% within 1 deg"\r\n}\r\n';
const CHILD = '{ "version": 2, "extends": "../base/smg.json", "name": "Hornet" }';
const QUICK = linkTo({ group_shots: "5" });

pageTest(
  "Save writes over the game's file, also after a reload",
  async (page) => {
    const folder = makeFolder({ "smg.json": SMG });
    const path = join(folder, "smg.json");
    await open(page, QUICK);
    await willPick(page, path);
    await press(page, "Open…");
    await stateIs(page, "On disk");
    for (const size of ["2", "3"]) {
      await enter(page, "#a-spread-size", size);
      if (size === "3") await reload(page);
      await stateIs(page, "Edited");
      await press(page, "Save");
      await stateIs(page, "On disk");
      assert.equal(readFileSync(path, "utf8"), SMG.replace("1 deg", `${size} deg`));
    }
    assert.deepEqual(readdirSync(folder), ["smg.json"]);
  },
  WITH_HANDLES,
);

pageTest(
  "a change made elsewhere is never overwritten unasked",
  async (page) => {
    const path = join(makeFolder({ "smg.json": SMG }), "smg.json");
    const [theirs, later] = ["800", "700"].map((rate) => SMG.replace("900", rate));
    await open(page, QUICK);
    await dropFromDisk(page, path);
    await stateIs(page, "On disk");
    await enter(page, "#a-spread-size", "2");
    writeFileSync(path, theirs);
    await reload(page);

    await press(page, "Save");
    assert.match(await page.innerText(".question"), /smg.json has changed on disk/);
    await page.keyboard.press("Enter");
    await press(page, "Save");
    await page.locator(".question").waitFor();
    writeFileSync(path, later);
    await press(page, "Overwrite it");
    // It asks again, about the later change.
    await press(page, "Open that version");
    await stateIs(page, "On disk");
    assert.deepEqual([await fileIn(page), readFileSync(path, "utf8")], [later, later]);

    await press(page, "Drafts (1)");
    await press(page, "Open as A");
    await press(page, "Save");
    await press(page, "Overwrite it");
    await stateIs(page, "On disk");
    assert.equal(readFileSync(path, "utf8"), SMG.replace("1 deg", "2 deg"));
  },
  WITH_HANDLES,
);

pageTest(
  "a file that is gone is reported, and the work can be downloaded",
  async (page) => {
    const path = join(makeFolder({ "smg.json": SMG }), "smg.json");
    await open(page, QUICK);
    await dropFromDisk(page, path);
    await stateIs(page, "On disk");
    await enter(page, "#a-spread-size", "2");
    rmSync(path);
    await press(page, "Save");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download it"),
    ]);
    assert.match(
      (await page.textContent("#notice")) ?? "",
      /smg.json was not saved: it has been moved or deleted/,
    );
    assert.equal(readFileSync(await download.path(), "utf8"), SMG.replace("1 deg", "2 deg"));
    await stateIs(page, "Edited");
  },
  WITH_HANDLES,
);

pageTest(
  "a read-only file is left alone, and is saved once it is checked out",
  async (page) => {
    const folder = makeFolder({ "smg.json": SMG });
    const path = join(folder, "smg.json");
    chmodSync(path, 0o444);
    await open(page, QUICK);
    await dropFromDisk(page, path);
    await stateIs(page, "On disk");
    await enter(page, "#a-spread-size", "2");
    if (process.getuid?.() === 0) await page.evaluate(refuseAsIfNotRoot);
    await press(page, "Save");
    await page.getByText(/smg.json was not saved: it is read-only.*Check it out/).waitFor();
    assert.deepEqual([readdirSync(folder), readFileSync(path, "utf8")], [["smg.json"], SMG]);

    chmodSync(path, 0o644);
    await reload(page);
    await stateIs(page, "Edited");
    await press(page, "Save");
    await stateIs(page, "On disk");
    assert.equal(readFileSync(path, "utf8"), SMG.replace("1 deg", "2 deg"));
  },
  WITH_HANDLES,
);

/** @returns {void} No file is read-only to root. This is Chromium's answer to any other user. */
function refuseAsIfNotRoot() {
  const error = new DOMException("Cannot write to a read-only file.", "NoModificationAllowedError");
  FileSystemFileHandle.prototype.createWritable = () => Promise.reject(error);
}

pageTest(
  "a preset never lands on the game's file, and Undo brings the file back",
  async (page) => {
    const { name, buffer } = example("shotgun.json");
    const folder = makeFolder({ [name]: buffer, "new.json": "" });
    await open(page, QUICK);
    await dropFromDisk(page, join(folder, name));
    await stateIs(page, "On disk");
    await press(page, "Tank gun");
    await press(page, "Undo");
    await stateIs(page, "On disk");

    await press(page, "Tank gun");
    await press(page, "Pump shotgun");
    await enter(page, "#a-spread-size", "2");
    assert.equal((await save(page)).name, name);
    await willPick(page, join(folder, "new.json"));
    await press(page, "Save as…");
    await stateIs(page, "On disk");
    await enter(page, "#a-spread-size", "3");
    await press(page, "Save");
    await stateIs(page, "On disk");
    assert.equal(readFileSync(join(folder, "new.json"), "utf8"), await fileIn(page));
    assert.deepEqual(readFileSync(join(folder, name)), buffer);
  },
  WITH_HANDLES,
);

pageTest(
  "a saved parent reaches its child, and the arsenal",
  async (page) => {
    await open(page, QUICK);
    await openFolder(page, makeFolder({ "base/smg.json": SMG, "army/hornet.json": CHILD }));
    await press(page, "Open Hornet, (base), as B");
    await page.locator("#weapon").waitFor();
    await page.click("#arsenal-tab");
    await openRow(page, "base/smg.json");
    const [, before] = await fired(page);
    await enter(page, "#a-spread-size", "2");
    await press(page, "Save");
    await page.click("#arsenal-tab");
    await page.locator("tr", { hasText: "Hornet" }).getByText("2.00").first().waitFor();
    const [parent, child] = await fired(page);
    assert.deepEqual(child.directions, parent.directions);
    assert.notDeepEqual(child.directions, before.directions);
  },
  WITH_HANDLES,
);

pageTest("a child that is opened alone leads on to its folder", async (page) => {
  await open(page, QUICK);
  const before = await fileIn(page);
  await choose(page, { name: "hornet.json", buffer: Buffer.from(CHILD) });
  assert.match(
    await page.innerText("#notice"),
    /needs its parent \.\.\/base\/smg.json.*Open a folder that holds both/,
  );
  assert.equal(await fileIn(page), before);

  await willPick(page, makeFolder({ "base/smg.json": SMG, "army/hornet.json": CHILD }));
  await page.locator("#notice").getByText("Open folder…").click();
  await page.getByText("Opened army/hornet.json").waitFor();
  assert.equal(await fileIn(page), CHILD);
});

pageTest("a child may be chosen together with its parent", async (page) => {
  await open(page, QUICK);
  const parent = { name: "smg.json", buffer: Buffer.from(SMG) };
  const child = { name: "hornet.json", buffer: Buffer.from(CHILD.replace("../base/", "")) };
  await drop(page, ".scorecard.lane-b", parent);
  await page.getByText("Opened smg.json").waitFor();
  await drop(page, "h1", parent, child);
  await page.getByText("Opened hornet.json").waitFor();
  const [a, b] = await fired(page);
  assert.deepEqual(a.directions, b.directions);
  assert.deepEqual(await save(page), child);

  await drop(page, "h1", child, { ...parent, buffer: Buffer.from('{ "name": "é" }', "latin1") });
  await page.getByText(/hornet.json was not opened: smg.json: .*not UTF-8/).waitFor();
});

pageTest(
  "a renamed preset saves under its new name, and the user's file under its own",
  async (page) => {
    await open(page, QUICK);
    await openSections(page);
    await press(page, "Tactical rifle");
    for (const [name, fileName] of [
      ["Wasp SMG", "wasp-smg.json"],
      ["../Ось: <Mk 2>", "ось-mk-2.json"],
      ["???", "weapon.json"],
    ]) {
      await enter(page, "#a-name", name);
      assert.equal(await page.innerText(".lane-a .file-name"), fileName);
      assert.equal((await save(page)).name, fileName);
    }
    await enter(page, "#a-file_name", "typed");
    await enter(page, "#a-name", "Wasp SMG");
    assert.equal((await save(page)).name, "typed.json");
    await choose(page, example("tactical-rifle.json"));
    await enter(page, "#a-name", "Wasp SMG");
    assert.equal((await save(page)).name, "tactical-rifle.json");
  },
);

/**
 * @param {Page} page
 * @param {string} state
 * @returns {Promise<void>}
 */
function stateIs(page, state) {
  return page.locator(".lane-a .file-state", { hasText: state }).waitFor();
}

pageTest("where the pickers are turned off, Open still works, and Save downloads", async (page) => {
  await open(page, QUICK);
  await page.evaluate(() => {
    const refuse = () => Promise.reject(new DOMException("By policy", "NotAllowedError"));
    Object.assign(window, { showOpenFilePicker: refuse });
  });
  const path = join(makeFolder({ "smg.json": SMG }), "smg.json");
  page.once("filechooser", (chooser) => chooser.setFiles(path));
  await press(page, "Open…");
  await page.getByText("Opened smg.json").waitFor();
  assert.deepEqual(await save(page), { name: "smg.json", buffer: Buffer.from(SMG) });
});
