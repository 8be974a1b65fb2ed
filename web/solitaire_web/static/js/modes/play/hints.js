// Hint, and going back to where the game could be won.

import { nullIfFailed } from "../../api/errors.js";
import { cardToPointAt } from "../../game/marks.js";
import { cardsOf } from "../../game/rules.js";
import { askAboutGame } from "../../play/messages.js";
import { play } from "../../play/moves.js";
import { showMessage, showNotice } from "../../state/actions.js";
import { setMode } from "../../state/navigation.js";
import { noteHelp } from "../../storage/game-records.js";
import { cachedWin } from "../../storage/solutions.js";
import { askSolver, MAX_WAIT_MS, within } from "../../sync/games.js";
import { hintInWords } from "../../words/advice.js";
import { cardTerms } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";
import { standingAdvice } from "./coaching.js";

/** @typedef {Pick<Schemas["Hint"], "verdict" | "move"> & Partial<Schemas["Hint"]>} Hint */

/** @type {WeakSet<ShownGame>} The positions whose hints are on their way. */
const awaited = new WeakSet();

/**
 * A press made while the last is still being answered is ignored, so that no move is made before
 * the player has seen it.
 * @param {App} app
 */
export async function askForHint(app) {
  const { game } = app.state;
  if (!game || awaited.has(game)) return;
  if (game.table.status === "won") return showNotice(app, t("tap.won"));
  const advice = standingAdvice(app.storage, game);
  if (advice?.moves.length === game.cursor)
    return showHint(app, game, { verdict: "winnable", move: advice.better }, false);
  awaited.add(game);
  await askAboutGame(app, () => findHint(app, game), "coach.hint-needs-server");
  awaited.delete(game);
}

/**
 * The server's hint has a reason, so it is worth a short wait. After that a proved win will do.
 * @param {App} app
 * @param {ShownGame} game
 */
async function findHint(app, game) {
  const move = cachedWin(app.storage, game)?.[0];
  /** @type {Hint | null} */
  const proved = move ? { verdict: "winnable", move } : null;
  if (proved && (app.state.connectionProblem || app.state.sessionStatus !== "known"))
    return showHint(app, game, proved);
  const asked = askSolver(app, game, "GET /games/{id}/hint");
  const answer = await (proved ? within(MAX_WAIT_MS, asked.catch(nullIfFailed)) : asked);
  showHint(app, game, answer ?? proved);
}

/**
 * An answer is dropped if the player has moved on, or left play.
 * @type {(app: App, game: ShownGame, answer: Hint | null, gentle?: boolean) => void}
 */
export function showHint(app, game, answer, gentle = app.state.settings.gentle_hints) {
  const { mode } = app.state;
  if (!answer || app.state.game !== game || mode.kind !== "play") return;
  const { verdict, move, rewind_to } = answer;
  const advice = hintInWords(answer, game.positions[game.cursor]);
  if (move) noteHelp(app.storage, game.id);
  if (verdict === "unwinnable" || !move) {
    setMode(app, { ...mode, selection: move ? { hint: { move, words: null } } : {} });
    // That it is lost is the game's own news, and stays when the hint is put away.
    return showMessage(app, advice, {
      suggestions: rewind_to == null ? ["deal-another"] : ["go-back", "review"],
    });
  }
  // A player who has picked up one card of the move is asking for the other.
  const { picked, hint } = mode.selection;
  const held = picked && cardsOf(move).includes(picked.card) ? picked : undefined;
  const gently = gentle && !hint && !held && verdict === "winnable";
  const only = gently ? cardToPointAt(move, game.table) : undefined;
  const words = only
    ? t("coach.nudge", { card: cardTerms(only) })
    : sentences(advice, t("coach.press-again"));
  const selection = { picked: held, hint: { move, only, words } };
  setMode(app, { ...mode, selection, toldToDeal: move === "draw" });
}

/** @param {App} app */
export function returnToWin(app) {
  return askAboutGame(app, async (game, isWanted) => {
    const answer = await askSolver(app, game, "GET /games/{id}/hint");
    if (!answer || !isWanted()) return;
    if (answer.rewind_to === null) return showHint(app, game, answer);
    play(app, { to: answer.rewind_to });
    const isAdvised = app.state.game && standingAdvice(app.storage, app.state.game);
    const words = sentences(t("coach.winnable-here"), !isAdvised && t("coach.try-again"));
    showMessage(app, words, { suggestions: ["show-me"] });
  });
}
