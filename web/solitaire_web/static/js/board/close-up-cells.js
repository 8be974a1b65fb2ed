// Which cell of the close-up each playable card of the pyramid takes. It touches no element.
//
// Cards with the same `column` lie on one another, so only one of them is free at a time, and it
// takes the cell with that number. Only a card that can pair with its cover needs another.

import { cardsOf, PYRAMID_ROWS, PYRAMID_SIZE, playablePlaces, slotAt } from "../game/rules.js";

/**
 * Every shape that a pyramid can be left in, as the number of cards in each column.
 * @param {number[]} depths
 * @returns {number[][]}
 */
function shapes(depths = []) {
  if (depths.length === PYRAMID_ROWS) return [depths];
  const most = Math.min(depths.at(-1) ?? PYRAMID_ROWS, PYRAMID_ROWS - depths.length);
  return Array.from({ length: most + 1 }, (_, depth) => shapes([...depths, depth])).flat();
}

/**
 * The most cards that this pyramid could ever offer at once. The close-up has that many cells from
 * the deal on, so it never has to make room.
 * @param {Rules} rules
 * @param {string[]} deck
 */
export function cellCount(rules, deck) {
  if (!rules.house_rules.cover_pairs) return PYRAMID_ROWS;
  const slots = deck.slice(0, PYRAMID_SIZE).map((_, place) => slotAt(rules, place));
  const counts = shapes().map((depths) => {
    const dealt = slots.map(({ row, column }, at) =>
      row - column < depths[column] ? deck[at] : null,
    );
    return playablePlaces(rules, dealt).length;
  });
  return Math.max(...counts);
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
  /** @type {Map<string, number>} */
  const cells = new Map();
  /** @type {(string | null)[]} */
  let dealt = deck.slice(0, PYRAMID_SIZE);
  for (const gone of [[], ...moves.map(cardsOf).filter((cards) => cards.length > 0)]) {
    dealt = dealt.map((card) => (card && gone.includes(card) ? null : card));
    for (const card of gone) cells.delete(card);
    // From the foot up, so that a cover chooses before the card beneath it.
    for (const place of playablePlaces(rules, dealt).reverse()) {
      if (cells.has(deck[place])) continue;
      const { column } = slotAt(rules, place);
      const taken = [...cells.values()];
      const free = [...Array(count).keys()].filter((cell) => !taken.includes(cell));
      free.sort((a, b) => Math.abs(a - column) - Math.abs(b - column) || b - a);
      cells.set(deck[place], free[0]);
    }
  }
  return cells;
}
