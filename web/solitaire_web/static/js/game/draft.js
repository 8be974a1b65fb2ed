// A deal that is being entered, card by card.

import { RANKS } from "./rules.js";

/** The order in which suits are given out. */
const SUITS = [..."SHCD"];

/** @type {(cards: Draft["cards"]) => Draft} */
export const draftOf = (cards) => ({ cards, at: 0 });

/** @param {Pick<Rules, "cards">} rules */
export const emptyDraft = ({ cards }) => draftOf(cards.map(() => null));

/** @type {(draft: Draft) => number} */
export const toPlace = ({ cards }) => cards.filter((card) => !card).length;

/** @type {(draft: Draft, rank: string) => number[]} */
export const placesOf = ({ cards }, rank) =>
  cards.flatMap((card, place) => (card?.[0] === rank ? place : []));

/**
 * The cards of a rank that the game's deck has, and the draft does not have yet.
 * @type {(rules: Pick<Rules, "cards">, draft: Draft, rank: string) => string[]}
 */
export const unplaced = (rules, { cards }, rank) =>
  SUITS.map((suit) => rank + suit).filter(
    (card) => rules.cards.includes(card) && !cards.includes(card),
  );

/** @type {(cards: Draft["cards"], at: number, card: string | null) => Draft["cards"]} */
const withCard = (cards, at, card) => cards.map((each, place) => (place === at ? card : each));

/**
 * Puts a rank in the current place, with a suit that is free, and goes on to the next empty one.
 * @param {Pick<Rules, "cards">} rules
 * @param {Draft} draft
 * @param {string} rank
 * @returns {Draft | null} Null if every card of that rank has been placed.
 */
export function placing(rules, { cards, at }, rank) {
  const [free] = unplaced(rules, { cards, at }, rank);
  const card = cards[at]?.[0] === rank ? cards[at] : free;
  if (!card) return null;
  const placed = withCard(cards, at, card);
  const empty = [placed.indexOf(null, at), placed.indexOf(null)].find((place) => place >= 0);
  return { cards: placed, at: empty ?? at };
}

/**
 * Empties the current place or, as Backspace does, the last card before it.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function erasing(draft) {
  const at = draft.cards
    .slice(0, draft.at + 1)
    .map(Boolean)
    .lastIndexOf(true);
  return at < 0 ? draft : { cards: withCard(draft.cards, at, null), at };
}

/**
 * Empties the current place by moving its card, and those after it, along to the next empty one.
 * If there is none, the last card is pushed off.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function inserting({ cards, at }) {
  const empty = cards.includes(null, at) ? cards.indexOf(null, at) : cards.length - 1;
  return {
    at,
    cards: [...cards.slice(0, at), null, ...cards.slice(at, empty), ...cards.slice(empty + 1)],
  };
}

/**
 * Takes the current place out, so that every later card moves back by one.
 * @param {Draft} draft
 * @returns {Draft}
 */
export const removing = ({ cards, at }) => ({
  at,
  cards: [...cards.slice(0, at), ...cards.slice(at + 1), null],
});

/**
 * @param {Draft} draft
 * @param {number} other The place whose card changes with the current one's.
 * @returns {Draft}
 */
export const swapping = ({ cards, at }, other) => ({
  at,
  cards: withCard(withCard(cards, at, cards[other]), other, cards[at]),
});

/**
 * The pile in the opposite order. The current place turns with it.
 * @param {Draft} draft
 * @param {number} top The place of the pile's top card.
 * @returns {Draft}
 */
export const turningPile = ({ cards, at }, top) => ({
  cards: [...cards.slice(0, top), ...cards.slice(top).reverse()],
  at: at < top ? at : top + cards.length - 1 - at,
});

/**
 * The ranks that a key stands for. A 1 waits for the next key, since it may begin 10 to 13.
 * @param {string} key
 * @param {boolean} afterOne
 * @param {string[]} inDeck The ranks that the game has. Without a Queen, 12 is an Ace and a 2.
 * @param {(rank: string) => string} signOf A rank as the player's language writes it.
 * @returns {{ranks: string[], waits: boolean}}
 */
export function typedRanks(key, afterOne, inDeck, signOf) {
  const twoDigits = afterOne && /^[0-3]$/.test(key) ? RANKS[9 + Number(key)] : "";
  if (inDeck.includes(twoDigits)) return { ranks: [twoDigits], waits: false };
  const letter = key === "0" ? "T" : key.toUpperCase();
  const signed = [...RANKS].find((each) => signOf(each) === letter);
  const rank = signed ?? ("TJQK".includes(letter) && letter);
  return { ranks: [afterOne && "A", rank].flatMap((each) => each || []), waits: key === "1" };
}
