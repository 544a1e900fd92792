// Links carry every setting, keep their shots, and fail clearly.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { decode } from "../page/script/settings/link.js";
import { OPENING } from "../page/script/settings/opening.js";
import { inLane, VIEWS } from "../page/script/settings/rules.js";
import { VERSION_1_WEAPON } from "../page/script/settings/rules-version-1.js";
import {
  assertNear,
  enter,
  fileIn,
  fired,
  fragment,
  linkTo,
  linkWith,
  open,
  pageTest,
} from "./harness.js";
import { ALL_STORED_LINKS, STORED_LINKS } from "./stored-links.js";
import { AWKWARD } from "./weapon-files.js";
import { VERSION_1 } from "./version-1.js";

pageTest("stored links still give their shots", async (page) => {
  for (const { name, fragment, lanes } of ALL_STORED_LINKS) {
    await open(page, fragment);
    const shots = (await fired(page)).map(({ directions, tally }) => ({
      first: directions.slice(0, 3),
      hits: tally[2],
      sha256: createHash("sha256").update(new Float32Array(directions)).digest("hex"),
    }));
    assert.deepEqual(shots, lanes, name);
  }
});

test("the stored links have every profile, unit and pattern", () => {
  const text = STORED_LINKS.map(({ fragment }) => fragment).join();
  for (const key of ["profile", "size_unit", "pattern"]) {
    for (const choice of VERSION_1_WEAPON[key].wants.replace("one of ", "").split(", ")) {
      assert.ok(text.includes(`.${key}=${choice}&`), choice);
    }
  }
});

