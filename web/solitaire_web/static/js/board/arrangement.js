// Chooses between the whole table and the close-up, and how large each is. It touches no element.
//
// A page can't tell a zoomed screen from a small one. So a card's width goes by a fixed share of
// the screen, never by the room that the text leaves: zooming in then never makes it smaller.

import { extentOf } from "../game/layouts.js";
import { closeUp } from "./close-up.js";
import { wholeTable, widestCard } from "./whole-table.js";

/** @typedef {{width: number, height: number}} Room */
/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {Box & {rank: number, along?: number}} Spot `along` its row, from 0 to 1. */
/**
 * @typedef {object} Arrangement
 * @property {"whole" | "close-up"} view
 * @property {number} width
 * @property {number} height
 * @property {Record<string, number>} measures Lengths that the style sheet reads.
 * @property {Spot} dealButton
 * @property {(card: Pick<TableCard, "area" | "row" | "column">) => Spot} spotOf
 * @property {(display: Display) => (card: TableCard) => Spot} spotsIn Where each card of the table lies.
 * @property {number} wasteShown How many cards of the waste can be seen.
 * @property {number} [cornerAt] How far down the view button stands, if not at the very top.
 * @property {Box} [map]
 * @property {Box} [under] Where Look under stands, if the close-up has a cell to spare.
 * @property {Box} [columns] In the close-up: the panel that the columns' cards lie on.
 * @property {Box} [passes] Where the passes left are written, if not beneath the pile.
 */

// From this aspect ratio up, screen.css puts the panel beside the table. SHARES is the table's part
// of the screen.
const SIDEWAYS = 6 / 5;
const SHARES = {
  whole: { upright: 0.66, sideways: 0.71 },
  closeUp: { upright: 0.57, sideways: 0.57 },
};
const SMALLEST = 44;
const LARGE = { pile: 84, columns: 68 };

/**
 * @param {Room} screen
 * @param {{upright: number, sideways: number}} share
 * @returns {Room}
 */
const shareOf = ({ width, height }, share) =>
  width / height >= SIDEWAYS
    ? { width: width * share.sideways, height }
    : { width, height: height * share.upright };

/**
 * @param {Rules} rules
 * @param {Room} screen
 * @param {Room} felt
 * @returns {"large" | "small" | "no room"} How the whole table would come out.
 */
export function sizeOfWhole(rules, screen, felt) {
  const { w } = widestCard(rules, shareOf(screen, SHARES.whole));
  if (w < SMALLEST || widestCard(rules, felt).w < w - 0.01) return "no room";
  return w >= (extentOf(rules.layout, "column").across ? LARGE.columns : LARGE.pile)
    ? "large"
    : "small";
}

/**
 * @param {Rules} rules
 * @param {Room} screen
 * @param {Room} felt
 * @param {boolean} larger
 * @param {{rem: number, label: number}} text The size of the browser's text, and of a caption with room.
 */
export function arrangeWhole(rules, screen, felt, larger, text) {
  const plans = [shareOf(screen, SHARES.whole), felt].map((room) => widestCard(rules, room));
  const plan = plans[plans[1].w < plans[0].w - 0.01 ? 1 : 0];
  return wholeTable(rules, { ...plan, ...text }, felt, larger);
}

/**
 * @param {Display} display
 * @param {Room} screen
 * @param {Room} felt
 * @param {boolean} flowing The page scrolls, so the table may take the whole width.
 */
export function arrangeCloseUp(display, screen, felt, flowing) {
  const share = flowing ? felt : shareOf(screen, SHARES.closeUp);
  const width = Math.min(share.width, felt.width);
  return closeUp(display, { width, height: Math.min(share.height, felt.height) }, felt);
}
