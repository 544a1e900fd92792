// Presses of the pointer and of keys.

/** @type {object | undefined} */
let gesture;

/** @type {(types: string[], next: (event: Event) => object | undefined) => void} */
const follow = (types, next) => {
  for (const type of types) {
    window.addEventListener(type, (event) => (gesture = next(event)), { capture: true });
  }
};
follow(["pointerdown"], () => ({}));
// Escape cancels a drag, and so is part of it.
follow(["keydown"], (event) =>
  event instanceof KeyboardEvent && (event.repeat || event.key === "Escape") ? gesture : {},
);
// The field that a press leaves gives up its value first, and that is a change of its own.
follow(["focusout"], () => gesture && {});
follow(["pointerup", "pointercancel", "keyup", "popstate"], () => undefined);

/** @returns {object | undefined} The same one throughout a drag, or while a key repeats. */
export function currentGesture() {
  return gesture;
}

/** @returns {boolean} */
export function isPointerDown() {
  return document.body.matches(":active");
}

/** Set between the two halves of a click. @type {(() => void)[] | undefined} */
let waiting;

/** @type {(event: Event) => void} */
const finishClick = () => {
  const actions = waiting ?? [];
  waiting = undefined;
  for (const action of actions) action();
};

// Mouse events, since a tap also moves the focus between these two, after its pointer events.
window.addEventListener(
  "mousedown",
  ({ target, button }) => {
    const isClickable = target instanceof Element && target.closest("button, summary");
    if (isClickable && button === 0) waiting ??= [];
  },
  { capture: true },
);
window.addEventListener("mouseup", finishClick, { capture: true });
window.addEventListener("blur", finishClick);

/**
 * Runs `action` now or, if it could move a button from under a click, just before that click.
 * @param {() => void} action
 * @returns {void}
 */
export function withoutSpoilingClick(action) {
  if (waiting) waiting.push(action);
  else action();
}
