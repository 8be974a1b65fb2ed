// Which cell of the close-up each playable card of the pyramid takes. It touches no element.

import { extentOf, rowsOf } from "../game/layouts.js";
import { cardsOf, isPlayableAt } from "../game/rules.js";

export const ACROSS = 4;

/**
 * The most cards that this pyramid could ever offer at once. The close-up has that many cells from
 * the deal on, so that no card ever has to move to make room.
 *
 * It tries every shape that the pyramid can be left in. Going from the last place to the first,
 * each card either stays or, if all that rested on it has gone, goes too.
 * @param {Rules} rules
 * @param {string[]} deck
 */
export function cellCount(rules, deck) {
  /** @type {Position["dealt"]} */
  const dealt = rowsOf(rules.layout, "pyramid").flatMap((row) => row.map((place) => deck[place]));

  /** @type {(place: number) => number} The most among the places up to this one. */
  function most(place) {
    if (place < 0) return 0;
    const ifItStays = Number(isPlayableAt(rules, dealt, place)) + most(place - 1);
    if (rules.layout.slots[place].covered_by.some((cover) => dealt[cover])) return ifItStays;
    dealt[place] = null;
    const ifItGoes = most(place - 1);
    dealt[place] = deck[place];
    return Math.max(ifItStays, ifItGoes);
  }
  return most(dealt.length - 1);
}

/**
 * A card keeps its cell until it leaves. The moves alone decide, so Undo and a reload put every
 * card back where it was.
 * @param {Rules} rules
 * @param {string[]} deck
 * @param {string[]} moves
 * @param {number} count
 * @returns {Map<string, number>} By card.
 */
export function cellsAfter(rules, deck, moves, count) {
  const { slots } = rules.layout;
  const places = rowsOf(rules.layout, "pyramid").flat();
  const { across } = extentOf(rules.layout, "pyramid");
  /** @type {Map<number, number>} By place. */
  const cells = new Map();
  /** How many cells stand for the table's width: one row, until more cards than that are on offer. */
  let span = ACROSS;

  /**
   * The free cell that best keeps the cards in their order from left to right, and of those, the
   * one nearest to where the card lies on the table.
   * @param {number} x
   */
  function cellFor(x) {
    const taken = [...cells].map(([place, cell]) => ({ cell, x: slots[place].x }));
    /** @param {number} cell */
    const outOfOrder = (cell) => taken.filter((it) => (it.x - x) * (it.cell - cell) < 0).length;
    /** @param {number} cell */
    const distance = (cell) => Math.abs(cell - (x * Math.min(span, count, across)) / across);
    return [...Array(count).keys()]
      .filter((cell) => taken.every((other) => other.cell !== cell))
      .sort((a, b) => outOfOrder(a) - outOfOrder(b) || distance(a) - distance(b))[0];
  }

  /** @type {Position["dealt"]} */
  let dealt = places.map((place) => deck[place]);
  // Free cards choose first, and then those that can only pair with their covers.
  const isCovered = (/** @type {number} */ at) => slots[at].covered_by.some((over) => dealt[over]);
  for (const gone of [[], ...moves.map(cardsOf).filter((cards) => cards.length > 0)]) {
    dealt = dealt.map((card) => (card && gone.includes(card) ? null : card));
    for (const card of gone) cells.delete(deck.indexOf(card));
    const fresh = places.filter((place) => !cells.has(place) && isPlayableAt(rules, dealt, place));
    fresh.sort((a, b) => Number(isCovered(a)) - Number(isCovered(b)) || slots[a].x - slots[b].x);
    span = Math.max(span, cells.size + fresh.length);
    for (const place of fresh) cells.set(place, cellFor(slots[place].x));
  }
  return new Map([...cells].map(([place, cell]) => [deck[place], cell]));
}
