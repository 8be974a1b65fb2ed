// Takes a step in the game: shows it, sends it, and says what it did.

import { MOST_MOVES } from "../game/lines.js";
import { cardsOf } from "../game/rules.js";
import { showMessage } from "../state/actions.js";
import { takeStep } from "../state/game-actions.js";
import { sendSoon } from "../sync/sender.js";
import { narrate } from "../words/narration.js";
import { t } from "../words/translate.js";
import { ending } from "./outcome.js";

/**
 * @param {App} app
 * @param {Step} step
 */
export function play(app, step) {
  const before = app.state.game;
  if (!before) return;
  if ("move" in step && before.cursor >= MOST_MOVES) {
    return showMessage(app, t("problem.move_limit", { count: MOST_MOVES }));
  }
  takeStep(app, step);
  sendSoon(app);
  const game = app.state.game ?? before;
  sound(app, soundOf(step, game), pairsInARow(game.moves));
  const story = narrate(
    step,
    before,
    game.table,
    app.state.usingKeyboard ? app.browser.focusedCard() : undefined,
  );
  const over = ending(game);
  if (over) return showMessage(app, over);
  showMessage(app, story.words, story);
}

/** @typedef {Parameters<Browser["playSound"]>[0]} Sound */

/** @type {(step: Step, after: ShownGame) => Sound} */
function soundOf(step, after) {
  if (after.table.status === "won") return "win";
  if ("to" in step) return "undo";
  return step.move === "redeal" ? "shuffle" : step.move === "draw" ? "deal" : "remove";
}

/** @param {string[]} moves */
const pairsInARow = (moves) =>
  moves.length - 1 - moves.map((move) => cardsOf(move).length).lastIndexOf(0);

/** @type {(app: App, name: Sound, run?: number) => void} */
export function sound({ state, browser }, name, run) {
  if (state.settings.sounds) browser.playSound(name, run);
}
