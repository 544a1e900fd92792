// The weapons of a folder, side by side.

import { currentFolder, rereadFolder, watchFolder } from "../disk/folder.js";
import { openFolder, openFolderAgain, openFromFolder } from "../disk/open.js";
import { pickFolder } from "../disk/pickers.js";
import { tableOf } from "../settings/rule.js";
import { button, byId, make, setText } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { Chart } from "./chart.js";
import { offerCourse } from "./course.js";
import { COURSE, measure, review, signature } from "./rows.js";
import { Table } from "./table.js";

/** @import { Folder } from "../disk/folder.js" */
/** @import { Store } from "../settings/store.js" */
/** @import { Entry, Remark, Row } from "./rows.js" */

/** @type {(name: string) => HTMLElement} */
const part = (name) => byId(`arsenal-${name}`, HTMLElement);

/**
 * @param {Store} store
 * @returns {void}
 */
export function showArsenal(store) {
  const chart = new Chart();
  const table = new Table(byId("arsenal-table", HTMLTableElement), ({ chain, inputs }, lane) => {
    void openFromFolder(store, lane, chain[0].path, { inputs: tableOf(inputs) });
  });
  const stances = byId("arsenal-stance", HTMLSelectElement);
  const courseNow = offerCourse(() => void update());
  /** @type {Row[]} */
  let rows = [];
  /** What is on show, or is being measured. */
  let shownFor = "";

  /** @type {() => void} */
  const showRows = () => {
    const chosen = rows.filter(({ stance }) => !stances.value || stance === stances.value);
    chart.show(chosen, courseNow());
    table.show(chosen, (row) => chart.switchOf(row));
  };

  /** @type {() => Promise<void>} */
  const update = async () => {
    const [folder, course] = [currentFolder(), courseNow()];
    if (!folder || store.settings.view !== "arsenal") return;
    showFolder(folder);
    const task = JSON.stringify(course) + signature(folder.files);
    if (task === shownFor) return;
    shownFor = task;

    const { entries, remarks } = review(folder.files);
    const weapons = entries.filter(({ kind }) => kind === "weapon");
    const measured = await measure(weapons, folder.files, course, (done) => {
      setText(part("count"), `Measuring: ${done} of ${weapons.length}…`);
      return task === shownFor;
    });
    if (!measured) return;
    rows = measured.rows;
    setText(
      part("count"),
      `${counted(weapons.length, "weapon")} in ${counted(folder.files.length, "file")}.`,
    );
    part("figures").hidden = rows.length === 0;
    part("rateless").hidden = rows.every(({ hasRate }) => hasRate);
    offerStances(stances, rows);
    showRows();
    showRemarks([...measured.remarks, ...remarks]);
    showParts(store, entries);
  };

  setText(part("rateless"), `* Its file has no rate, so it is fired at ${COURSE.rpm[0]} rpm.`);
  stances.addEventListener("change", showRows);
  part("open").addEventListener("click", async () => openFolder(store, await pickFolder()));
  part("again").addEventListener("click", () => openFolderAgain(store));
  watchFolder(update);
  let view = "";
  store.watch((settings) => {
    if (settings.view === view) return;
    view = settings.view;
    if (view === "arsenal") void update().then(() => rereadFolder(store));
  });
  // The user may be back from a text editor.
  window.addEventListener("focus", () => rereadFolder(store));
}

/**
 * @param {Folder} folder
 * @returns {void}
 */
function showFolder({ name, time, handle }) {
  part("help").hidden = true;
  part("again").hidden = !handle;
  part("open").classList.remove("primary");
  setText(part("title"), name);
  const when = new Date(time).toLocaleTimeString(undefined, { timeStyle: "short" });
  setText(part("age"), `Read at ${when}${handle ? "" : ": open it again to see later changes"}.`);
}

/**
 * @param {HTMLSelectElement} menu
 * @param {Row[]} rows
 * @returns {void}
 */
function offerStances(menu, rows) {
  const [chosen, names] = [menu.value, new Set(rows.map(({ stance }) => stance))];
  menu.replaceChildren(new Option("All", ""), ...[...names].map((name) => new Option(name, name)));
  menu.value = names.has(chosen) ? chosen : "";
}

/**
 * @param {Remark[]} remarks
 * @returns {void}
 */
function showRemarks(remarks) {
  for (const name of ["errors", "warnings"]) {
    const some = remarks.filter(({ isError }) => isError === (name === "errors"));
    const items = some.map(({ path, place: [line, column], message }) => {
      const where = line ? `${path}, line ${line}, column ${column}` : path;
      return make("li", {}, make("b", {}, where), `: ${message}`);
    });
    showList(name, items);
  }
}

/**
 * @param {Store} store
 * @param {Entry[]} entries
 * @returns {void}
 */
function showParts(store, entries) {
  const items = entries
    .filter(({ kind }) => kind === "part")
    .map(({ file: { path } }) =>
      make(
        "li",
        {},
        button(path, () => openFromFolder(store, "a", path)),
      ),
    );
  showList("parts", items);
}

/**
 * @param {string} name
 * @param {HTMLElement[]} items
 * @returns {void}
 */
function showList(name, items) {
  part(name).hidden = items.length === 0;
  part(name)
    .querySelector("ul")
    ?.replaceChildren(...items);
}
