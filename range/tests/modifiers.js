// Stances: making them, firing in them, and editing each key.

import assert from "node:assert/strict";
import { choose, example, save } from "./disk.js";
import {
  assertNear,
  enter,
  fileIn,
  fired,
  linkTo,
  newTab,
  open,
  pageTest,
  painted,
  visitUrl,
} from "./harness.js";
import { assertEdits, click, everyField, makeSmg, read, setting, start } from "./panel.js";
import { MODERN } from "./weapon-files.js";

/** @import { Page } from "playwright-core" */

pageTest(
  "a weapon with two stances is made from nothing, and is whole in a new tab",
  async (page) => {
    await open(page);
    await makeSmg(page);
    const saved = await save(page);
    assert.equal(saved.name, "wasp.json");
    assert.deepEqual(JSON.parse(String(saved.buffer)), {
      version: 2,
      name: "Wasp",
      notes: ["Fast.", "Loose on the run."],
      rate: "900 rpm",
      spread: { gaussian: { holds: "80% within 12 cm at 50 m" } },
      modifiers: {
        sights: { blend: "200 ms", times: { spread: 0.4 } },
        speed: {
          input: [
            [1.5, 0],
            [6, 1],
          ],
          plus: { spread: "1.5 deg" },
        },
      },
      events: { hit: { kick: ["0 deg", "2 deg"] } },
    });

    const [fields, shots] = [await everyField(page), await fired(page)];
    const other = await newTab();
    await open(other);
    await choose(other, saved);
    assert.deepEqual(await everyField(other), fields);
    assert.deepEqual(await fired(other), shots);
  },
);

pageTest("the switches and sliders are the file's own, and say what is in force", async (page) => {
  const spread = "95% within 1 m at 100 m";
  const speed = {
    input: [
      [2, 0],
      [6, 1],
    ],
    plus: { spread: "4 m at 100 m" },
  };
  const modifiers = {
    sights: { blend: "50 s", times: { spread: 0.5 } },
    speed,
    both: { when: "sights" },
  };
  await start(page, { version: 2, spread, modifiers });
  const bar = page.locator(".lane-a .stances");
  const live = () => setting(page, "spread-size").locator(".live").allInnerTexts();
  assert.deepEqual(await bar.getByRole("switch").allInnerTexts(), ["sights"]);
  assert.deepEqual([await ring(page), await live()], [25, []]);

  await bar.getByRole("switch").click();
  assert.deepEqual([await ring(page), await live()], [12.5, ["sights × 0.5"]]);
  await enter(page, "#a-inputs-0", "3");
  assert.deepEqual([await ring(page), (await live()).length], [37.5, 2]);
  assert.equal(await page.innerText(".scorecard.lane-a h3"), "Hit chance at 25 m, sights, speed 3");
  assert.equal(await page.inputValue("#a-spread-size"), "1");
  assert.ok(await page.isHidden(".lane-b .stances"));
});

pageTest("an event widens the next shot, which can then be fired", async (page) => {
  const bloom = { max_scale: 3, cool_delay: "60 s" };
  await start(page, {
    version: 2,
    spread: "95% within 1 m at 100 m",
    bloom,
    events: { land: { heat: 0.5 } },
  });
  await click(page, "Send land");
  assert.equal(await ring(page), 50);
  await page.click("#single");
  assert.equal((await fired(page))[0].tally[0], 6);
});

pageTest("an event's heat and a modifier's change look idle until there is bloom", async (page) => {
  const modifiers = { crouch: { times: { "bloom.cool": 0.5 } } };
  await start(page, { version: 2, modifiers, events: { land: { heat: 0.5 } } });
  const notes = page.locator(".lane-a .member .why-idle:visible");
  assert.match(
    (await notes.allInnerTexts()).join(),
    /^(No effect until “Max scale”[^,]*,){3}No effect without “Max size”.$/,
  );
  await enter(page, "#a-bloom-max_scale", "2");
  assert.equal(await notes.count(), 1);
});

pageTest("a factor on a setting that is off does not look live", async (page) => {
  const pellets = { pellets: { count: 8 }, pellet_spread: "95% within 2 deg" };
  const modifiers = { sights: { times: { pellet_spread: 0.5, "kicks.y": 0.5 } } };
  await start(page, { version: 2, ...pellets, modifiers }, { "a.inputs": '[["sights","1"]]' });
  const tags = (/** @type {string} */ state) =>
    page.locator(`.lane-a .changes .${state}`).allInnerTexts();
  const [spread, kicks] = ["sights × 0.5", "sights × 0.5, up and down"];
  assert.deepEqual([await tags("live"), await tags("vain")], [[spread], [kicks]]);
  assert.match(await setting(page, "recoil-limit").innerText(), /No effect without “Kicks”/);
  assert.doesNotMatch(await page.innerText(".panel.lane-a"), /Only by modifiers/);

  await click(setting(page, "pellet_table"), "Draw");
  assert.deepEqual([await tags("live"), await tags("vain")], [[], [spread, kicks]]);
  assert.match(
    await setting(page, "modifiers-0-changes-0-amount").innerText(),
    /No effect while “Pellet spread” is 0 or off. To resize the table, change “Pellet table”/,
  );
  await click(setting(page, "kicks"), "Draw");
  assert.deepEqual([await tags("live"), await tags("vain")], [[kicks], [spread]]);
});

