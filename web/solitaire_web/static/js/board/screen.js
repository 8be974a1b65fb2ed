// Draws the screen from the store.

import { offersOf, sceneOf } from "../state/display.js";
import { dealName, gameName } from "../words/names.js";
import { t } from "../words/translate.js";
import { drawAids } from "./pairs-strip.js";
import { byId, fill, set } from "./dom.js";
import { createMessage, drawOffers } from "./message.js";
import { createTable } from "./table.js";
import { listenToTouches } from "./touches.js";

/**
 * @typedef {object} Hands What the player can do on the board.
 * @property {(card: TableCard | "pile") => unknown} tap
 * @property {(card: TableCard, onto: TableCard | undefined) => unknown} drop
 * @property {(offer: Offer) => unknown} accept
 * @property {(view: View) => unknown} changeView
 */
/** @typedef {"larger" | "whole" | "close-up"} View */

/**
 * @param {Store} store
 * @param {Hands} hands
 */
export function startBoard(store, hands) {
  const { draw: drawTable, dragging } = createTable(hands);
  listenToTouches(store, dragging);
  const drawMessage = createMessage();
  drawLabels(store.state.language);

  let drawn = store.state;
  store.watch((state) => {
    const before = drawn;
    drawn = state;
    /** @param {(keyof State)[]} names */
    const changed = (...names) => names.some((name) => state[name] !== before[name]);
    if (changed("language")) drawLabels(state.language);
    const scene = changed("language", "game", "focus", "settings", "overview") && sceneOf(state);
    byId("table").hidden = !state.game;
    if (scene && state.game) {
      drawAids(scene, state.settings);
      drawTable(scene);
      drawBars(state.game);
    }
    // The offers come first, because the message gets the room that they leave.
    drawOffers(offersOf(state), state.language, hands.accept);
    if (changed("message", "trouble")) drawMessage(store, before);
  });
}

/** @param {string} language */
function drawLabels(language) {
  document.documentElement.lang = language;
  document.title = t("screen.name");
  set(byId("manifest"), { href: `languages/${language}.webmanifest` });
  set(byId("table"), { "aria-label": t("screen.table") });
  for (const element of document.querySelectorAll("[data-words]")) {
    const words = t(/** @type {Words} */ (element.getAttribute("data-words")));
    if (element.textContent?.trim() !== words) fill(element, element.querySelector("svg"), words);
  }
}

/** @param {ShownGame} game */
function drawBars(game) {
  fill(byId("game-name"), gameName(game.rules.id));
  fill(byId("game-level"), `${dealName(game)} ·`);
  set(byId("undo"), { "aria-disabled": game.cursor === 0 && "true" });
  set(byId("redo"), { "aria-disabled": game.cursor === game.line.length && "true" });
}
