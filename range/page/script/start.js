// Apart from main.js, so that a page that is loading, or cannot load, says so.

import { byId } from "./ui/dom.js";

const loading = byId("loading", HTMLElement);
try {
  await import("./main.js");
  loading.hidden = true;
  byId("actions", HTMLElement).hidden = false;
} catch (error) {
  loading.textContent = `The range could not start. It needs a recent browser, with WebAssembly turned on. (${String(error)})`;
}
