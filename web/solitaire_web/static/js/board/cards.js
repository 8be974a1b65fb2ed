// The cards' buttons. Each card keeps its own while it lies there, so focus and animation survive.

import { isAvailable, isPlayable, pairsWithCover } from "../game/rules.js";
import { spokenCard, tagOf } from "../words/names.js";
import { faceDrawings } from "./card-art.js";
import { el, fill, set, setLengths } from "./dom.js";
import { dealIn, fadeIn, leave, slideIn } from "./motion.js";

/** @typedef {Map<string, {card: TableCard, button: HTMLButtonElement}>} CardButtons */

/**
 * @param {CardButtons} previous Empty for a new deal.
 * @param {import("../state/display.js").Display} display
 * @param {import("./arrangement.js").Arrangement} arrangement
 * @param {Element} last The cards stand before it, in the order in which they are read.
 * @returns {CardButtons}
 */
export function drawCards(previous, display, arrangement, last) {
  const { table, marks, moves } = display;
  const spotOf = arrangement.spotsIn(display);
  // One more card of the waste is drawn than is seen, to show while the one on it moves.
  const deepest = (table.pile?.waste_count ?? 0) - arrangement.wasteShown - 1;
  const isBuried = (/** @type {TableCard} */ card) => card.area === "waste" && card.row === deepest;
  const large = arrangement.view === "close-up";
  const cards = table.cards.filter((card) =>
    card.area === "waste" ? card.row >= deepest : !large || isPlayable(table, card),
  );
  const outOfSight = table.cards.find(
    (card) => card.area === "waste" && card.row <= deepest && marks.has(card.card),
  );
  /** @type {CardButtons} */
  const cardButtons = new Map();

  let follower = last;
  for (const [order, card] of [...cards.entries()].reverse()) {
    let button = previous.get(card.card)?.button;
    if (!button) {
      const tag = el("span", { class: "tag", "aria-hidden": "true" });
      const face = el("span", { class: "face" }, ...faceDrawings(card.card, large), tag);
      button = el("button", { type: "button", tabindex: -1 }, face);
      follower.before(button);
      const justDealt = card.area === "waste" && moves.at(-1) === "draw";
      if (previous.size === 0) void dealIn(button, order);
      else if (!isBuried(card))
        void (justDealt ? slideIn(button, arrangement.dealButton) : fadeIn(button));
    }
    // The top of the waste stands for any marked card that lies out of sight beneath it.
    const standsFor = card.area === "waste" && isAvailable(card) ? outOfSight : undefined;
    describe(button, card, table, isBuried(card), marks.get(card.card));
    set(button, { "data-beneath": standsFor && marks.get(standsFor.card) });
    setLengths(button, spotOf(card));
    cardButtons.set(card.card, { card, button });
    follower = button;
  }

  for (const { card, button } of previous.values()) {
    if (cardButtons.has(card.card)) continue;
    set(button, { "data-card": null, "aria-hidden": "true", disabled: true });
    button.classList.add("leaving");
    const staysInWaste = table.cards.some((now) => now.card === card.card && now.area === "waste");
    if (staysInWaste || (card.area === "waste" && !isAvailable(card))) button.remove();
    else void leave(button);
  }
  return cardButtons;
}

/**
 * @param {HTMLElement} button
 * @param {TableCard} card
 * @param {Table} table
 * @param {boolean} buried
 * @param {Mark | undefined} mark
 */
function describe(button, card, table, buried, mark) {
  const [rank, suit] = card.card;
  const covering = pairsWithCover(table, card) ? "half-covered" : "covered";
  // A buried card is styled as available, because it shows for a moment as the top card leaves.
  const state = buried || isAvailable(card) ? "available" : covering;
  const cover = state === "half-covered" && table.cards.find((c) => c.card === card.covered_by[0]);
  set(button, {
    class: `card suit-${suit} ${"JQK".includes(rank) ? "court-card" : ""} ${state}`,
    "data-open": cover && (cover.column > card.column ? "left" : "right"),
    "data-card": !buried && card.card,
    "data-area": card.area,
    "data-mark": !buried && mark,
    "aria-label": !buried && spokenCard(card, state, mark),
    "aria-hidden": buried && "true",
    disabled: buried,
  });
  fill(/** @type {Element} */ (button.querySelector(".tag")), tagOf(mark));
  // A tag may jut out over the card beside it, and a review's line passes under the move to make.
  const lowest = mark === "play" ? 100 : card.area === "pile" ? 60 : 0;
  button.style.zIndex = String(lowest + 2 * card.row + (mark ? 2 : 1));
}
