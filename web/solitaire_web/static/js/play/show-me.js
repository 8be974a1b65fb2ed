// "Show me how to win": a preview that steps through a win, and changes nothing.

import { dialogIsOpen } from "../board/dom.js";
import { focusOffer } from "../board/message.js";
import { keepProof, provedWin } from "../model/proofs.js";
import { marksFor } from "../model/scene.js";
import { stagesOf } from "../model/win-steps.js";
import { explain } from "../sync/failures.js";
import { askSolver } from "../sync/games.js";
import { stageInstruction } from "../words/narration.js";
import { sentences, t } from "../words/say.js";
import { consult, explainPosition } from "./coach.js";
import { say } from "./voice.js";

const PACE_MS = 2400;
const WORTH_WAITING_MS = 3000;

/** @param {App} app */
export function showMe(app) {
  return consult(app, async (game) => {
    const shortest = await askForShortest(app, game);
    if (app.state.game !== game) return;
    if (!shortest?.solution && !provedWin(app.shelf, game)) {
      const answer = await askSolver(app, game, "Solution");
      if (!answer) return;
      keepProof(app.shelf, game, answer.solution);
    }
    const moves = shortest?.solution ?? provedWin(app.shelf, game);
    if (!moves?.length) return explainPosition(app, game);
    // Offline hints then follow the win that was shown.
    keepProof(app.shelf, game, moves);
    const stages = stagesOf(game.positions[game.cursor], game.moves, moves);
    showStage(app, { stages, shortest: Boolean(shortest?.shortest) }, 0, "paused");
    if (app.state.byKeys) focusOffer("next");
  });
}

/**
 * Nothing, where the server is busy, slow or out of reach: any win will do then.
 * @param {App} app
 * @param {ShownGame} game
 * @returns {Promise<Schemas["Solution"] | null>}
 */
async function askForShortest(app, game) {
  if (app.state.trouble || app.state.standing !== "known") return null;
  const asking = { heldMs: WORTH_WAITING_MS, query: "?shortest=true" };
  const answer = await Promise.race([
    askSolver(app, game, "Solution", asking).catch(explain),
    new Promise((resolve) => setTimeout(resolve, WORTH_WAITING_MS)),
  ]);
  return typeof answer === "object" ? answer : null;
}

/** @param {State} state */
export const winOnShow = ({ focus: { preview } }) => (preview?.kind === "win" ? preview : null);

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
  showStage(app, shown.win, at, at === last ? "paused" : pace);
}

/**
 * @param {App} app
 * @param {Win} win
 * @param {number} at
 * @param {Pace} pace
 */
function showStage(app, win, at, pace) {
  const { position, moves, move } = win.stages[at];
  const marks = move ? marksFor(move, "next") : new Map();
  /** @type {Preview} */
  const preview = { kind: "win", win, at, pace, position, moves, marks };
  app.set({ focus: { preview } });
  const step = stageInstruction(win.stages[at]);
  const words = t("coach.step", { number: at + 1, count: win.stages.length - 1, step });
  const promise = at === 0 && win.shortest && t("coach.shortest");
  const aloud = at === 0 ? t("coach.only-preview") : "";
  say(app, move ? sentences(words, promise) : t("coach.preview-over"), { aloud });
  if (pace === "playing") goOnSoon(app, preview);
}

/**
 * @param {App} app
 * @param {Preview} preview
 */
function goOnSoon(app, preview) {
  setTimeout(() => {
    if (app.state.focus.preview !== preview) return;
    if (dialogIsOpen() || document.hidden) goOnSoon(app, preview);
    else stepBy(app, 1, "playing");
  }, PACE_MS);
}
