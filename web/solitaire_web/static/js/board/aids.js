// The learner's strip: which ranks pair, and how many of each are left.

import { cardsOf } from "../model/rules.js";
import { settings } from "../model/settings.js";
import { rankName, rankSign } from "../words/names.js";
import { byId, el, fill, set } from "./dom.js";

const strip = byId("aids");

/**
 * @param {Variant} variant
 * @param {string[]} moves
 */
export function drawAids(variant, moves) {
  const counting = settings.show_counts;
  strip.hidden = !settings.show_pairs && !counting;
  if (strip.hidden) return;
  const removed = moves.flatMap(cardsOf);
  const groups = [...variant.pairs, ...variant.alone.map((rank) => [rank])];
  set(strip, { "aria-label": counting ? "Pairs, and how many of each rank are left" : "Pairs" });
  fill(
    strip,
    ...groups.map((ranks) => {
      // Partners leave together, so both ranks always have the same count.
      const left = 4 - removed.filter((card) => card[0] === ranks[0]).length;
      const named = ranks.map(rankName).join(" with ") + (ranks.length === 1 ? " alone" : "");
      const each = new Set(ranks).size > 1 ? " of each" : "";
      return el(
        "li",
        {},
        el("b", { "aria-hidden": "true" }, ranks.map(rankSign).join("+")),
        counting && el("small", { "aria-hidden": "true" }, `${left} left`),
        el("span", { class: "unseen" }, counting ? `${named}: ${left}${each} left` : named),
      );
    }),
  );
}
