// Asks the server about games: to deal one, to fetch one, and what the solver makes of one.

import { request } from "../api/client.js";
import { hasCode, nullIfFailed } from "../api/errors.js";
import { setConnectionProblem, setState } from "../state/actions.js";
import { recordOf } from "../storage/game-records.js";
import { forgetGame, markAsDeleted, savedGame } from "../storage/games.js";
import { addPrefetched, dealsToPrefetch } from "../storage/prefetched-deals.js";
import { cacheSolution, needsSolution } from "../storage/solutions.js";
import { flush } from "./outbox.js";
import { readGame, refreshGame, saveServerGame } from "./refresh-game.js";

// How much longer than usual a search may take, with nothing wrong with the connection.
const SEARCH_MS = 1000;
const BACKGROUND_SEARCH_MS = 10_000;

/** How long the server gets, where a stored copy will do instead. */
export const MAX_WAIT_MS = 1500;

/**
 * Gives null if `work` takes too long. It is not stopped.
 * @type {<T>(ms: number, work: Promise<T>) => Promise<T | null>}
 */
export const within = (ms, work) =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, ms, null))]);

/** @type {(app: App, id: string) => Promise<SavedGame>} */
export const fetchGame = async (app, id) => saveServerGame(app.storage, await readGame(app, id));

/**
 * A game as it stands now. The saved copy will do only if the server is slow or out of reach.
 * @param {App} app
 * @param {string} id
 */
export async function latestGame(app, id) {
  const saved = savedGame(app.storage, id);
  if (saved && saved.revision !== null && !app.state.connectionProblem) {
    const refreshed = flush(app).then(() => refreshGame(app, savedGame(app.storage, id) ?? saved));
    const answered = refreshed.catch(nullIfFailed).then(() => true);
    if (!(await within(MAX_WAIT_MS, answered))) setConnectionProblem(app, "slow");
  }
  return savedGame(app.storage, id) ?? fetchGame(app, id);
}

/**
 * @param {App} app
 * @param {Schemas["DealRequest"]} wanted With an `id`, a retry deals no second game.
 */
export async function dealOnServer(app, wanted) {
  await flush(app);
  const options = { body: wanted, query: { with_deck: true }, extraMs: SEARCH_MS };
  const answer = await request(app, "POST /games", options);
  app.connection.delivered += 1;
  return saveServerGame(
    app.storage,
    /** @type {import("./refresh-game.js").GameWithDeck} */ (answer),
  );
}

/** @type {(app: App, variant: VariantId, deck: string) => Promise<Schemas["ReadDeck"]>} */
export const readDeck = (app, variant, deck) =>
  request(app, "POST /decks/read", { body: { variant, deck } });

/** @type {(app: App, first: string, last: string) => Promise<Schemas["DailyResult"][]>} */
export const readDailies = (app, first, last) =>
  request(app, "GET /me/dailies", { query: { first, last } });

/** @typedef {{status?: GameSummary["status"], variant?: VariantId, daily?: string}} GameFilter */

/** @type {(app: App, cursor: string | null, filter: GameFilter) => Promise<Schemas["GamePage"]>} */
export const listGames = (app, cursor, filter) =>
  flush(app).then(() => request(app, "GET /games", { query: { cursor, ...filter } }));

/**
 * @param {App} app
 * @param {string} id
 * @param {boolean} mistyped It has been corrected, and is not to count as a game of its own.
 */
export async function deleteGame(app, id, mistyped = false) {
  await flush(app);
  setState(app, { deleting: id });
  await request(app, "DELETE /games/{id}", { id, query: mistyped ? { mistyped } : {} }).catch(
    (error) => {
      // It is gone already: an earlier try worked, and its reply was lost.
      if (!hasCode(error, "unknown_game")) throw error;
    },
  );
  const stillCounts = !mistyped || recordOf(app.storage, id).win;
  (stillCounts ? markAsDeleted : forgetGame)(app.storage, id);
}

/**
 * Sends any unsent steps, and then asks about the game on show. Null if the player has moved on.
 * @template {Endpoint} E
 * @param {App} app
 * @param {ShownGame} game
 * @param {E} endpoint
 * @param {RequestOptions<E>} [options]
 */
export async function askSolver(app, game, endpoint, options) {
  await flush(app);
  if (app.state.game !== game) return null;
  const asking = /** @type {RequestOptions<E>} */ ({ id: game.id, extraMs: SEARCH_MS, ...options });
  const answer = await request(app, endpoint, asking);
  return app.state.game === game ? answer : null;
}

/**
 * Fetches a win from the position on show, unless the server could tell nothing new.
 * @param {App} app
 * @param {ShownGame} game
 */
export async function prefetchSolution(app, game) {
  if (!needsSolution(app.storage, game)) return;
  const options = { extraMs: BACKGROUND_SEARCH_MS };
  const answer = await askSolver(app, game, "GET /games/{id}/solution", options);
  if (answer) cacheSolution(app.storage, game, answer.solution);
}

/**
 * Fetches what play with no connection will need: a win from here, and deals for New game.
 * @param {App} app
 */
export async function prefetch(app) {
  const extraMs = BACKGROUND_SEARCH_MS;
  for (let { game } = app.state; game; { game } = app.state) {
    await prefetchSolution(app, game);
    if (app.state.game === game) break;
  }
  const wanted = dealsToPrefetch(app);
  if (wanted.length === 0) return;
  const { deals } = await request(app, "POST /me/hand", { body: { wanted }, extraMs });
  addPrefetched(app.storage, deals);
}