pageTest("the address and the copied link bring back the settings", async (page) => {
  await open(page);
  await page.getByRole("button", { name: "Shotgun" }).last().click();
  await enter(page, "#course-distance_m", "12.5");
  const shots = await fired(page);

  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("Link copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.waitForFunction((link) => location.href === link, link);

  await page.reload();
  await page.locator(".panel").first().waitFor();
  assert.equal(await page.inputValue("#course-distance_m"), "12.5");
  assert.deepEqual(await fired(page), shots);
});

/** What may happen to a link on its way. @type {((link: string) => string)[]} */
const JOURNEYS = [
  (link) => link,
  (link) => encodeURIComponent(link),
  (link) => link.replaceAll("=", "%3d"),
  (link) => link.replaceAll("&", "%26"),
  (link) => link.replaceAll("&", "&amp;"),
  (link) => link.replaceAll("&", "&amp;amp;"),
  (link) => encodeURIComponent(link.replaceAll("&", "&amp;")),
];

test("a link cut at any place says so, however it was encoded", () => {
  const links = [
    ...VIEWS.flatMap((view) => [linkWith({ view }), linkTo({ view })]),
    STORED_LINKS[0].fragment,
    linkTo({ "a.file": AWKWARD }),
  ];
  for (const whole of links.flatMap((link) => JOURNEYS.map((journey) => journey(link)))) {
    for (let length = 1; length < whole.length; length += 1) {
      const cut = whole.slice(0, length);
      assert.throws(() => decode(cut), /was cut short/, cut);
    }
  }
  assert.throws(() => decode(`${links[0].slice(0, 99)}…`), /was cut short/);
});

test("a whole link survives encoding and the punctuation after it", () => {
  for (const { fragment } of ALL_STORED_LINKS) {
    const [[, version], ...pairs] = new URLSearchParams(fragment);
    const unpacked = pairs.map(([key, value]) => [
      key,
      /\.(file|parents|inputs|cues|aside)/.test(key)
        ? Buffer.from(value, "base64url").toString()
        : value,
    ]);
    const link = { version: Number(version), settings: Object.fromEntries(unpacked) };
    for (const journey of JOURNEYS) {
      for (const end of ["", ".", ")", ").", ",", "!?", "]", "**", "&", "%22%3E", "%E3%80%82"]) {
        assert.deepEqual(decode(journey(fragment) + end), link, end);
      }
    }
  }
});

test("a link may have its keys in any order, and escapes in its values", () => {
  const read = (/** @type {typeof linkTo} */ link) =>
    decode(link({ seed: "1e%2B3" }).split("&").reverse().join("&")).settings;
  assert.deepEqual(read(linkWith), { ...VERSION_1, seed: "1000" });
  assert.deepEqual(read(linkTo), { ...OPENING, seed: "1000" });
});

pageTest(
  "a link carries a file letter for letter, and Back brings the one before",
  async (page) => {
    await open(page, linkTo({ "b.file": AWKWARD, "b.file_name": "ü & co.json" }));
    assert.equal(await fileIn(page, 1), AWKWARD);
    await open(page, linkTo({ seed: "2" }));
    assert.equal(await fileIn(page, 1), OPENING["b.file"]);
    await page.evaluate(() => history.back());
    await page.getByText("ü & co.json").waitFor();
    assert.equal(await fileIn(page, 1), AWKWARD);
  },
);

pageTest("a version 1 link becomes files, in its own terms and with its shots", async (page) => {
  await open(page, linkWith({ "a.size": "12", "a.size_unit": "cm", "a.climb_deg": "0.3" }));
  const file = JSON.parse(await fileIn(page));
  assert.deepEqual(file.spread, { uniform: { holds: "95% within 12 cm at 25 m" } });
  assert.deepEqual(file.kicks, [["0 deg", "0.3 deg"]]);

  const shots = await fired(page);
  await page.click("#points-tab");
  const link = await fragment(page);
  assert.match(link, /^v=3&/);
  await open(page);
  await open(page, link);
  assert.deepEqual(await fired(page), shots);
});

pageTest("a version 1 link's share and stretch stay in its terms", async (page) => {
  const stretched = { share_percent: "68.27", size: "4.1", size_unit: "mrad", stretch: "1.37" };
  await open(page, linkWith(inLane("a", { ...stretched, profile: "capped" })));
  const { holds, aspect } = JSON.parse(await fileIn(page)).spread.capped;
  assert.match(holds, /^68.27% within 4.(1|10000\d+|09999\d+) mrad$/);
  assertNear(aspect, 1 / 1.37, 1e-6);
});

pageTest("a table in a link is checked", async (page) => {
  for (const inputs of ["[", "{}", "null", '[["run"]]', '[["run", 1]]', '[["run", "fast"]]']) {
    await open(page, linkTo({ "a.inputs": inputs }));
    assert.match(await page.innerText("#notice"), /a.inputs .* rows of name, value/);
  }
});

pageTest("the page opens a link that was encoded and put in a sentence", async (page) => {
  for (const [index, journey] of JOURNEYS.entries()) {
    await open(page, `${journey((index % 2 ? linkWith : linkTo)({ seed: `${index + 2}` }))}">).`);
    assert.equal(await page.inputValue("#course-seed"), `${index + 2}`);
    assert.ok(await page.isHidden("#notice"));
  }
});

pageTest("a damaged or newer link is explained, and none of it is used", async (page) => {
  await open(page);
  const opening = await fired(page);
  const good = linkWith({ seed: "9" });
  for (const [fragment, complaint] of [
    [good.replace("v=1", "v=4"), "from a newer Scattershot"],
    [good.replace("v=1", "v=one"), '"one" is not a version'],
    [good.slice(0, good.indexOf("&b.profile")), "was cut short"],
    [good.replace("&target=disc", ""), 'it has no "target".'],
    [`${good}&seed=3`, '"seed" more than once'],
    [`${good}&__proto__=1`, 'no setting called "__proto__"'],
    [linkWith({ "a.size": "NaN" }), 'a.size is "NaN", but must be a number'],
    [linkWith({ "a.size": "%E0%A4%A" }), 'a "%" that stands for no character'],
    [encodeURIComponent(encodeURIComponent(good)), "percent-encoded more than once"],
    [linkWith({ "a.pellets": "257" }), "a whole number from 1 to 256"],
    [linkWith({ seed: "9", "b.share_percent": "100" }), "a Gaussian has no rim"],
    [linkTo({ seed: "9", "b.file": '{ "sprad": 1 }' }), "Weapon B: `sprad`"],
    [linkTo({ seed: "9" }).replace("a.file=", "a.file=_"), "must be text, as base64url"],
    [linkTo({ seed: "9" }).replace("v=3", "v=1"), 'no setting called "chart"'],
  ]) {
    await open(page, fragment);
    assert.ok((await page.innerText("#notice")).includes(complaint), complaint);
    assert.deepEqual(await fired(page), opening);
    assert.ok(page.url().endsWith(fragment));
  }
  await open(page, good);
  assert.ok(await page.isHidden("#notice"));
});

pageTest("a link's text stays text", async (page) => {
  const markup = "<img src=x onerror=alert(1)>";
  await open(page, linkWith({ "a.profile": encodeURIComponent(markup) }));
  assert.ok((await page.innerText("#notice")).includes(markup));
  assert.equal(await page.locator("#notice img").count(), 0);
});
