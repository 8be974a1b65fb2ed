// What a review shows on the table.

import { cardsOf } from "./rules.js";
import { marksFor } from "./scene.js";

/**
 * A later mark replaces an earlier one. A winning move is marked only where it bears on the mistake.
 * @param {{played: string, better: string, why: Schemas["Why"]}} review
 * @param {Position} position Before the move that lost.
 * @returns {Marks}
 */
export function lessonMarks({ played, better, why }, { pile }) {
  const related = cardsOf(better).some((card) => cardsOf(played).includes(card));
  /** @type {(cards: string[], mark: Mark) => [string, Mark][]} */
  const marked = (cards, mark) => cards.map((card) => [card, mark]);
  const needy = { deadlock: "waits", too_soon: "lost" }[why.code] ?? "needs";
  const marks = new Map([
    ...marksFor(played, "lost"),
    ...(related && why.partners.length === 0 ? marksFor(better, "wins") : []),
    ...marked(why.trapped, "trapped"),
    ...marked(why.cards, /** @type {Mark} */ (needy)),
    ...marked([...why.others, ...why.partners], "fits"),
  ]);
  // A partner that is still to be dealt can't be shown, so the pile stands for it.
  if (why.partners.some((card) => pile.includes(card)) && !marks.has("pile")) {
    marks.set("pile", "fits");
  }
  return marks;
}

/**
 * The card for a gentle hint to point at: one whose only partner on offer is the right one.
 * @param {string} move
 * @param {Table} table
 */
export function cardToPointAt(move, { legal_moves }) {
  const cards = cardsOf(move);
  const ways = (/** @type {string} */ card) => legal_moves.filter((m) => cardsOf(m).includes(card));
  return cards.length === 2 ? cards.find((card) => ways(card).length === 1) : undefined;
}
