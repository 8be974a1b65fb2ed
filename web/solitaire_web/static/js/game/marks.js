// What hints and reviews mark on the table.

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
 * The card that the losing pair should not have spent. The server names it only where it has one
 * sure partner, and otherwise its reason points at it.
 * @param {Advice} advice
 */
export function cardToKeep({ keep, played, better, why }) {
  if (keep || ["dealt_past", "too_soon"].includes(why.code)) return keep;
  const needed = (/** @type {string} */ card) =>
    [...why.cards, ...why.partners].includes(card) || why.others.some(([rank]) => rank === card[0]);
  return cardsOf(played).find((card) => needed(card) && !cardsOf(better).includes(card)) ?? null;
}

/** @param {Schemas["Why"]} why */
export const cardsInTheWay = ({ code, others, trapped }) =>
  code === "deadlock" ? others : trapped;

/**
 * Every card that a review's words name, other than those of the move to make.
 * @param {Advice} advice
 * @param {boolean} proving
 */
export function cardsNamed(advice, proving) {
  const [{ why, played }, keep] = [advice, cardToKeep(advice)];
  if (!proving) return keep ? [keep, ...advice.keep_for] : [];
  return [...new Set([...cardsOf(played), ...why.cards, ...why.partners, ...cardsInTheWay(why)])];
}

/**
 * A later mark replaces an earlier one, so the move to make is always marked whole.
 * @param {Advice} advice
 * @param {Position} position Before the move that lost.
 * @param {boolean} proving
 * @returns {Marks}
 */
export function adviceMarks(advice, { pile, rules }, proving) {
  const faceDown = pile.slice(rules.house_rules.pile_top_plays ? 1 : 0);
  /** @type {(cards: string[], mark: Mark) => [string, Mark][]} */
  const marked = (cards, mark) =>
    cards.map((card) => [faceDown.includes(card) ? "pile" : card, mark]);
  const [keep, ...partners] = cardsNamed(advice, false);
  return new Map([
    ...marked(proving ? cardsNamed(advice, true) : [], "named"),
    ...marked(partners, "kept-for"),
    ...marked(keep ? [keep] : [], "keep"),
    ...marksFor(advice.better, "play"),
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
