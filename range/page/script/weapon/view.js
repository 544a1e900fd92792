// Two weapons, side by side.

import { makeFalloff } from "../falloff/view.js";
import { LANES } from "../settings/rules.js";
import { sharedScope } from "../settings/scope.js";
import { showTimeline } from "../timeline/view.js";
import { byId } from "../ui/dom.js";
import { makeField } from "../ui/field.js";
import { Picture } from "../ui/picture.js";
import { offerCharts } from "./charts.js";
import { COURSE_FIELDS } from "./fields.js";
import { frameAround } from "./frame.js";
import { Lane, nowUs } from "./lane.js";
import { makePanel } from "./panel.js";
import { Scorecard } from "./scorecard.js";
import { paintTarget } from "./target.js";
import { wireTrigger } from "./trigger.js";
import { Zoom } from "./zoom.js";

/** @import { Store } from "../settings/store.js" */

/**
 * @param {Store} store
 * @returns {Lane[]}
 */
export function showWeapons(store) {
  const lanes = LANES.map((name) => new Lane(name));
  const targets = lanes.map((lane) => showTarget(lane, lanes));
  const plotFalloff = makeFalloff(lanes);

  /** @type {(action: (lane: Lane, timeUs: number) => void) => () => void} */
  const onBoth = (action) => () => {
    const timeUs = nowUs();
    for (const lane of lanes) action(lane, timeUs);
    for (const { refresh } of targets) refresh();
  };

  store.watch((settings) => {
    if (lanes.filter((lane) => lane.tune(settings)).length === 0) return;
    // Only a change of settings moves the frame, or a ring would seem to shrink as it grew.
    const [x, y] = lanes[0].nextShot(nowUs()).half_target;
    const plate = { left: -x, right: x, bottom: -y, top: y };
    const frame = frameAround([plate, ...lanes.map(({ groupBounds }) => groupBounds)]);
    for (const { refresh, zoom } of targets) {
      zoom.share(frame);
      refresh();
    }
    plotFalloff();
  });

  const pull = onBoth((lane, timeUs) => lane.pullTrigger(timeUs));
  wireTrigger(
    pull,
    onBoth((lane, timeUs) => lane.holdTrigger(timeUs)),
  );
  byId("single", HTMLElement).addEventListener("click", pull);
  byId("group", HTMLElement).addEventListener(
    "click",
    onBoth((lane) => lane.fireGroup()),
  );
  byId("clear", HTMLElement).addEventListener(
    "click",
    onBoth((lane) => lane.clear()),
  );

  const course = sharedScope(store, "course");
  byId("course-fields", HTMLElement).append(
    ...COURSE_FIELDS.map((field) => makeField(field, course)),
  );
  showTimeline(store, lanes);
  offerCharts(store);
  const panels = lanes.map((lane, index) =>
    makePanel(store, lane, (event) => {
      lane.send(event, nowUs());
      targets[index].refresh();
    }),
  );
  byId("weapon", HTMLElement).append(...panels);
  return lanes;
}

/**
 * @param {Lane} lane
 * @param {Lane[]} lanes
 * @returns {{ refresh: () => void, zoom: Zoom }} `refresh` shows the lane as it now is.
 */
function showTarget(lane, lanes) {
  const card = new Scorecard(lane, lanes);
  byId("targets", HTMLElement).append(card.element);
  const picture = new Picture(card.canvas, () => {
    const next = lane.nextShot(nowUs());
    card.update(next);
    paintTarget(picture, lane, next, zoom.frame);
    // The rings follow the weapon as it cools and settles.
    if (!next.is_rested[0]) picture.redraw();
  });
  const zoom = new Zoom(lane, () => picture.redraw());
  card.header.append(zoom.buttons);
  card.face.append(zoom.note);

  /** @type {() => void} */
  const refresh = () => {
    card.update(lane.nextShot(nowUs()));
    picture.redraw();
  };
  return { refresh, zoom };
}
