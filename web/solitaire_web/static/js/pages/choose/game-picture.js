// A picture of a game's table before any card is known: its shape, its pile, and what pairs make.

import { el, svg } from "../../board/dom.js";
import { arrange } from "../../board/whole-table.js";
import { rowsOf } from "../../game/layouts.js";
import { hasPile } from "../../game/rules.js";

const SUN_RADIUS = 92;

/** @param {Rules} rules */
export function gamePicture(rules) {
  const { layout, total } = rules;
  const { spotOf } = arrange(rules, { w: 100, beside: hasPile(rules), ease: 0.5 });
  const spots = layout.slots.map(spotOf);
  const left = Math.min(...spots.map(({ x }) => x));
  const top = Math.min(...spots.map(({ y }) => y));
  const right = Math.max(...spots.map(({ x, w }) => x + w));
  const bottom = Math.max(...spots.map(({ y, h }) => y + h));
  /** @type {(spot: {x: number, y: number, w: number, h: number}, look: string) => Element} */
  const card = ({ x, y, w, h }, look) =>
    svg("rect", { x, y, width: w, height: h, rx: 14, class: look });
  // The corners beside the table's point are empty, whichever way up it is.
  const rows = rowsOf(layout, "pyramid");
  const pointsUp = rows[0].length <= rows[rows.length - 1].length;
  const middle = pointsUp ? top + SUN_RADIUS : bottom - SUN_RADIUS;
  const [x, { w, h }] = [right - SUN_RADIUS, spots[0]];
  const frame = [left - 8, top - 8, right - left + 16, bottom - top + 16];
  const drawing = svg(
    "svg",
    { viewBox: frame.join(" ") },
    svg("circle", { cx: x, cy: middle, r: SUN_RADIUS }),
    svg("text", { x, y: middle + 42 }, String(total)),
    hasPile(rules) && card({ x: left + 20, y: middle - h / 2, w, h }, "stock"),
    ...layout.slots.map(({ covered_by }, at) => card(spots[at], covered_by.length ? "under" : "")),
  );
  return el("span", { class: "game-picture", "aria-hidden": "true" }, drawing);
}
