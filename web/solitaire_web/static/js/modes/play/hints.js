// Hint, and going back to where the game could be won.

import { NetworkError } from "../../api/errors.js";
import { cardToPointAt } from "../../game/marks.js";
import { cardsOf } from "../../game/rules.js";
import { askAboutGame } from "../../play/messages.js";
import { play, playMove } from "../../play/moves.js";
import { setHinting, showMessage, showOverlay } from "../../state/actions.js";
import { cachedWin } from "../../storage/solutions.js";
import { askSolver } from "../../sync/games.js";
import { cardTerms } from "../../words/names.js";
import { instruction } from "../../words/narration.js";
import { sentences, t } from "../../words/translate.js";

/** @typedef {Omit<Schemas["Hint"], "why" | "reason">} Advice */

// The server's hint is better than a cached win's next move, so it is worth a short wait.
const MAX_WAIT_MS = 1500;

/**
 * The first press shows the next move, and the second makes it. A press made while the first is
 * still being answered is ignored, so that no move is made before the player has seen it.
 * @param {App} app
 */
export async function hint(app) {
  const { game, overlay, hinting } = app.state;
  if (overlay.hinted) return playMove(app, overlay.hinted);
  if (overlay.preview?.kind === "puzzle") return overlay.preview.on.hint();
  if (!game || hinting === game) return;
  if (overlay.lesson) {
    const { better } = overlay.lesson;
    const position = overlay.preview?.position ?? game.positions[game.cursor];
    showOverlay(app, { ...overlay, lesson: { ...overlay.lesson, proving: false }, hinted: better });
    return showMessage(app, sentences(instruction(better, position), t("coach.press-again")));
  }
  if (game.table.status === "won") return showMessage(app, t("tap.won"));
  setHinting(app, game);
  await askAboutGame(app, () => findHint(app, game), "coach.hint-needs-server");
  if (app.state.hinting === game) setHinting(app, null);
}

/**
 * The server's hint, or the next move of a proved win where the server gives none in good time.
 * @param {App} app
 * @param {ShownGame} game
 */
async function findHint(app, game) {
  const move = cachedWin(app.storage, game)?.[0];
  /** @type {Advice | null} */
  const proved = move
    ? {
        verdict: "winnable",
        move,
        rewind_to: null,
        message: instruction(move, game.positions[game.cursor]),
      }
    : null;
  if (proved && (app.state.connectionProblem || app.state.sessionStatus !== "known"))
    return showHint(app, proved);
  const asked = askSolver(app, game, "GET /games/{id}/hint");
  const answer = await (proved ? orElse(asked, proved) : asked);
  if (answer && app.state.game === game) showHint(app, answer);
}

/**
 * @template T
 * @param {Promise<T>} asked
 * @param {T} known
 * @returns {Promise<T>}
 */
const orElse = (asked, known) =>
  new Promise((resolve, reject) => {
    setTimeout(() => resolve(known), MAX_WAIT_MS);
    asked.then(resolve, (error) =>
      error instanceof NetworkError ? resolve(known) : reject(error),
    );
  });

/**
 * @param {App} app
 * @param {Advice} answer
 */
function showHint(app, { verdict, move, rewind_to, message }) {
  const { game, overlay, settings } = app.state;
  // A player who has picked up one card of the move is asking for the other.
  const picked =
    move && cardsOf(move).includes(overlay.picked?.card ?? "") ? overlay.picked : undefined;
  const gently = settings.gentle_hints && !overlay.nudged && !picked && verdict === "winnable";
  const nudged = gently && move && game && cardToPointAt(move, game.table);
  showOverlay(app, nudged ? { nudged } : move ? { hinted: move, picked } : {});
  if (nudged) {
    showMessage(app, t("coach.nudge", { card: cardTerms(nudged) }));
  } else if (verdict === "unwinnable") {
    showMessage(app, message, {
      suggestions: rewind_to === null ? ["deal-another"] : ["go-back", "review"],
    });
  } else {
    showMessage(app, sentences(message, move && t("coach.press-again")), {
      suggestions: ["show-me"],
    });
  }
}

/**
 * Says what a hint would, without playing one that is on show.
 * @param {App} app
 * @param {ShownGame} game
 */
export async function explainPosition(app, game) {
  const answer = await askSolver(app, game, "GET /games/{id}/hint");
  if (answer) showHint(app, answer);
}

/** @param {App} app */
export function goBack(app) {
  return askAboutGame(app, async (game) => {
    const answer = await askSolver(app, game, "GET /games/{id}/hint");
    if (!answer) return;
    if (answer.rewind_to === null) return showHint(app, answer);
    play(app, { to: answer.rewind_to });
    showMessage(app, sentences(t("coach.winnable-here"), t("coach.try-again")), {
      suggestions: ["show-me"],
    });
  });
}
