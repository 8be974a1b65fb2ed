// Puts into words what a step did, what to do next, and what is on the table.

import { slotOf } from "../game/layouts.js";
import {
  cardsOf,
  drawCount,
  isAvailable,
  isPlayable,
  pairsWithCover,
  RANKS,
} from "../game/rules.js";
import { cardName, cardTerms, moveName, passesLeft, rankTerm } from "./names.js";
import { Series, sentences, t } from "./translate.js";

/** @type {TableCard["area"][]} */
const AREAS = ["pyramid", "column", "waste", "pile"];

/**
 * @param {Table} table
 * @param {TableCard["area"]} area
 */
const availableIn = (table, area) =>
  table.cards.filter((card) => card.area === area && isAvailable(card)).map(({ card }) => card);

/** @param {Table} table */
const halfCovered = (table) => table.cards.filter((card) => pairsWithCover(table, card));

/** @type {(key: MessageKey, card: TableCard) => Phrase} */
const withCover = (key, { card, covered_by }) =>
  t(key, { card: cardTerms(card), cover: cardTerms(...covered_by) });

/**
 * What a step did. The table shows most of that, so it is only said `aloud`, to a screen reader.
 * `words` are for what can't be seen.
 * @param {Step} step
 * @param {ShownGame} before
 * @param {Table} table The table after the step.
 * @param {string} [focused] The card that has the focus, which a screen reader names by itself.
 */
export function narrate(step, before, table, focused) {
  const from = before.positions[before.cursor];
  const news = sentences(newlyAvailable(before.table, table), newCoverPairs(before.table, table));
  if ("to" in step) {
    // Going back uncovers nothing: the cards that return are named already.
    const back = step.to < before.cursor && newlyAvailable(before.table, table, ["waste", "pile"]);
    const { words, aloud } = travelled(step.to, before);
    return { words, aloud: sentences(aloud, back === false ? news : back) };
  }
  if (step.move === "draw") {
    const [top] = availableIn(table, "waste");
    const dealt = { card: cardTerms(top), count: drawCount(from) };
    const did = t(top === focused ? "did.draw.unnamed" : "did.draw", dealt);
    return { words: null, aloud: sentences(did, newlyAvailable(before.table, table, ["pile"])) };
  }
  if (step.move === "redeal") {
    const passes = passesLeft(table.pile?.redeals_left ?? null);
    return passes
      ? { words: t("did.redeal.passes", { passes }), aloud: news }
      : { words: null, aloud: sentences(t("did.redeal"), news) };
  }
  const removed = t("did.remove", { cards: cardTerms(...cardsOf(step.move)) });
  return { words: whatIsLeft(before.table, table) || null, aloud: sentences(removed, news) };
}

/**
 * @param {number} to
 * @param {ShownGame} from
 */
function travelled(to, { line, cursor, positions }) {
  const name = (/** @type {number} */ at) => ({ move: moveName(line[at], positions[at]) });
  if (to > cursor) return { words: null, aloud: t("did.redo", name(cursor)) };
  if (to === cursor - 1) return { words: null, aloud: t("did.undo", name(to)) };
  const words = to === 0 ? t("did.restart") : t("did.rewind", { count: cursor - to });
  return { words, aloud: null };
}

/**
 * @param {Table} before
 * @param {Table} after
 */
function newlyAvailable(before, after, areas = AREAS) {
  return sentences(
    ...areas.map((area) => {
      const fresh = availableIn(after, area).filter((c) => !availableIn(before, area).includes(c));
      return fresh.length > 0 && t(`shows.${area}`, { cards: cardTerms(...fresh) });
    }),
  );
}

/**
 * @param {Table} before
 * @param {Table} after
 */
function newCoverPairs(before, after) {
  const known = halfCovered(before).map(({ card }) => card);
  const fresh = halfCovered(after).filter(({ card }) => !known.includes(card));
  return sentences(...fresh.map((card) => withCover("shows.cover-pair", card)));
}

