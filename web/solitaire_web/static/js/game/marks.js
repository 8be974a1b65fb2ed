// What a review shows on the table.

import { cardsOf } from "./rules.js";

/**
 * @param {string} move
 * @param {Mark} mark
 * @returns {Marks}
 */
export function marksFor(move, mark) {
  const cards = cardsOf(move);
  return new Map((cards.length ? cards : ["pile"]).map((card) => [card, mark]));
}

/**
 * Every card that a lesson's words name, other than those of the move to make.
 * @param {Lesson} lesson
 */
export function cardsNamed({ proving, played, why, keep, keep_for }) {
  const inProof = [...cardsOf(played), ...why.cards, ...why.partners, ...why.trapped];
  return proving ? [...new Set(inProof)] : [...(keep ? [keep] : []), ...keep_for];
}

/**
 * A later mark replaces an earlier one, so the move to make is always marked whole.
 * @param {Lesson} lesson
 * @param {Position} position Before the move that lost.
 * @returns {Marks}
 */
export function lessonMarks(lesson, { pile, rules }) {
  const { better, keep, keep_for, proving } = lesson;
  const faceDown = pile.slice(rules.house_rules.pile_top_plays ? 1 : 0);
  /** @type {(cards: string[], mark: Mark) => [string, Mark][]} */
  const marked = (cards, mark) =>
    cards.map((card) => [faceDown.includes(card) ? "pile" : card, mark]);
  return new Map([
    ...marked(proving ? cardsNamed(lesson) : [], "named"),
    ...marked(keep_for, "kept-for"),
    ...marked(keep ? [keep] : [], "keep"),
    ...marksFor(better, "play"),
  ]);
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
