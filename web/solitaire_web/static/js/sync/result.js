// Asks the server how a game was played: the help that it had, and the traps on its way.

import { nullIfFailed } from "../api/errors.js";
import { recordOf } from "../storage/game-records.js";
import { savedGame } from "../storage/games.js";
import { askSolver } from "./games.js";
import { refreshGame } from "./refresh-game.js";

// A timeline judges every move of a game, so it may take far longer than a hint.
const SEARCH_MS = 20_000;

/** @typedef {import("../words/result.js").Result} Result */

/** @type {WeakMap<ShownGame, Schemas["Timeline"]>} A game is a new object after each step. */
const timelines = new WeakMap();

/**
 * Null if the player has moved on.
 * @param {App} app
 * @param {ShownGame} game
 */
export async function fetchTimeline(app, game) {
  const found =
    timelines.get(game) ??
    (await askSolver(app, game, "GET /games/{id}/timeline", { extraMs: SEARCH_MS }));
  if (found) timelines.set(game, found);
  return found;
}

/**
 * A won game's result, and its timeline if that has been fetched.
 * @param {App} app
 * @param {ShownGame} game
 * @returns {Result}
 */
export function localResult({ storage }, game) {
  const { without_hints = null, without_undo = null } = recordOf(storage, game.id).result ?? {};
  return { moves: game.cursor, without_hints, without_undo, timeline: timelines.get(game) };
}

/**
 * The same, with all that the server can add.
 * @param {App} app
 * @param {ShownGame} game
 * @returns {Promise<Result>}
 */
export async function fetchResult(app, game) {
  const canAsk = () => !app.state.connectionProblem && app.state.sessionStatus === "known";
  if (canAsk()) await fetchTimeline(app, game).catch(nullIfFailed);
  if (canAsk() && app.state.game === game)
    await refreshGame(app, savedGame(app.storage, game.id) ?? game).catch(nullIfFailed);
  return localResult(app, game);
}
