// Puts into words what a step did, what to do next, and what is on the table.

import { cardsOf, isAvailable, RANKS } from "../model/rules.js";
import { aRank, cardName, moveName, passesLeft, rankName, theCards } from "./names.js";
import { sentences, t } from "./say.js";

/** @type {TableCard["area"][]} */
const AREAS = ["pyramid", "column", "waste", "pile"];

/**
 * @param {Table} table
 * @param {TableCard["area"]} area
 */
const availableIn = (table, area) =>
  table.cards.filter((card) => card.area === area && isAvailable(card)).map(({ card }) => card);

/**
 * @param {Step} step
 * @param {ShownGame} before
 * @param {Table} table The table after the step.
 * @param {string} [focused] The card that has the focus, which a screen reader names by itself.
 */
export function narrate(step, before, table, focused) {
  const aloud = newlyAvailable(before.table, table);
  if ("to" in step) {
    // Going back uncovers nothing: the cards that return are named already.
    const back = step.to < before.cursor && newlyAvailable(before.table, table, ["waste", "pile"]);
    return { words: travelled(step.to, before), aloud: back === false ? aloud : back };
  }
  if (step.move === "draw") {
    const [top] = availableIn(table, "waste");
    const words = t(top === focused ? "did.draw.unnamed" : "did.draw", { cards: theCards(top) });
    return { words, aloud: newlyAvailable(before.table, table, ["pile"]) };
  }
  if (step.move === "redeal") {
    const passes = passesLeft(table.pile?.redeals_left ?? null);
    return { words: t(passes ? "did.redeal.passes" : "did.redeal", { passes }), aloud };
  }
  return { words: t("did.remove", { cards: moveName(step.move) }), aloud };
}

/**
 * @param {number} to
 * @param {Line} from
 */
function travelled(to, { line, cursor }) {
  if (to > cursor) return t("did.redo", { move: moveName(line[cursor]) });
  if (to === cursor - 1) return t("did.undo", { move: moveName(line[to]) });
  return to === 0 ? t("did.restart") : t("did.rewind", { count: cursor - to });
}

/**
 * @param {Table} before
 * @param {Table} after
 */
function newlyAvailable(before, after, areas = AREAS) {
  return sentences(
    ...areas.map((area) => {
      const fresh = availableIn(after, area).filter((c) => !availableIn(before, area).includes(c));
      return fresh.length > 0 && t(`shows.${area}`, { cards: theCards(...fresh) });
    }),
  );
}

/** @param {Table} table */
export function allAvailable(table) {
  const lists = AREAS.map((area) => {
    const cards = availableIn(table, area).map(cardName).join(", ");
    return cards && t(`available.${area}`, { cards });
  });
  const toDeal = table.pile && t("available.to-deal", { count: table.pile.count });
  return sentences(...lists, toDeal) || t("available.none");
}

/** @param {string} move */
export function instruction(move) {
  if (move === "draw" || move === "redeal") return t(`do.${move}`);
  const [one, other] = cardsOf(move).map((card) => theCards(card));
  return t(other ? "do.pair" : "do.alone", { one, other });
}

/** @param {TableCard} card */
export const needs = ({ card, partner }) =>
  t("tap.needs", { rank: aRank(card[0]), partner: aRank(partner ?? "") });

/**
 * @param {TableCard} first
 * @param {TableCard} second
 * @param {Rules} rules
 */
export function whyNoPair(first, second, { total }) {
  const ranks = [first.card[0], second.card[0]];
  const [a, b] = ranks.map((rank) => RANKS.indexOf(rank) + 1);
  const [one, other] = ranks.map(rankName);
  const key = Math.max(a, b) >= total ? "tap.no-pair" : "tap.wrong-total";
  return sentences(t(key, { one, other, sum: a + b, total }), needs(first));
}

/**
 * The aim of a game, in a breath.
 * @param {Rules} rules
 * @param {boolean} byTouch
 */
export function aim({ house_rules, total, pairs, alone, pile }, byTouch) {
  const [other, one] = pairs.find((ranks) => ranks.includes("K"))?.map(rankName) ?? [];
  return sentences(
    t(`aim.${house_rules.clear_all ? "all" : "pyramid"}${byTouch ? ".touch" : ""}`, { total }),
    t(one ? "aim.values.no-queen" : "aim.values"),
    ...alone.map((rank) => t("aim.alone", { rank: aRank(rank) })),
    one && t("aim.royal", { one, other }),
    pile && t("aim.pile"),
  );
}
