// Takes a step in the game, and tells what it did.

import { focusedCard } from "../board/focus.js";
import { sound } from "../board/sound.js";
import { MOST_MOVES } from "../game/lines.js";
import { cardsOf } from "../game/rules.js";
import { takeStep } from "../state/store.js";
import { narrate } from "../words/narration.js";
import { t } from "../words/translate.js";
import { showMessage } from "./messages.js";
import { ending, warnIfLost } from "./outcome.js";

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
  const game = app.state.game ?? before;
  const removal = "move" in step && cardsOf(step.move).length > 0;
  sound(app, game.table.status === "won" ? "win" : removal ? "remove" : "deal");
  const story = narrate(
    step,
    before,
    game.table,
    app.state.usingKeyboard ? focusedCard() : undefined,
  );
  const over = ending(game);
  if (over) return showMessage(app, over);
  showMessage(app, story.words, story);
  if ("move" in step && app.state.settings.warn_on_loss) void warnIfLost(app, game);
}
