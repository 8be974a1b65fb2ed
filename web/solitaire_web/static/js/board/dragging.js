// A card that is being dragged. Only its face moves, so that the cards under the finger can be told.

import { normalizeMove } from "../game/rules.js";
import { set } from "./dom.js";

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
    follow(card, { x, y }, over) {
      const move = normalizeMove(`${card.dataset.card}+${over?.dataset.card}`);
      show({ card, partner: (tableOnShow()?.legal_moves.includes(move) && over) || undefined });
      card.style.setProperty("--dragged-by", `${x}px, ${y}px`);
    },
    drop(button, onto) {
      const card = cardOn(button);
      if (card) drop(card, cardOn(onto));
    },
    letGo: () => show({}),
  };
}
