// "Show me how to win": a preview that steps through a win, and changes nothing.

import { nullIfFailed } from "../../api/errors.js";
import { cardsOf } from "../../game/rules.js";
import { stagesOf } from "../../game/win-steps.js";
import { askAboutGame } from "../../play/messages.js";
import { clearOverlay, setWinLeftAt, showMessage, showOverlay } from "../../state/actions.js";
import { cachedWin, cacheSolution } from "../../storage/solutions.js";
import { askSolver, within } from "../../sync/games.js";
import { stageInstruction } from "../../words/narration.js";
import { sentences, t } from "../../words/translate.js";
import { explainPosition, hint } from "../play/hints.js";
import { showReview } from "../review/review.js";

const PACE_MS = 2400;
const MAX_WAIT_MS = 3000;

/**
 * Shows a win from the table on show: the game's, or the earlier one of a review.
 * @param {App} app
 */
export function showMe(app) {
  if (winOnShow(app.state)) return stepBy(app, 0);
  return askAboutGame(app, async (game) => {
    const { overlay, winLeftAt: left } = app.state;
    const from = overlay.preview?.moves.length ?? game.cursor;
    const resumed = left?.game === game && left.from === from ? left : null;
    const win = resumed?.win ?? (await findWin(app, game, from));
    if (app.state.game !== game) return;
    if (!win) return explainPosition(app, game);
    const review = overlay.lesson && { preview: overlay.preview, lesson: overlay.lesson };
    showStage(app, { win, review }, resumed?.at ?? 0, "paused");
    if (app.state.usingKeyboard) app.browser.focusSuggestion("next");
  });
}

/**
 * @param {App} app
 * @param {ShownGame} game
 * @param {number} from The number of the game's moves after which the win is to begin.
 * @returns {Promise<Win | null>}
 */
async function findWin(app, game, from) {
  const start = { ...game, cursor: from, moves: game.line.slice(0, from) };
  const shortest = await askForShortest(app, game, from);
  if (!shortest?.solution && !cachedWin(app.storage, start)) {
    const answer = await askSolver(app, game, "GET /games/{id}/solution", { query: { at: from } });
    if (answer) cacheSolution(app.storage, start, answer.solution);
  }
  const moves = shortest?.solution ?? cachedWin(app.storage, start);
  if (!moves?.length) return null;
  // Offline hints then follow the win that was shown.
  cacheSolution(app.storage, start, moves);
  const stages = stagesOf(game.positions[from], start.moves, moves);
  return { stages, shortest: Boolean(shortest?.shortest) };
}

/**
 * Null where the server is busy, slow or out of reach. Any win will do then.
 * @param {App} app
 * @param {ShownGame} game
 * @param {number} from
 * @returns {Promise<Schemas["Solution"] | null>}
 */
async function askForShortest(app, game, from) {
  if (app.state.connectionProblem || app.state.sessionStatus !== "known") return null;
  const options = { extraMs: MAX_WAIT_MS, query: { at: from, shortest: true } };
  const asked = askSolver(app, game, "GET /games/{id}/solution", options);
  return within(MAX_WAIT_MS, asked.catch(nullIfFailed));
}

/** @param {State} state */
export const winOnShow = ({ overlay: { preview } }) => (preview?.kind === "win" ? preview : null);

/**
 * Goes some steps on or back, as far as there are any.
 * @param {App} app
 * @param {number} steps
 * @param {Pace} pace
 */
export function stepBy(app, steps, pace = "paused") {
  const shown = winOnShow(app.state);
  if (!shown) return;
  const last = shown.win.stages.length - 1;
  const at = Math.max(0, Math.min(last, shown.at + steps));
  showStage(app, shown, at, at === last ? "paused" : pace);
}

/**
 * A tap on what is tagged "next", or a drag of that pair, is Next. Nothing else leaves the preview.
 * @param {App} app
 * @param {string | null} touched A card, a pair, or "pile".
 */
export function tapInWin(app, touched) {
  const shown = winOnShow(app.state);
  const move = shown?.win.stages[shown.at].move;
  const cards = cardsOf(move ?? "draw");
  if (move && [move, ...(cards.length ? cards : ["pile"])].includes(touched ?? "")) {
    return stepBy(app, 1);
  }
  stepBy(app, 0);
  if (move) showMessage(app, sentences(t("coach.only-preview"), app.state.message.words));
}

/**
 * In a preview of a win, the hint is the step on show.
 * @param {App} app
 */
export const hintForTable = (app) => (winOnShow(app.state) ? stepBy(app, 0) : hint(app));

/**
 * Goes back to the game, or to the review that the win was asked for in.
 * @param {App} app
 */
export function leaveWin(app) {
  const { game } = app.state;
  const shown = winOnShow(app.state);
  if (!game || !shown) return;
  const { win, at, review } = shown;
  const from = win.stages[0].moves.length;
  setWinLeftAt(app, { game, from, win, at: win.stages[at].move ? at : 0 });
  if (review) return showReview(app, review);
  clearOverlay(app);
  showMessage(app, t("tap.preview-left"));
}

/**
 * @param {App} app
 * @param {{win: Win, review?: Overlay}} showing
 * @param {number} at
 * @param {Pace} pace
 */
function showStage(app, { win, review }, at, pace) {
  const { position, moves, move } = win.stages[at];
  /** @type {Preview} */
  const preview = { kind: "win", win, review, at, pace, position, moves };
  showOverlay(app, { preview });
  const step = stageInstruction(win.stages[at]);
  const words = t("coach.step", { number: at + 1, count: win.stages.length - 1, step });
  const promise = at === 0 && win.shortest && t("coach.shortest");
  const aloud = at === 0 ? t("coach.only-preview") : "";
  showMessage(app, move ? sentences(words, promise) : t("coach.preview-over"), { aloud });
  if (pace === "playing") goOnSoon(app, preview);
}

/**
 * @param {App} app
 * @param {Preview} preview
 */
function goOnSoon(app, preview) {
  setTimeout(() => {
    if (app.state.overlay.preview !== preview) return;
    if (app.browser.dialogIsOpen() || app.browser.isHidden()) goOnSoon(app, preview);
    else stepBy(app, 1, "playing");
  }, PACE_MS);
}
