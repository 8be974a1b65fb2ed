// Chooses how the cards move, from what has changed between one table and the next.

import { cardsOf } from "../game/rules.js";
import { appear, dealOut, flip, meet, vanish } from "./motion.js";

/** @typedef {import("./cards.js").CardButton} CardButton */

/** A page that took longer than this to load has kept its player waiting, and shows no dealing. */
const PROMPT_LOAD_MS = 900;

/**
 * The one move that was made or taken back, if that is all that lies between two tables.
 * @param {string[]} before
 * @param {string[]} after
 */
function moveBetween(before, after) {
  const undone = after.length < before.length;
  const [longer, shorter] = undone ? [before, after] : [after, before];
  const isOne = longer.length === shorter.length + 1 && shorter.every((m, at) => m === longer[at]);
  return isOne ? { move: longer[shorter.length], undone } : null;
}

/**
 * @param {Display | undefined} before
 * @param {Display} display
 * @param {{arrived: CardButton[], departed: CardButton[]}} cards
 * @param {Arrangement} arrangement
 */
export function moveCards(before, display, { arrived, departed }, arrangement) {
  const { dealButton, width, height } = arrangement;
  const sameDeal = before?.deck.join() === display.deck.join();
  if (!sameDeal && display.moves.length === 0 && (before || performance.now() < PROMPT_LOAD_MS)) {
    const dealer = { x: (width - dealButton.w) / 2, y: height };
    return dealOut(arrived, display.table.pile ? dealButton : dealer);
  }

  const { move, undone } = (sameDeal && moveBetween(before.moves, display.moves)) || {};
  const removed = move ? cardsOf(move) : [];
  const turning = move === "draw" || move === "redeal";
  const pair = (undone ? arrived : departed).filter(({ card }) => removed.includes(card.card));
  if (pair.length > 0) meet(pair, display.rules.total, width, Boolean(undone));

  const ontoWaste = move === (undone ? "redeal" : "draw");
  for (const each of arrived.filter((each) => !pair.includes(each))) {
    if (each.card.area === "pile" ? move && !undone : ontoWaste) flip(each, dealButton, false);
    // Any other card of the waste was there already, beneath the one that has gone.
    else if (each.card.area !== "waste" || !move) appear(each);
  }
  for (const each of departed.filter((each) => !pair.includes(each))) {
    const staysInWaste = !display.won && display.table.cards.some((c) => c.card === each.card.card);
    if (staysInWaste && each.card.area === "waste") each.button.remove();
    else if (turning) flip(each, dealButton, true);
    else vanish(each);
  }
}