/** @type {(table: Table, rules: Rules) => Phrase} */
export function allAvailable(table, { id, layout }) {
  // From left to right, as the arrows go.
  const x = (/** @type {TableCard} */ card) => slotOf(layout, card).x;
  const lists = AREAS.map((area) => {
    const cards = table.cards.filter((card) => card.area === area && isAvailable(card));
    const names = cards.sort((a, b) => x(a) - x(b)).map(({ card }) => cardName(card));
    const shape = area === "pyramid" && id === "triangle" ? id : area;
    return names.length > 0 && t(`available.${shape}`, { cards: new Series(names, ", ") });
  });
  const toDeal = table.pile && t("available.to-deal", { count: table.pile.count });
  const coverPairs = halfCovered(table).map((card) => withCover("shows.cover-pair", card));
  return sentences(...lists, ...coverPairs, toDeal) || t("available.none");
}

/**
 * @param {string} move
 * @param {Position} from
 */
export function instruction(move, from) {
  if (move === "draw" || move === "redeal") return t(`do.${move}`, { count: drawCount(from) });
  const [first, second] = cardTerms(...cardsOf(move));
  return second ? t("do.pair", { first, second }) : t("do.lone", { card: first });
}

/** @param {Stage} stage */
export function stageInstruction({ move, times, position }) {
  if (!move) return t("steps.won");
  if (times === 1) return instruction(move, position);
  return t(drawCount(position) === 1 ? "do.draw" : "do.draw.times", { count: times });
}

/**
 * Says where those of some cards are that can't be seen.
 * @param {string[]} cards
 * @param {Position} position
 */
export function whereabouts(cards, { pile, waste, rules }) {
  const hiddenInPile = pile.slice(rules.house_rules.pile_top_plays ? 1 : 0);
  /** @type {(key: MessageKey, among: string[]) => Phrase | false} */
  const place = (key, among) => {
    const found = cards.filter((card) => among.includes(card));
    return found.length > 0 && t(key, { cards: cardTerms(...found) });
  };
  return sentences(place("lies.pile", hiddenInPile), place("lies.waste", waste.slice(0, -1)));
}

/**
 * Where all 52 cards must go, an empty pyramid is not yet a win.
 * @param {Table} before
 * @param {Table} after
 */
function whatIsLeft(before, after) {
  const hasPyramid = (/** @type {Table} */ { cards }) => cards.some((c) => c.area === "pyramid");
  return hasPyramid(before) && !hasPyramid(after) && t(after.pile ? "left.pile" : "left.columns");
}

/** @param {TableCard} card One that can be played. */
export const needs = (card) =>
  isAvailable(card)
    ? t("needs_partner", { rank: rankTerm(card.card[0]), partner: rankTerm(card.partner ?? "") })
    : withCover("tap.needs-cover", card);

/** @param {TableCard} card */
export const covered = ({ card, covered_by }) =>
  t("covered", { card: cardTerms(card), others: cardTerms(...covered_by) });

/**
 * A sentence for each layer. It goes by rank alone, which is all that planning needs.
 * @param {string[][]} layers
 */
export const underInWords = (layers) =>
  layers.map((cards, at) =>
    t(at === 0 ? "under.first" : "under.then", { ranks: cards.map(([rank]) => rankTerm(rank)) }),
  );

/**
 * For the close-up, which does not show it.
 * @param {Display} display
 */
export function coveredPartner({ table, coaching: { kept } }) {
  const partner = table.cards.find(({ card, area }) => card === kept?.partner && area !== "waste");
  const isHidden = partner && !isPlayable(table, partner);
  return isHidden ? t("lies.covered", { card: cardTerms(partner.card) }) : null;
}

/**
 * @param {TableCard} first
 * @param {TableCard} second
 * @param {Rules} rules
 */
export function whyNoPair(first, second, { total }) {
  const beneath = [first, second].find((card) => !isAvailable(card));
  if (beneath) return withCover("tap.only-cover", beneath);
  const ranks = [first.card[0], second.card[0]];
  const [a, b] = ranks.map((rank) => RANKS.indexOf(rank) + 1);
  const [rank, partner] = ranks.map(rankTerm);
  const key = Math.max(a, b) >= total ? "not_partners" : "wrong_total";
  return t(key, { rank, partner, sum: a + b, total });
}
