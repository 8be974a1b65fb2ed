// Draws the screen from the store.

import { offersOf, sceneOf } from "../model/scene.js";
import { dealName } from "../words/names.js";
import { t } from "../words/say.js";
import { drawAids } from "./aids.js";
import { byId, fill, set } from "./dom.js";
import { drawMessage, drawOffers, fitMessage } from "./message.js";
import { createTable } from "./table.js";

/**
 * @typedef {object} Hands What the player can do on the board.
 * @property {(card: TableCard | "pile") => unknown} tap
 * @property {(offer: Offer) => unknown} accept
 */

/**
 * @param {Store} store
 * @param {Hands} hands
 */
export function startBoard(store, { tap, accept }) {
  for (const element of document.querySelectorAll("[data-words]")) {
    element.append(t(/** @type {Words} */ (element.getAttribute("data-words"))));
  }
  set(byId("table"), { "aria-label": t("screen.table") });
  const drawTable = createTable(tap);

  store.watch((state, before) => {
    /** @param {(keyof State)[]} names */
    const changed = (...names) => names.some((name) => state[name] !== before[name]);
    const scene = changed("game", "focus", "settings") && sceneOf(state);
    byId("table").hidden = !state.game;
    if (scene && state.game) {
      drawAids(scene, state.settings);
      drawTable(scene, Boolean(state.settings.larger_cards));
      drawBars(state.game);
    }
    if (changed("message", "trouble")) drawMessage(store);
    drawOffers(offersOf(state), accept);
  });
  addEventListener("resize", fitMessage);
}

/** @param {ShownGame} game */
function drawBars(game) {
  fill(byId("game-name"), game.rules.name);
  fill(byId("game-level"), `${dealName(game)} ·`);
  set(byId("undo"), { "aria-disabled": game.cursor === 0 && "true" });
  set(byId("redo"), { "aria-disabled": game.cursor === game.line.length && "true" });
}
