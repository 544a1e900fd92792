// Apart from main.js, so that a page that is loading, or cannot load, says so. It imports nothing
// first, since that is what fails in a browser with no import maps.

const [loading, actions] = /** @type {HTMLElement[]} */ (
  ["loading", "actions"].map((id) => document.getElementById(id))
);
try {
  await import("./main.js");
  loading.hidden = true;
  actions.hidden = false;
} catch (error) {
  loading.textContent = `The range could not start. It needs a recent browser, with WebAssembly turned on. (${String(error)})`;
}

export {};
