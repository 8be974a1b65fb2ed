// "Show me how to win": steps through a win, and changes nothing.

import { nullIfFailed } from "../../api/errors.js";
import { marksFor } from "../../game/marks.js";
import { normalizeMove } from "../../game/rules.js";
import { stagesOf } from "../../game/win-steps.js";
import { askAboutGame } from "../../play/messages.js";
import { displayOf, tableAt } from "../../state/display.js";
import { actsOf, enterMode, openPage, setMode } from "../../state/navigation.js";
import { noteHelp } from "../../storage/game-records.js";
import { cachedWin, cacheSolution } from "../../storage/solutions.js";
import { askSolver, within } from "../../sync/games.js";
import { stageInstruction } from "../../words/narration.js";
import { sentences, t } from "../../words/translate.js";
import { showHint } from "../play/hints.js";

const PACE_MS = 2400;
const MAX_WAIT_MS = 3000;

/** @type {WeakMap<ShownGame, ShowMode>} Where it was left, for as long as the game stands as it did. */
const lastShown = new WeakMap();

/**
 * Shows a win from the table on show: the game's, or the earlier one of a review.
 * @param {App} app
 * @param {number} [at] The step to open on, from 0.
 */
export function showMe(app, at) {
  const from = displayOf(app)?.moves.length ?? 0;
  return askAboutGame(app, async (game, isWanted) => {
    const last = lastShown.get(game);
    const left = last?.win.stages[0].moves.length === from ? last : null;
    const win = left?.win ?? (await findWin(app, game, from));
    const under = app.state.mode;
    if (app.state.game !== game || !isWanted() || under.kind === "show" || under.kind === "puzzle")
      return;
    if (!win) return showHint(app, game, await askSolver(app, game, "GET /games/{id}/hint"));
    if (game.table.status !== "won") noteHelp(app.storage, game.id);
    const resumed = left && win.stages[left.at].move ? left.at : 0;
    enterMode(app, stepOf({ under, game, win }, at ?? resumed));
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

/**
 * The step nearest to `wanted` that there is.
 * @type {(shown: Pick<ShowMode, "under" | "game" | "win">, wanted: number, running?: boolean) => ShowMode}
 */
function stepOf({ under, game, win }, wanted, running = false) {
  const last = win.stages.length - 1;
  const at = Math.max(0, Math.min(last, wanted));
  const address = `show/${game.id}/${at + 1}`;
  /** @type {ShowMode} */
  const mode = { kind: "show", acts, address, under, game, win, at, running: running && at < last };
  lastShown.set(game, mode);
  return mode;
}

/** @type {(app: App, mode: ShowMode, at: number, running?: boolean) => ShowMode} */
export function goToStep(app, mode, at, running = false) {
  const next = stepOf(mode, at, running);
  setMode(app, next);
  const goOnSoon = () =>
    setTimeout(() => {
      if (app.state.mode !== next) return;
      if (app.state.pages.length > 0 || app.browser.isHidden()) goOnSoon();
      else goToStep(app, next, next.at + 1, true);
    }, PACE_MS);
  if (next.running) goOnSoon();
  return next;
}

/** @param {ShowMode} mode */
export function stepInWords({ win, at }) {
  const stage = win.stages[at];
  if (!stage.move) return t("coach.preview-over");
  const parts = { number: at + 1, count: win.stages.length - 1, step: stageInstruction(stage) };
  return sentences(t("coach.step", parts), at === 0 && win.shortest && t("coach.shortest"));
}

/**
 * A tap on what is tagged "next", or a drag of that pair, is Next. Any other only pauses.
 * @type {(app: App, mode: ShowMode, touched: string) => unknown}
 */
function touch(app, mode, touched) {
  const { move } = mode.win.stages[mode.at];
  const isNext = move && (touched === normalizeMove(move) || marksFor(move, "next").has(touched));
  if (isNext) return goToStep(app, mode, mode.at + 1);
  setMode(
    app,
    stepOf(mode, mode.at),
    move ? sentences(t("coach.only-preview"), stepInWords(mode)) : null,
  );
}

/** @type {Acts<ShowMode>} */
const acts = {
  table(_, { game, win, at }) {
    const { position, moves, move } = win.stages[at];
    const coaching = { marks: move ? marksFor(move, "next") : new Map() };
    return { ...tableAt(game, 0), position, moves, coaching, sign: t("screen.preview"), menu: [] };
  },
  message: (_, mode) => ({
    words: stepInWords(mode),
    aloud: mode.at === 0 ? t("coach.only-preview") : null,
    suggestions: mode.running ? ["pause"] : ["previous", "next", "steps"],
    dimmed: mode.at === 0 ? "previous" : !mode.win.stages[mode.at].move && "next",
  }),
  afterChange: ({ under }) => actsOf(under).afterChange(under),
  tap: (app, mode, tapped) => touch(app, mode, tapped === "pile" ? tapped : tapped.card),
  drop: (app, mode, { card }, onto) => touch(app, mode, normalizeMove(`${card}+${onto?.card}`)),
  on: {
    hint: (app, mode) => touch(app, mode, "hint"),
    pause: (app, mode) => goToStep(app, mode, mode.at),
    previous: (app, mode) => goToStep(app, mode, mode.at - 1),
    next: (app, mode) => goToStep(app, mode, mode.at + 1),
    steps: (app) => openPage(app, "steps"),
  },
};
