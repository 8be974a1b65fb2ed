// What the game says when a table is opened, won, stuck or lost.

import { describeError } from "../api/errors.js";
import { cachedWin } from "../storage/solutions.js";
import { askSolver } from "../sync/games.js";
import { aim } from "../words/rulebook.js";
import { sentences, t } from "../words/translate.js";
import { showMessage } from "./messages.js";

/**
 * Words for a game that can go no further; none for any other.
 * @param {ShownGame} game
 */
export function ending({ table, winnable, house_rules }) {
  if (table.status === "won") return t(house_rules.clear_all ? "end.won.all" : "end.won.pyramid");
  if (table.status === "stuck" && winnable === null) return t("end.stuck.unscreened");
  if (table.status === "stuck") return t(winnable ? "end.stuck" : "end.stuck.unwinnable");
  return "";
}

/**
 * Speaks for a table that has just been opened.
 * @param {App} app
 * @param {ShownGame} game
 */
export function greet(app, game) {
  const { lastUnfinished } = app.state;
  const left = Boolean(lastUnfinished) && lastUnfinished !== game.id;
  const hopeless = game.winnable === false;
  const byTouch = !app.state.usingKeyboard && matchMedia("(pointer: coarse)").matches;
  const fresh = game.daily === app.state.today ? t("greet.daily") : left && t("greet.new");
  const welcome = game.cursor > 0 ? t("greet.back") : fresh;
  const words = hopeless ? t("greet.unwinnable") : sentences(welcome, aim(game.rules, byTouch));
  /** @type {Suggestion[]} */
  const wayOn = game.table.status === "won" ? ["play-again"] : hopeless ? ["deal-another"] : [];
  showMessage(app, ending(game) || words, { suggestions: left ? ["back-to-last", ...wayOn] : [] });
}

/**
 * Points out, once, the move that lost. With no connection that waits for a later move.
 * @param {App} app
 * @param {ShownGame} game
 */
export async function warnIfLost(app, game) {
  const answer = cachedWin(app.storage, game)
    ? null
    : await askSolver(app, game, "Hint").catch(describeError);
  const to = typeof answer === "object" ? (answer?.rewind_to ?? null) : null;
  if (app.state.game !== game || app.state.overlay.preview) return;
  const mistake = to === null ? null : [game.id, ...game.moves.slice(0, to + 1)].join();
  const justNow = to === game.cursor - 1;
  if (mistake && (justNow || mistake !== app.state.warnedOf)) {
    app.set({ warnedOf: mistake });
    showMessage(app, t(justNow ? "end.lost.just-now" : "end.lost.earlier"), {
      suggestions: ["go-back", "review"],
    });
  }
}
