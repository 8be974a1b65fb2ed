// The solver's help: Hint, going back, and "Where did it go wrong?".

import { cardToPointAt, lessonMarks } from "../model/lesson.js";
import { provedWin } from "../model/proofs.js";
import { isPlayable, tableOf } from "../model/rules.js";
import { Unanswered } from "../sync/failures.js";
import { askSolver } from "../sync/games.js";
import { cardTerms } from "../words/names.js";
import { instruction } from "../words/narration.js";
import { sentences, t } from "../words/say.js";
import { play } from "./taps.js";
import { attempt, say } from "./voice.js";

/** @typedef {Omit<Schemas["Hint"], "why" | "reason">} Advice */

// The server picks the best of the safe moves, so it is worth this long a wait.
const WORTH_WAITING_MS = 1500;

/**
 * Runs a question about the position on show.
 * @param {App} app
 * @param {(game: ShownGame) => Promise<unknown>} ask
 * @param {Words} [unanswered]
 */
export async function consult(app, ask, unanswered) {
  const { game } = app.state;
  if (game) await attempt(app, () => ask(game), { waiting: "coach.looking", unanswered });
}

/**
 * The first press shows the next step, and the second makes it. A press made while the first is
 * being answered is impatience, and must not play a move unseen.
 * @param {App} app
 */
export async function hint(app) {
  const { game, focus, hinting } = app.state;
  if (focus.hinted) return play(app, { move: focus.hinted });
  if (!game || hinting === game) return;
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
  const gently = settings.gentle_hints && !focus.nudged && verdict === "winnable";
  const nudged = gently && move && game && cardToPointAt(move, game.table);
  app.set({ focus: nudged ? { nudged } : move ? { hinted: move } : {} });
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

const EXPLAINED = /** @type {const} */ (["needs", "fits", "trapped", "waits", "wins"]);

/** @param {App} app */
export function review(app) {
  return consult(app, async (game) => {
    const answer = await askSolver(app, game, "Review");
    if (!answer) return;
    const { rewind_to: rewindTo, played, better, why, message } = answer;
    if (rewindTo === null || !played || !better) {
      app.set({ focus: {} });
      return say(app, message);
    }
    const [position, moves] = [game.positions[rewindTo], game.line.slice(0, rewindTo)];
    const marks = lessonMarks({ played, better, why }, position);
    app.set({ focus: { preview: { kind: "review", position, moves, marks, rewindTo } } });
    const shown = EXPLAINED.filter((mark) => [...marks.values()].includes(mark));
    const key = shown.map((mark) => t(`legend.${mark}`, { tag: t(`mark.${mark}`) }));
    say(app, sentences(message, ...key));
  });
}

/**
 * Goes back to the position that a review is showing.
 * @param {App} app
 */
export function goOnFromReview(app) {
  const { preview } = app.state.focus;
  if (preview?.kind !== "review") return;
  play(app, { to: preview.rewindTo });
  say(app, sentences(t("coach.winnable-here"), t("coach.try-again")), { offers: ["show-me"] });
}

/**
 * A tap that could be played in a review is played there.
 * @param {App} app
 * @param {TableCard | "pile"} tapped
 */
export function playOnFromReview(app, tapped) {
  const { preview } = app.state.focus;
  if (preview && (tapped === "pile" || isPlayable(tableOf(preview.position), tapped))) {
    goOnFromReview(app);
  }
}
