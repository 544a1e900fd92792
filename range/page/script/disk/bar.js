// A weapon's file: its name, whether it is saved, and the buttons that open and save it.

import { button, make, setText } from "../ui/dom.js";
import { baseName } from "./files.js";
import { openFiles } from "./open.js";
import { currentOrigins, isUnsaved, watchOrigins } from "./origins.js";
import { HAS_PICKERS, pickFiles } from "./pickers.js";
import { saveFile, saveFileAs } from "./save.js";
import { ofFile } from "./walk.js";

/** @import { Store } from "../settings/store.js" */

/**
 * @param {Store} store
 * @param {string} lane
 * @returns {HTMLElement}
 */
export function makeFileBar(store, lane) {
  const accept = ".json,application/json";
  const input = make("input", { type: "file", accept, multiple: "", hidden: "" });
  input.addEventListener("change", async () => {
    await openFiles(store, lane, [...(input.files ?? [])].map(ofFile));
    // Or choosing the same file again would do nothing.
    input.value = "";
  });
  const open = button("Open…", async () => openFiles(store, lane, await pickFiles(input)));
  open.title = "Or drop a weapon file or a folder here";
  const save = button("Save", () => saveFile(store, lane));
  const saveAs = HAS_PICKERS ? [button("Save as…", () => saveFileAs(store, lane))] : [];

  const name = make("span", { class: "file-name" });
  const state = make("span", { class: "file-state" });
  watchOrigins(() => {
    const [path, origin] = [store.settings[`${lane}.file_name`], currentOrigins()[lane]];
    const hasFile = origin.handle !== undefined;
    const [isInPlace, isChanged] = [
      hasFile && origin.path === path,
      isUnsaved(store.settings, lane),
    ];
    setText(name, (name.title = path));
    const place = isInPlace ? "On disk" : origin.isDownloaded ? "Downloaded" : "";
    setText(state, isChanged ? "Edited" : place);
    state.classList.toggle("edited", isChanged);
    save.title = isInPlace ? `Writes over ${path}` : hasFile ? "" : `Downloads ${baseName(path)}`;
  });
  const label = make("p", {}, name, state);
  return make("div", { class: "file-bar" }, label, input, open, save, ...saveAs);
}
