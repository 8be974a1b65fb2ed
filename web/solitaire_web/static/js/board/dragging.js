// A card that is being dragged. Only its face moves, so that the cards under the finger can be told.

import { normalizeMove } from "../game/rules.js";
import { byId, set } from "./dom.js";

/** A dragged card that covers this share of a partner is on it, wherever the fingertip is. */
const MOST = 0.5;

/** @type {(one: DOMRect, other: DOMRect, by: {x: number, y: number}) => number} Of the smaller. */
function sharedArea(one, other, by) {
  const across = Math.min(one.right + by.x, other.right) - Math.max(one.left + by.x, other.left);
  const down = Math.min(one.bottom + by.y, other.bottom) - Math.max(one.top + by.y, other.top);
  const smaller = Math.min(one.width * one.height, other.width * other.height);
  return (Math.max(0, across) * Math.max(0, down)) / smaller;
}

/**
 * @param {() => Table | undefined} tableOnShow
 * @param {import("./screen.js").Handlers["drop"]} drop
 * @returns {import("./touches.js").Dragging}
 */
export function createDragging(tableOnShow, drop) {
  /** @type {{card?: HTMLElement, partner?: HTMLElement}} */
  let shown = {};
  /** @param {HTMLElement | null} button */
  const cardOn = (button) => tableOnShow()?.cards.find(({ card }) => card === button?.dataset.card);

  /** @param {typeof shown} next */
  function show(next) {
    if (shown.card && shown.card !== next.card) set(shown.card, { "data-dragged": null });
    if (shown.partner) set(shown.partner, { "data-welcome": null });
    shown = next;
    if (shown.card) set(shown.card, { "data-dragged": true });
    if (shown.partner) set(shown.partner, { "data-welcome": true });
  }

  return {
    follow(card, by, over) {
      const partners = [...byId("table").querySelectorAll("button")].filter(({ dataset }) =>
        tableOnShow()?.legal_moves.includes(normalizeMove(`${card.dataset.card}+${dataset.card}`)),
      );
      const isCovered = (/** @type {Element} */ partner) =>
        sharedArea(card.getBoundingClientRect(), partner.getBoundingClientRect(), by) > MOST;
      // A finger that is still on its own card is tapping it.
      const covered = over === card ? undefined : partners.find(isCovered);
      show({ card, partner: partners.find((partner) => partner === over) ?? covered });
      card.style.setProperty("--dragged-by", `${by.x}px, ${by.y}px`);
    },
    drop(button, onto) {
      const card = cardOn(button);
      if (card) drop(card, cardOn(shown.partner ?? onto));
    },
    letGo: () => show({}),
  };
}