pageTest("each key of a modifier and an event is edited in place", async (page) => {
  await start(page, MODERN);
  await assertEdits(page, [
    ["modifiers-0-changes-0-amount", "0.5", "60%", '"spread": 0.5', '"spread": "60%"'],
    ["modifiers-0-blend", "0", "0,2 s", "0.8 } }", '0.8 }, "blend": "200 ms" }'],
    ["modifiers-0-blend", "200", "", ', "blend": "200 ms"', ""],
    ["modifiers-0-input", "", "[[0, 0], [2, 1]]", "0.8 } }", '0.8 }, "input": [[0, 0], [2, 1]] }'],
    ["modifiers-1-by_shots", "0: 0; 4: 1", "0: 0, 5: 50%", "[4, 1]", '[5, "50%"]'],
    ["modifiers-1-changes-1-amount", "2", "3", 'count": 2 }', 'count": 3 }'],
    ["modifiers-1-unless", "", "crouch", "3 } }", '3 }, "unless": "crouch" }'],
    ["events-0-size", "0.5", "-0.2", '"0.5 deg" }', '"-0.2 deg" }'],
    ["events-0-min_heat", "0", "30%", '"-0.2 deg" }', '"-0.2 deg", "min_heat": "30%" }'],
    ["events-0-name", "land", "hard landing", '"land"', '"hard landing"'],
  ]);
  await enter(page, "#a-modifiers-1-stacks", "0: 0; 9: 3");
  assert.deepEqual(Object.keys((await read(page)).modifiers.spun_up), [
    "times",
    "plus",
    "unless",
    "stacks",
  ]);
});

pageTest("every change that the page offers can be added, in each kind", async (page) => {
  const bloom = { max_size: "3 deg", term_half_life: "1 s" };
  await start(page, { version: 2, spread: "95% within 1 deg", bloom, modifiers: { it: {} } });
  const refused = await page.evaluate(async (folder) => {
    const { TARGETS, withNewChange } = await import(`${folder}/changes.js`);
    const { described } = await import(`${folder}/weapon.js`);
    const [{ inputs }] = (await import(`${folder.split("/")[0]}/main.js`)).lanes;
    return Object.keys(TARGETS).flatMap((key) => {
      try {
        described(
          [0, 1, 2].reduce((weapon) => withNewChange(weapon, ["modifiers", "it"], key), inputs),
        );
        return [];
      } catch (error) {
        return String(error);
      }
    });
  }, "script/file");
  assert.deepEqual(refused, []);
});

pageTest("a new name is followed by other modifiers, the stance and the cues", async (page) => {
  const cues = JSON.stringify([["1", "input", "crouch", "0"]]);
  await start(page, String(example("tactical-rifle.json").buffer), {
    "a.inputs": '[["crouch","1"]]',
    "a.cues": cues,
  });
  const [before, [{ holes }]] = [await fileIn(page), await fired(page)];
  for (const [name, complaint] of [
    ["air", "already"],
    ["a.b", "letters"],
    ["a/b", "letters"],
  ]) {
    await enter(page, "#a-modifiers-1-name", name);
    assert.match(await page.innerText("#a-modifiers-1-name-problem"), new RegExp(complaint));
  }
  await enter(page, "#a-modifiers-1-name", "kneel");
  assert.equal(await fileIn(page), before.replaceAll('"crouch"', '"kneel"'));
  (await fired(page))[0].holes.forEach((value, at) => assertNear(value, holes[at], 1e-5));
  assert.equal(await page.locator("#a-cues-0-name").inputValue(), "input:kneel");

  const cards = page.locator(".lane-a .modifiers .member");
  await click(cards.nth(1), "Remove modifier");
  assert.match(await cards.nth(1).innerText(), /"late" depends on it/);
  await click(cards.nth(0), "Remove modifier");
  assert.equal((await read(page)).modifiers.run, undefined);
  assert.equal(await page.inputValue("#a-modifiers-0-name"), "kneel");
});

pageTest("every field reads the same after a fresh load", async (page) => {
  const bare = '{ "spread": { "gaussian": { "sigma_x": 0.002, "sigma_y": 0.003 } } }';
  await open(page, linkTo({ "b.file": bare, group_shots: "5" }));
  await click(page, "Marksman's rifle");
  await page.getByRole("switch", { name: "sights" }).click();
  await enter(page, "#a-inputs-0", "2,5");
  await page.selectOption("#a-spread-unit", "MOA");
  await page.click("#show-timeline");
  await page.selectOption("#b-trigger", "bursts");
  await click(page, "Change stance in mid-spray");
  await click(page, "Copy link");
  await page.getByText("Link copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const [fields, other] = [await everyField(page), await newTab()];
  await other.goto(visitUrl(link.split("#")[1]));
  await other.locator("#timeline").waitFor();
  assert.deepEqual(await everyField(other), fields);
  assert.ok(fields.some(([id, shown]) => id === "b-spread-unit" && shown.startsWith("Offset")));
});

/**
 * @param {Page} page
 * @returns {Promise<number>} The cm that hold 95% of weapon A's next shot.
 */
async function ring(page) {
  await painted(page);
  return Number(/95% in ([\d.]+) cm/.exec(await page.innerText(".lane-a .rings"))?.[1]);
}
