// A small picture of a whole table.

import { hasPile, isPlayable } from "../game/rules.js";
import { rankShape } from "./card-art.js";
import { set, svg } from "./dom.js";
import { arrange } from "./whole-table.js";

/** In hundredths of a card's width. */
const LEAST_HEIGHT = 340;

/** @param {import("./arrangement.js").Box[]} spots */
export const boundsOf = (spots) => ({
  left: Math.min(...spots.map(({ x }) => x)) - 6,
  top: Math.min(...spots.map(({ y }) => y)) - 6,
  right: Math.max(...spots.map(({ x, w }) => x + w)) + 6,
  bottom: Math.max(...spots.map(({ y, h }) => y + h)) + 6,
});

/**
 * The cards that can be played are white, and show their ranks.
 * @param {Rules} rules
 * @param {Table} table
 * @param {{marks?: Marks, beside?: boolean}} options
 */
export function tableMap(rules, table, { marks, beside = false } = {}) {
  // The pile is left out, so it is put where it shifts nothing.
  const arrangement = arrange(rules, { w: 100, beside: beside || hasPile(rules), ease: 0.25 });
  const { left, top, right, bottom } = boundsOf(rules.layout.slots.map(arrangement.spotOf));
  const shapes = table.cards
    .filter(({ area }) => area === "pyramid" || area === "column")
    .flatMap((card) => {
      const { x, y, w, h } = arrangement.spotOf(card);
      const mark = marks?.get(card.card);
      const look = { class: isPlayable(table, card) ? "" : "covered", "data-ring": mark };
      const outline = svg("rect", { x, y, width: w, height: h, rx: 12, ...look });
      if (!isPlayable(table, card) && !mark) return [outline];
      const [width, shape] = rankShape(card.card[0]);
      // Of a covered card only a strip shows.
      const [shown, scale] = isPlayable(table, card) ? [h, 0.8] : [arrangement.measures.step, 0.45];
      const at = [x + (w - width * scale) / 2, y + (shown - 100 * scale) / 2];
      const transform = `translate(${at.join(" ")}) scale(${scale})`;
      return [outline, set(shape, { transform })];
    });
  // A table of a few cards must still look like a picture, and not like cards to tap.
  const spare = Math.max(0, LEAST_HEIGHT - (bottom - top));
  const frame = {
    class: "map",
    viewBox: [left, top - spare / 2, right - left, bottom - top + spare].join(" "),
    "aria-hidden": "true",
  };
  return /** @type {SVGSVGElement} */ (svg("svg", frame, ...shapes));
}
