// The learner's strip: which ranks pair, and how many of each are left.

import { cardsOf, ranksIn } from "../game/rules.js";
import { rankSign, rankTerm } from "../words/names.js";
import { t } from "../words/translate.js";
import { byId, el, fill, set } from "./dom.js";

/**
 * @param {import("../state/display.js").Display} display
 * @param {Partial<Preferences>} settings
 */
export function drawPairsStrip({ rules, moves, deck }, { show_pairs, show_counts: counting }) {
  const strip = byId("aids");
  strip.hidden = !show_pairs && !counting;
  if (strip.hidden) return;
  const removed = moves.flatMap(cardsOf);
  const groups = [...rules.pairs, ...rules.alone.map((rank) => [rank])].filter(([rank]) =>
    ranksIn(deck).includes(rank),
  );
  set(strip, { "aria-label": t(counting ? "aids.counts" : "aids.pairs") });
  fill(
    strip,
    ...groups.map((ranks) => {
      // Partners leave together, so both ranks always have the same count.
      const count = deck.filter((card) => card[0] === ranks[0] && !removed.includes(card)).length;
      const [rank, partner] = ranks.map(rankTerm);
      const group = t(partner ? "aids.pair" : "aids.alone", { rank, partner });
      const counted = t(new Set(ranks).size > 1 ? "aids.each-left" : "aids.left", { group, count });
      return el(
        "li",
        {},
        el("b", { "aria-hidden": "true" }, ranks.map(rankSign).join("+")),
        counting &&
          el(
            "small",
            { "aria-hidden": "true" },
            el("span", { class: "in-full" }, t("pile.left", { count })),
            el("span", { class: "in-brief" }, `×${count}`),
          ),
        el("span", { class: "unseen" }, counting ? counted : group),
      );
    }),
  );
}
