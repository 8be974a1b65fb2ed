// Hint, and going back to where the game could be won.

import { cardToPointAt } from "../game/marks.js";
import { provedWin } from "../storage/solutions.js";
import { cardsOf } from "../game/rules.js";
import { Unanswered } from "../api/errors.js";
import { askSolver } from "../sync/games.js";
import { cardTerms } from "../words/names.js";
import { instruction } from "../words/narration.js";
import { sentences, t } from "../words/translate.js";
import { play } from "./moves.js";
import { playOnTable } from "./review.js";
import { consult, say } from "./messages.js";

/** @typedef {Omit<Schemas["Hint"], "why" | "reason">} Advice */

// The server picks the best of the safe moves, so it is worth this long a wait.
const WORTH_WAITING_MS = 1500;

/**
 * The first press shows the next step, and the second makes it. A press made while the first is
 * being answered is impatience, and must not play a move unseen.
 * @param {App} app
 */
export async function hint(app) {
  const { game, focus, hinting } = app.state;
  if (focus.hinted) return playOnTable(app, focus.hinted);
  if (!game || hinting === game) return;
  if (focus.lesson) {
    const { better } = focus.lesson;
    const position = focus.preview?.position ?? game.positions[game.cursor];
    app.set({ focus: { ...focus, lesson: { ...focus.lesson, proving: false }, hinted: better } });
    return say(app, sentences(instruction(better, position), t("coach.press-again")));
  }
  if (game.table.status === "won") return say(app, t("tap.won"));
  app.set({ hinting: game });
  await consult(app, () => findHint(app, game), "coach.hint-needs-server");
  if (app.state.hinting === game) app.set({ hinting: null });
}

/**
 * The server's hint, or the next move of a proved win where the server gives none in good time.
 * @param {App} app
 * @param {ShownGame} game
 */
async function findHint(app, game) {
  const move = provedWin(app.shelf, game)?.[0];
  /** @type {Advice | null} */
  const proved = move
    ? {
        verdict: "winnable",
        move,
        rewind_to: null,
        message: instruction(move, game.positions[game.cursor]),
      }
    : null;
  if (proved && (app.state.trouble || app.state.standing !== "known")) return showHint(app, proved);
  const asked = askSolver(app, game, "Hint");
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
    setTimeout(() => resolve(known), WORTH_WAITING_MS);
    asked.then(resolve, (error) => (error instanceof Unanswered ? resolve(known) : reject(error)));
  });

/**
 * @param {App} app
 * @param {Advice} answer
 */
function showHint(app, { verdict, move, rewind_to, message }) {
  const { game, focus, settings } = app.state;
  // A player who has picked up one card of the move is asking for the other.
  const picked =
    move && cardsOf(move).includes(focus.picked?.card ?? "") ? focus.picked : undefined;
  const gently = settings.gentle_hints && !focus.nudged && !picked && verdict === "winnable";
  const nudged = gently && move && game && cardToPointAt(move, game.table);
  app.set({ focus: nudged ? { nudged } : move ? { hinted: move, picked } : {} });
  if (nudged) {
    say(app, t("coach.nudge", { card: cardTerms(nudged) }));
  } else if (verdict === "unwinnable") {
    say(app, message, { offers: rewind_to === null ? ["deal-another"] : ["go-back", "review"] });
  } else {
    say(app, sentences(message, move && t("coach.press-again")), { offers: ["show-me"] });
  }
}

/**
 * Says what a hint would, without playing one that is on show.
 * @param {App} app
 * @param {ShownGame} game
 */
export async function explainPosition(app, game) {
  const answer = await askSolver(app, game, "Hint");
  if (answer) showHint(app, answer);
}

/** @param {App} app */
export function goBack(app) {
  return consult(app, async (game) => {
    const answer = await askSolver(app, game, "Hint");
    if (!answer) return;
    if (answer.rewind_to === null) return showHint(app, answer);
    play(app, { to: answer.rewind_to });
    say(app, sentences(t("coach.winnable-here"), t("coach.try-again")), { offers: ["show-me"] });
  });
}
