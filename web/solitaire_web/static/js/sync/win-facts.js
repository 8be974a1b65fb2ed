// Asks the server for what can be said about a game that has just been won.

import { request } from "../api/client.js";
import { nullIfFailed } from "../api/errors.js";
import { monthOf } from "../game/calendar.js";
import { praiseFor } from "../game/wins.js";
import { recordOf } from "../storage/game-records.js";
import { savedGame } from "../storage/games.js";
import { within } from "./games.js";
import { flush } from "./outbox.js";

/** Words that came later than this would change while the player is reading. */
const MAX_WAIT_MS = 2500;

/** @typedef {import("../game/wins.js").WinFacts} WinFacts */

/**
 * As much as can be learned in a moment.
 * @param {App} app
 * @param {ShownGame} game
 */
export async function fetchWinFacts(app, game) {
  const lost = Boolean(app.storage.get(`lost:${game.id}`));
  /** @type {WinFacts} */
  const facts = { lost, result: recordOf(app.storage, game.id).result };
  if (app.state.connectionProblem || app.state.sessionStatus !== "known") return facts;
  const late = new AbortController();
  await within(MAX_WAIT_MS, fillIn(app, game, facts, late.signal).catch(nullIfFailed));
  late.abort();
  return facts;
}

/**
 * @param {App} app
 * @param {ShownGame} game
 * @param {WinFacts} facts Filled as the answers come.
 * @param {AbortSignal} signal
 */
async function fillIn(app, game, facts, signal) {
  const timing = { extraMs: MAX_WAIT_MS, signal };
  await flush(app);
  // Otherwise the win has yet to be counted, or has become a copy.
  if (!savedGame(app.storage, game.id)?.won_at) return;
  facts.result = recordOf(app.storage, game.id).result;
  const dates = game.daily && monthOf(game.daily).dates;
  const month = dates && { first: dates[0], last: dates[dates.length - 1] };
  [facts.stats, facts.dailies] = await Promise.all([
    request(app, "GET /me/stats", { query: { today: app.state.today }, ...timing }),
    month ? request(app, "GET /me/dailies", { query: month, ...timing }) : undefined,
  ]);
  if (praiseFor(game, facts)) return;
  const query = { at: 0, shortest: true };
  const best = await request(app, "GET /games/{id}/solution", { id: game.id, query, ...timing });
  if (best.shortest) facts.fewest = best.solution?.length;
}
