// How many of a shot's pellets hit: this is where even and independent pellets differ.

import { make, setText } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { box, line, Picture } from "../ui/picture.js";
import { roundUp } from "../ui/scales.js";

/** @import { Lane } from "./lane.js" */

const AXIS = 14;
const VALUE_ROOM = 13;
/** In pixels. A narrower bar has no room for a label of its own. */
const LABEL_WIDTH = 26;

/**
 * @param {Lane} lane
 * @param {Lane[]} lanes They share a scale.
 * @returns {{ element: HTMLElement, update: () => void }}
 */
export function makeShotHits(lane, lanes) {
  const caption = make("figcaption");
  const canvas = make("canvas", { role: "img" });
  const element = make("figure", { class: "shot-hits" }, caption, canvas);
  const picture = new Picture(canvas, () => paintBars(picture, lane, lanes));

  /** @type {() => void} */
  const update = () => {
    const shares = lane.shotHitShares;
    element.hidden = lane.inputs.pellets === "1";
    if (element.hidden) return;

    const [fewest, most] = [shares.findIndex(Boolean), shares.findLastIndex(Boolean)];
    const span = fewest === most ? `always ${most}` : `${fewest} to ${most}`;
    const text = shares.length ? `${span} of ${lane.inputs.pellets}` : "nothing fired";
    setText(caption, `Hits per shot: ${text}`);
    const bars = shares.flatMap((share, hits) => (share ? `${hits} in ${percent(share)}` : []));
    canvas.ariaLabel = `Hits per shot: ${bars.join(", ") || text}`;
    picture.redraw();
  };
  return { element, update };
}

/**
 * @param {Picture} picture
 * @param {Lane} lane
 * @param {Lane[]} lanes
 * @returns {void}
 */
function paintBars(picture, lane, lanes) {
  const shotguns = lanes.filter(({ inputs }) => inputs.pellets !== "1");
  const tallest = Math.max(...shotguns.flatMap(({ shotHitShares }) => shotHitShares));
  const slots = Math.max(...shotguns.map(({ shotHitShares }) => shotHitShares.length));
  const slot = picture.width / slots;
  const floor = picture.height - AXIS;
  const hasValues = slot >= LABEL_WIDTH;
  const labelEvery = roundUp(Math.max(1, 16 / slot, slots > 10 ? LABEL_WIDTH / slot : 1));

  picture.stroke(line([0, floor], [picture.width, floor]), { colour: "line" });
  lane.shotHitShares.forEach((share, hits) => {
    const middle = (hits + 0.5) * slot;
    if (hits % labelEvery === 0) picture.label(String(hits), [Math.max(middle, 4), floor + 8]);
    if (share === 0) return;
    const top = floor - Math.max(1, (share / tallest) * (floor - (hasValues ? VALUE_ROOM : 0)));
    const bar = box([middle - 0.4 * slot, top], [middle + 0.4 * slot, floor]);
    picture.fill(bar, { colour: lane.name });
    if (hasValues) {
      picture.label(share < 0.005 ? "<1%" : percent(share, 0), [middle, top - 6], { size: 10 });
    }
  });
}
