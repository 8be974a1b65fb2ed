// Asks the server how a game was played: the help that it had, and the choices that mattered.

import { request } from "../api/client.js";
import { nullIfFailed } from "../api/errors.js";
import { recordOf } from "../storage/game-records.js";
import { savedGame } from "../storage/games.js";
import { askSolver } from "./games.js";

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
 * What this browser knows. It can tell that help was used, but not that no other device used any.
 * @param {App} app
 * @param {ShownGame} game
 * @returns {Result}
 */
export function localResult({ storage }, game) {
  const { helpAt, undone } = recordOf(storage, game.id);
  const saved = savedGame(storage, game.id) ?? game;
  return {
    moves: game.cursor,
    hinted: helpAt !== undefined || Boolean(saved.hinted_at) || null,
    undone: undone || saved.undone || null,
    timeline: timelines.get(game),
  };
}

/**
 * As much as can be learned of a win.
 * @param {App} app
 * @param {ShownGame} game
 * @returns {Promise<Result>}
 */
export async function fetchResult(app, game) {
  const unanswered = { ...localResult(app, game), timeline: timelines.get(game) ?? null };
  if (app.state.connectionProblem || app.state.sessionStatus !== "known") return unanswered;
  const timeline = await fetchTimeline(app, game).catch(nullIfFailed);
  if (app.state.connectionProblem || app.state.game !== game) return unanswered;
  const record = await request(app, "GET /games/{id}", { id: game.id }).catch(nullIfFailed);
  // Otherwise the server holds another line than this win.
  if (record?.moves.join() !== game.moves.join()) return unanswered;
  const { moves, hinted, undone } = unanswered;
  return { moves, timeline, hinted: hinted || record.hinted, undone: undone || record.undone };
}
