// The cards' buttons. Each card keeps its own while it lies there, so focus and animation survive.

import { isAvailable, isPlayable, pairsWithCover } from "../game/rules.js";
import { spokenCard, tagOf } from "../words/names.js";
import { cardFace } from "./card-art.js";
import { el, fill, set, setLengths } from "./dom.js";

/** @typedef {import("./arrangement.js").Spot} Spot */
/** @typedef {{card: TableCard, button: HTMLButtonElement, spot: Spot}} CardButton */
/** @typedef {Map<string, CardButton>} CardButtons */

/**
 * @param {CardButtons} previous Empty for a new deal.
 * @param {Display} display
 * @param {Arrangement} arrangement
 * @param {Element} last The cards stand before it, in the order in which they are read.
 * @returns {{cardButtons: CardButtons, arrived: CardButton[], departed: CardButton[]}} The buttons
 *   of the departed cards are dead, and are left in the page for their animation to remove.
 */
export function drawCards(previous, display, arrangement, last) {
  const { table, marks, won } = display;
  const spotOf = arrangement.spotsIn(display);
  // One more card of the waste is drawn than is seen, to show while the one on it moves.
  const deepest = (table.pile?.waste_count ?? 0) - arrangement.wasteShown - 1;
  const isBuried = (/** @type {TableCard} */ card) => card.area === "waste" && card.row === deepest;
  const large = arrangement.view === "close-up";
  const cards = (won ? [] : table.cards).filter((card) =>
    card.area === "waste" ? card.row >= deepest : !large || isPlayable(table, card),
  );
  const outOfSight = table.cards.find(
    (card) => card.area === "waste" && card.row <= deepest && marks.has(card.card),
  );
  /** @type {CardButtons} */
  const cardButtons = new Map();

  let follower = last;
  for (const card of [...cards].reverse()) {
    let button = previous.get(card.card)?.button;
    if (!button) {
      const face = cardFace(card.card, large ? "large" : display.face);
      face.append(el("span", { class: "tag", "aria-hidden": "true" }));
      button = el("button", { type: "button", tabindex: -1 }, face);
      follower.before(button);
    }
    // The top of the waste stands for any marked card that lies out of sight beneath it.
    const standsFor = card.area === "waste" && isAvailable(card) ? outOfSight : undefined;
    describe(button, card, table, isBuried(card), marks.get(card.card));
    set(button, { "data-beneath": standsFor && marks.get(standsFor.card) });
    // No card of the close-up lies on another, so there "picked up" can jut over them all.
    if (large && marks.get(card.card) === "picked") button.style.zIndex = "150";
    const spot = spotOf(card);
    setLengths(button, spot);
    button.style.setProperty("--along", String(spot.along ?? 0.5));
    cardButtons.set(card.card, { card, button, spot });
    follower = button;
  }

  const departed = [...previous.values()].filter(({ card }) => !cardButtons.has(card.card));
  for (const { button } of departed) {
    set(button, {
      "data-card": null,
      "data-mark": null,
      "data-tagged": null,
      "aria-hidden": "true",
      disabled: true,
    });
    button.classList.add("leaving");
  }
  const arrived = [...cardButtons.values()].filter(
    ({ card }) => !previous.has(card.card) && !isBuried(card),
  );
  return { cardButtons, arrived: arrived.reverse(), departed };
}

/**
 * @param {HTMLElement} button
 * @param {TableCard} card
 * @param {Table} table
 * @param {boolean} buried
 * @param {Mark | undefined} mark
 */
function describe(button, card, table, buried, mark) {
  const covering = pairsWithCover(table, card) ? "half-covered" : "covered";
  // A buried card is styled as available, because it shows for a moment as the top card leaves.
  const state = buried || isAvailable(card) ? "available" : covering;
  const cover = state === "half-covered" && table.cards.find((c) => c.card === card.covered_by[0]);
  set(button, {
    class: `card suit-${card.card[1]} ${state} ${"JQK".includes(card.card[0]) ? "court-card" : ""}`,
    "data-open": cover && (cover.column > card.column ? "left" : "right"),
    "data-card": !buried && card.card,
    "data-area": card.area,
    "data-mark": !buried && mark,
    "data-tagged": !buried && Boolean(tagOf(mark)),
    "aria-label": !buried && spokenCard(card, state, mark),
    "aria-hidden": buried && "true",
    disabled: buried,
  });
  fill(/** @type {Element} */ (button.querySelector(".tag")), tagOf(mark));
  // A tag may jut out over the card beside it, and a review's line passes under the move to make.
  const lowest = mark === "play" ? 100 : card.area === "pile" ? 60 : 0;
  button.style.zIndex = String(lowest + 2 * card.row + (mark ? 2 : 1));
}
