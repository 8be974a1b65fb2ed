// A small picture of a whole table.

import { isPlayable } from "../game/rules.js";
import { rankShape } from "./card-art.js";
import { set, svg } from "./dom.js";
import { arrange } from "./whole-table.js";

/**
 * The cards that can be played are white, and show their ranks.
 * @param {Rules} rules
 * @param {Table} table
 * @param {{marks?: Marks, beside?: boolean}} options
 */
export function tableMap(rules, table, { marks, beside = false } = {}) {
  const arrangement = arrange(rules, { w: 100, beside, ease: 0.25 });
  const apex = arrangement.spotOf({ area: "pyramid", row: 0, column: 0 });
  const foot = arrangement.spotOf({ area: "pyramid", row: 6, column: 6 });
  const extent = rules.pile
    ? [foot.x + foot.w + 6, foot.y + foot.h + apex.y]
    : [arrangement.width, arrangement.height];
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
  const frame = { class: "map", viewBox: `0 0 ${extent.join(" ")}`, "aria-hidden": "true" };
  return svg("svg", frame, ...shapes);
}
