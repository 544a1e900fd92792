import { button, byId } from "./dom.js";

/** @import { Store } from "../settings/store.js" */

const TITLES = {
  weapon: "Weapon",
  arsenal: "Arsenal",
  directions: "Directions",
  points: "Points",
};

/**
 * @param {Store} store
 * @returns {void}
 */
export function showTabs(store) {
  let shown = store.settings.view;
  // Before the old view is hidden, while it still has the focus.
  store.watch(({ view }) => {
    if (view === shown) return;
    if (byId(shown, HTMLElement).contains(document.activeElement))
      byId(`${view}-tab`, HTMLElement).focus();
    shown = view;
    scrollTo(0, 0);
  });

  const tabs = Object.entries(TITLES).map(([view, title]) => {
    const tab = button(title, () => store.change({ view }));
    Object.assign(tab, { id: `${view}-tab`, role: "tab" });
    tab.setAttribute("aria-controls", view);
    store.watch((settings) => {
      const isOpen = settings.view === view;
      tab.ariaSelected = String(isOpen);
      tab.tabIndex = isOpen ? 0 : -1;
      byId(view, HTMLElement).hidden = !isOpen;
    });
    return tab;
  });

  tabs.forEach((tab, index) => {
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 };
    tab.addEventListener("keydown", (event) => {
      if (!(event.key in moves) || event.altKey) return;
      event.preventDefault();
      // Each move is an entry in the browser's history.
      if (event.repeat) return;
      const next = tabs.at(moves[event.key]);
      next?.click();
      next?.focus();
    });
  });
  byId("tabs", HTMLElement).append(...tabs);
}
