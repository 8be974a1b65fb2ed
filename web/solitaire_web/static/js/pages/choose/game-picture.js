// A picture of a game's table before any card is known: its shape, its pile, and what pairs make.

import { el, svg } from "../../board/dom.js";
import { boundsOf } from "../../board/map.js";
import { arrange } from "../../board/whole-table.js";
import { rowsOf } from "../../game/layouts.js";
import { hasPile } from "../../game/rules.js";

const SUN_RADIUS = 92;

/** @param {Rules} rules */
export function gamePicture(rules) {
  const { layout, total } = rules;
  const { spotOf } = arrange(rules, { w: 100, beside: hasPile(rules), ease: 0.5 });
  const spots = layout.slots.map(spotOf);
  const { left, top, right, bottom } = boundsOf(spots);
  /** @type {(spot: {x: number, y: number, w: number, h: number}, look: string) => Element} */
  const card = ({ x, y, w, h }, look) =>
    svg("rect", { x, y, width: w, height: h, rx: 14, class: look });
  // The corners beside the table's point are empty, whichever way up it is.
  const rows = rowsOf(layout, "pyramid");
  const pointsUp = rows[0].length <= rows[rows.length - 1].length;
  const middle = pointsUp ? top + SUN_RADIUS : bottom - SUN_RADIUS;
  const [x, { w, h }] = [right - SUN_RADIUS, spots[0]];
  const drawing = svg(
    "svg",
    { class: "map", viewBox: [left, top, right - left, bottom - top].join(" ") },
    svg("circle", { cx: x, cy: middle, r: SUN_RADIUS }),
    svg("text", { x, y: middle + 44, "text-anchor": "middle" }, String(total)),
    hasPile(rules) && card({ x: left + 20, y: middle - h / 2, w, h }, "stock"),
    ...layout.slots.map(({ covered_by }, at) =>
      card(spots[at], covered_by.length ? "covered" : ""),
    ),
  );
  return el("span", { class: "thumbnail", "aria-hidden": "true" }, drawing);
}
