// Draws the screen from the store.

import { cardsOf } from "../game/rules.js";
import { displayOf, suggestionsOf } from "../state/display.js";
import { dealName, gameName, titleOf } from "../words/names.js";
import { t } from "../words/translate.js";
import { byId, fill, set } from "./dom.js";
import { createMessage, drawSuggestions } from "./message.js";
import { drawPairsStrip } from "./pairs-strip.js";
import { drawProgress } from "./progress.js";
import { createTable } from "./table.js";
import { listenToTouches } from "./touches.js";

/**
 * @typedef {object} Handlers What the player can do on the board.
 * @property {(card: TableCard | "pile") => unknown} tap
 * @property {(card: TableCard, onto: TableCard | undefined) => unknown} drop
 * @property {(id: string) => unknown} press One of the buttons around the table.
 * @property {(suggestion: Suggestion) => unknown} accept
 * @property {(view: View) => unknown} changeView
 */
/** @typedef {"larger" | "whole" | "close-up"} View */

/**
 * @param {Store} store
 * @param {Handlers} handlers
 */
export function startBoard(store, handlers) {
  const { draw: drawTable, dragging } = createTable(handlers);
  listenToTouches(store, dragging);
  const drawMessage = createMessage();
  for (const { id } of document.querySelectorAll(".title, .tool")) {
    byId(id).addEventListener("click", () => handlers.press(id));
  }
  drawLabels(store.state.language);
  drawTodayButton(store.state);
  // Only now, so that a screen reader never meets a button without its name.
  byId("screen").hidden = false;
  byId("splash").remove();

  let lastCounted = "";
  store.watch((state, before) => {
    /** @param {(keyof State)[]} names */
    const changed = (...names) => names.some((name) => state[name] !== before[name]);
    if (changed("language")) drawLabels(state.language);
    const display =
      changed("language", "game", "overlay", "settings", "overview") && displayOf(state);
    byId("table").hidden = !state.game;
    if (display && state.game) {
      // Most taps pick up a card or deal one, which changes neither the pairs nor the progress.
      const removed = display.moves.flatMap(cardsOf);
      const counted = JSON.stringify([display.outline, state.language, state.settings, removed]);
      if (counted !== lastCounted) {
        drawPairsStrip(display, state.settings);
        drawProgress(display);
      }
      lastCounted = counted;
      drawTable(display);
      drawBars(state.game, display);
    }
    if (changed("language", "today", "dailyWon")) drawTodayButton(state);
    // The suggestions come first, because the message gets the room that they leave.
    drawSuggestions(suggestionsOf(state), state.language, handlers.accept);
    if (changed("message", "connectionProblem")) drawMessage(state, before, store.storage);
  });
}

/** @param {string} language */
function drawLabels(language) {
  document.documentElement.lang = language;
  document.title = t("screen.name");
  set(byId("manifest"), { href: `languages/${language}.webmanifest` });
  set(byId("table"), { "aria-label": t("screen.table") });
  for (const element of document.querySelectorAll("[data-words]")) {
    const words = t(/** @type {MessageKey} */ (element.getAttribute("data-words")));
    if (element.textContent?.trim() !== words) fill(element, element.querySelector("svg"), words);
  }
}

/** @type {(game: ShownGame, display: import("../state/display.js").Display) => void} */
function drawBars(game, { won, puzzle }) {
  // After a win the boldest button is the first suggestion, which is the next game.
  set(byId("screen"), { "data-won": won });
  byId("hint").classList.toggle("primary", !won);
  fill(byId("game-name"), puzzle ? t("practice.title") : titleOf(game));
  const leadsTo = game.journey && !puzzle ? "screen.map" : "screen.change";
  fill(set(byId("leads-to"), { "data-words": leadsTo }), t(leadsTo));
  fill(byId("game-level"), `${puzzle ? gameName(puzzle.position.rules.id) : dealName(game)} ·`);
  const [noUndo, noRedo] = puzzle
    ? [!puzzle.answered, true]
    : [game.cursor === 0, game.cursor === game.line.length];
  set(byId("undo"), { "aria-disabled": noUndo && "true" });
  set(byId("redo"), { "aria-disabled": noRedo && "true" });
}

/** @param {State} state */
function drawTodayButton({ today, dailyWon }) {
  const won = dailyWon === today;
  const name = t(won ? "screen.today.won" : "screen.today.due");
  set(byId("today"), { "aria-label": name, class: won ? "tool" : "tool due" });
}
