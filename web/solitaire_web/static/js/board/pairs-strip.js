// Which ranks pair, and how many of each are left. A computer's panel always shows them, as small
// cards. Other screens show them as a strip, if the player asks.

import { cardsOf, rankGroups } from "../game/rules.js";
import { rankSign, rankTerm } from "../words/names.js";
import { t } from "../words/translate.js";
import { byId, el, fill, set } from "./dom.js";

/**
 * @param {Display} display
 * @param {Partial<Preferences>} settings
 */
export function drawPairsStrip({ rules, moves, deck }, { show_pairs, show_counts }) {
  const strip = byId("aids");
  const removed = moves.flatMap(cardsOf);
  set(strip, {
    "aria-label": t("aids.pairs", { total: rules.total }),
    "data-asked": show_counts ? "counts" : show_pairs && "pairs",
  });
  fill(
    strip,
    ...rankGroups(rules, deck).map((ranks) => {
      // Partners leave together, so both ranks always have the same count.
      const count = deck.filter((card) => card[0] === ranks[0] && !removed.includes(card)).length;
      const [rank, partner] = ranks.map(rankTerm);
      const group = t(partner ? "aids.pair" : "aids.alone", { rank, partner });
      const counted = t(new Set(ranks).size > 1 ? "aids.each-left" : "aids.left", { group, count });
      return el(
        "li",
        { class: count === 0 && "gone" },
        el("b", { "aria-hidden": "true" }, ...ranks.map((each) => el("span", {}, rankSign(each)))),
        el(
          "small",
          { class: "counted", "aria-hidden": "true" },
          el("span", { class: "in-full" }, t("pile.left", { count })),
          el("span", { class: "in-brief" }, `×${count}`),
        ),
        el("span", { class: "unseen counted" }, counted),
        el("span", { class: "unseen uncounted" }, group),
      );
    }),
  );
}
