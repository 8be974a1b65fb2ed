// Puts into words what a step did, and what is on the table.

import { passesLeft } from "../board/pile.js";
import { cardsOf, isAvailable, isUnknown } from "../model/rules.js";
import { aRank, capital, cardName, counted, rankName, theCards } from "./names.js";

/**
 * @param {Table} table
 * @param {TableCard["area"]} area
 */
const availableIn = (table, area) =>
  table.cards.filter((card) => card.area === area && isAvailable(card)).map(({ card }) => card);

/**
 * @param {Step} step
 * @param {View} before
 * @param {View} after
 * @returns {{words: string, aloud: string} | null} Null until the server has told enough.
 */
export function narrate(step, before, after) {
  if (after.vague) return null;
  if (!("move" in step)) return { words: travelled(step, before), aloud: news(before, after) };
  if (cardsOf(step.move).length > 0) {
    return { words: `Removed ${theCards(cardsOf(step.move))}.`, aloud: news(before, after) };
  }
  if (step.move === "redeal") {
    const passes = passesLeft(after.pile?.redeals_left ?? null);
    const words = `The waste is turned back over.${passes && ` ${passes}.`}`;
    return { words, aloud: news(before, after) };
  }
  const dealt = availableIn(after, "waste");
  if (dealt.length === 0) return null;
  return { words: `Dealt ${theCards(dealt)}.`, aloud: news(before, after, ["pile"]) };
}

/**
 * Whether the server's answer will add to what can be said.
 * @param {View} view
 */
export const isIncomplete = (view) => view.vague || view.cards.some(isUnknown);

/**
 * @param {{direction: string, to: number}} step
 * @param {View} before
 */
function travelled({ direction, to }, { moves, redo_moves }) {
  if (direction === "redo") return `Redone: ${moveName(redo_moves[0])}.`;
  if (moves.length - to === 1) return `Undone: ${moveName(moves[to])}.`;
  const where = to === 0 ? "Back at the start" : `Went back ${counted(moves.length - to, "move")}`;
  return `${where}. Redo still has your moves.`;
}

/** @param {string} move */
export function moveName(move) {
  if (move === "draw") return "dealing a card";
  return move === "redeal" ? "turning the waste over" : theCards(cardsOf(move));
}

/**
 * The cards that have just become available.
 * @param {Table} before
 * @param {Table} after
 * @param {TableCard["area"][]} areas
 */
function news(before, after, areas = ["pyramid", "column", "waste", "pile"]) {
  const openings = { pyramid: "Uncovered", column: "In the columns, uncovered" };
  const headings = { ...openings, waste: "The waste shows", pile: "The pile shows" };
  return areas
    .flatMap((area) => {
      const fresh = availableIn(after, area).filter((c) => !availableIn(before, area).includes(c));
      return fresh.length ? `${headings[area]} ${theCards(fresh)}.` : [];
    })
    .join(" ");
}

/** @param {Table} table */
export function allAvailable(table) {
  const headings = { pyramid: "Pyramid", column: "Columns", waste: "Waste", pile: "Pile" };
  const lists = Object.entries(headings).flatMap(([area, heading]) => {
    const cards = availableIn(table, /** @type {TableCard["area"]} */ (area));
    return cards.length ? `${heading}: ${cards.map(cardName).join(", ")}.` : [];
  });
  if (table.pile) lists.push(`${counted(table.pile.count, "card")} left to deal.`);
  return lists.join(" ");
}

/**
 * The aim of a game, in a breath.
 * @param {Variant} variant
 */
export function aim({ goal, total, pairs, alone }) {
  const extra = alone.map((rank) => `${capital(aRank(rank))} goes by itself.`);
  const royal = pairs.find((ranks) => ranks.includes("K"));
  if (royal) extra.push(`${royal.map(rankName).reverse().join(" goes with ")}.`);
  const values = `Ace\xa0is\xa01, Jack\xa011${royal ? "" : ", Queen\xa012"}.`;
  return [`Tap two white cards that add up to ${total}, and clear ${goal}.`, values, ...extra].join(
    " ",
  );
}
