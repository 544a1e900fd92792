// Working weapon A's panel.

import assert from "node:assert/strict";
import { enter, fileIn, linkTo, open, openSections, painted, type } from "./harness.js";

/** @import { Locator, Page } from "playwright-core" */
/** @import { Settings } from "../page/script/settings/rules.js" */

/**
 * @param {Page} page
 * @param {string | object} file
 * @param {Settings} others
 * @returns {Promise<void>}
 */
export async function start(page, file, others = {}) {
  const text = typeof file === "string" ? file : JSON.stringify(file);
  await open(page, linkTo({ "a.file": text, group_shots: "5", ...others }));
  await openSections(page);
}

/**
 * @param {Page} page
 * @returns {Promise<any>}
 */
export async function read(page) {
  return JSON.parse(await fileIn(page));
}

/**
 * Each edit is a field, what it shows, what is typed, and the one part of the text before and after.
 * @param {Page} page
 * @param {string[][]} edits
 * @returns {Promise<void>}
 */
export async function assertEdits(page, edits) {
  let expected = await fileIn(page);
  for (const [field, shown, typed, before, after] of edits) {
    assert.equal(await page.inputValue(`#a-${field}`), shown, field);
    await enter(page, `#a-${field}`, typed);
    assert.ok(expected.includes(before), before);
    expected = expected.replace(before, after);
    assert.equal(await fileIn(page), expected);
  }
}

/**
 * @param {Page} page
 * @param {string} field
 * @returns {Locator} Its control, with all that is said of it.
 */
export function setting(page, field) {
  return page.locator(`.setting:has(#a-${field})`);
}

/**
 * @param {Page | Locator} within
 * @param {string} name
 * @returns {Promise<void>}
 */
export function click(within, name) {
  return within.getByRole("button", { name, exact: true }).first().click();
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string[]} keys
 * @returns {Promise<void>}
 */
export async function press(page, selector, ...keys) {
  for (const key of keys) await page.press(selector, key);
}

/**
 * @param {Page} page
 * @param {string} lane
 * @returns {Promise<string[]>} Its shots, the widest, the furthest, and its greatest recoil.
 */
export async function timeline(page, lane = "a") {
  await page.click("#show-timeline");
  await painted(page);
  return page.locator(`#timeline-rows .lane-${lane} td`).allInnerTexts();
}

/**
 * @param {Page} page
 * @returns {Promise<string[][]>} All that each field and switch of the weapon view shows.
 */
export async function everyField(page) {
  await openSections(page);
  return page.locator("#weapon :is(.field, [role=switch])").evaluateAll((rows) =>
    rows.flatMap((row) => {
      if (row.closest("[hidden]:not(.course)")) return [];
      const box = row.querySelector("select, textarea, [type=text]");
      const shown =
        box instanceof HTMLSelectElement
          ? box.selectedOptions[0].text
          : /** @type {any} */ (box)?.value;
      const words = [...row.querySelectorAll("label, .unit, .hint")].map((it) => it.textContent);
      return [[box?.id ?? row.textContent, shown ?? row.ariaChecked, ...words]];
    }),
  );
}

/**
 * Makes a submachine gun with two stances and an event, from nothing.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function makeSmg(page) {
  const panel = page.locator(".panel.lane-a");
  await click(panel, "New");
  await enter(page, "#a-spread-size", "80% within 12 cm at 50 m");
  await enter(page, "#a-rate_rpm", "900");
  await panel.getByText("Stances and modifiers").click();
  for (const [index, name] of ["sights", "speed"].entries()) {
    await enter(page, ".lane-a .modifiers > .adder input", name);
    const card = panel.locator(".member").nth(index);
    await click(card, "Add a change");
    await card.getByText("What gives it weight").click();
  }
  await enter(page, "#a-modifiers-0-changes-0-amount", "0.4");
  await enter(page, "#a-modifiers-0-blend", "200");
  await page.selectOption("#a-modifiers-1-changes-0-kind", "plus");
  await enter(page, "#a-modifiers-1-changes-0-amount", "1,5");
  await enter(page, "#a-modifiers-1-input", "1.5: 0; 6: 1");
  await panel.locator("summary", { hasText: "Events" }).click();
  await enter(page, ".lane-a .events > .adder input", "hit");
  await enter(page, "#a-events-0-kick-1", "2");
  await panel.getByText("Name and notes").click();
  await enter(page, "#a-name", "Wasp");
  await enter(page, "#a-file_name", "wasp");
  await type(page, "#a-notes", "Fast.\nLoose on the run.");
  await page.locator("#a-notes").blur();
}
