// Draws the screen from the store.

import { cardsOf } from "../game/rules.js";
import { displayOf, messageOf } from "../state/display.js";
import { coveredPartner } from "../words/narration.js";
import { sentences, t } from "../words/translate.js";
import { byId, fill, set } from "./dom.js";
import { keepFocusOnScreen } from "./focus.js";
import { createMessage, drawSuggestions } from "./message.js";
import { drawPairsStrip } from "./pairs-strip.js";
import { drawProgress } from "./progress.js";
import { createRoom } from "./room.js";
import { createTable, isCloseUp } from "./table.js";
import { listenToTouches } from "./touches.js";

/**
 * @typedef {object} Handlers What the player can do on the board.
 * @property {(card: TableCard | "pile") => unknown} tap
 * @property {(card: TableCard, onto: TableCard | undefined) => unknown} drop
 * @property {(id: Command) => unknown} command A button around the table, or under the message.
 * @property {(view: View) => unknown} changeView
 */
/** @typedef {"larger" | "whole" | "close-up"} View */

/**
 * @param {Store} store
 * @param {Handlers} handlers
 */
export function startBoard(store, handlers) {
  const { draw: drawTable, refit, dragging } = createTable(handlers);
  listenToTouches(store, dragging);
  const room = createRoom();
  const drawMessage = createMessage(room.fit);
  for (const { id } of document.querySelectorAll(".title, .tool")) {
    byId(id).addEventListener("click", () => handlers.command(/** @type {Command} */ (id)));
  }
  drawLabels(store.state.language);
  drawTodayButton(store.state);
  // Only now, so that a screen reader never meets a button without its name.
  byId("screen").hidden = false;
  byId("splash").remove();

  /** @type {ReturnType<typeof displayOf>} */
  let display = null;
  /** What the pairs and progress were last drawn for, and the words' room reserved and released. */
  const last = { counted: "", reserved: "", released: "" };
  /** @type {(name: keyof typeof last, ...facts: unknown[]) => boolean} */
  function isNew(name, ...facts) {
    const before = last[name];
    last[name] = JSON.stringify(facts);
    return last[name] !== before;
  }

  function drawTalk() {
    const { language, settings } = store.state;
    const [message, taken] = [messageOf(store), room.taken()];
    const { suggestions } = message;
    drawSuggestions(message, language, handlers.command);
    const shape = [innerWidth, innerHeight, byId("screen").className, display?.outline];
    const looks = [language, settings.text_size, settings.simple, settings.speech];
    if (isNew("reserved", ...shape, ...looks)) room.reserve();
    // The room that a review, an ending's row of buttons or a long greeting took goes with it.
    const occasion = display?.sign ? "away" : [suggestions.length > 1, !display?.moves.length];
    if (isNew("released", occasion)) room.release();
    const unseen = display && isCloseUp() && coveredPartner(display);
    drawMessage(store, message, sentences(display?.coaching.words, unseen));
    if (room.taken() !== taken) refit();
  }

  addEventListener("resize", drawTalk);
  store.watch((state, before) => {
    /** @param {(keyof State)[]} names */
    const changed = (...names) => names.some((name) => state[name] !== before[name]);
    if (changed("language")) drawLabels(state.language);
    if (changed("language", "today", "dailyWon")) drawTodayButton(state);
    const onTable = changed("language", "game", "mode", "settings", "overview");
    const offers = changed("lastUnfinished", "gameElsewhere", "sessionStatus");
    if (!onTable && !offers && !changed("message", "notice", "connectionProblem")) return;
    keepFocusOnScreen();
    if (onTable) display = displayOf(store);
    byId("table").hidden = !display;
    if (onTable && display) {
      // Most taps pick up a card or deal one, which changes neither the pairs nor the progress.
      const removed = display.moves.flatMap(cardsOf);
      if (isNew("counted", display.outline, state.language, state.settings, removed)) {
        drawPairsStrip(display, state.settings);
        drawProgress(display);
      }
      drawTable(display);
      drawBars(state.game, display);
    }
    drawTalk();
  });
}

/** @param {string} language */
function drawLabels(language) {
  document.documentElement.lang = language;
  document.title = String(t("screen.name"));
  set(byId("manifest"), { href: `languages/${language}.webmanifest` });
  set(byId("table"), { "aria-label": t("screen.table") });
  for (const element of document.querySelectorAll("[data-words]")) {
    const words = t(/** @type {MessageKey} */ (element.getAttribute("data-words")));
    if (element.textContent?.trim() !== String(words))
      fill(element, element.querySelector("svg"), words);
  }
}

/** @type {(game: ShownGame | null, display: Display) => void} */
function drawBars(game, { won, sign, title, subtitle, journey }) {
  // After a win the boldest button is the first suggestion, which is the next game.
  set(byId("screen"), { "data-won": won, "data-away": Boolean(sign) });
  byId("hint").classList.toggle("primary", !won);
  fill(byId("game-name"), title);
  fill(byId("game-level"), subtitle);
  const leadsTo = journey ? "screen.map" : "screen.change";
  fill(set(byId("leads-to"), { "data-words": leadsTo }), t(leadsTo));
  set(byId("undo"), { "aria-disabled": !game?.cursor && "true" });
  set(byId("redo"), { "aria-disabled": game?.cursor === game?.line.length && "true" });
}

/** @param {State} state */
function drawTodayButton({ today, dailyWon }) {
  const won = dailyWon === today;
  const name = t(won ? "screen.today.won" : "screen.today.due");
  set(byId("today"), { "aria-label": name, class: won ? "tool" : "tool due" });
}
