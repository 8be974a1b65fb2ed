// Asks the server about games: to deal one, to fetch one, and what the solver makes of one.

import { request } from "../api/client.js";
import { describeError, hasCode } from "../api/errors.js";
import { forgetGame, savedGame } from "../storage/games.js";
import { addPrefetched, dealsToPrefetch } from "../storage/prefetched-deals.js";
import { cacheSolution, needsSolution } from "../storage/solutions.js";
import { localDay } from "../words/names.js";
import { flush } from "./outbox.js";
import { refreshGame, saveServerGame } from "./refresh-game.js";

// A search may take this long with nothing wrong with the connection.
const SEARCHING = { extraMs: 1000 };
const IN_THE_BACKGROUND = { extraMs: 10_000 };

const MAX_WAIT_MS = 1500;

/**
 * @param {App} app
 * @param {string} id
 */
export const fetchGame = async (app, id) =>
  saveServerGame(app, await request(app, "GET", `games/${id}`));

/**
 * A game as it stands now. The one that is kept will do only if the server is slow or away.
 * @param {App} app
 * @param {string} id
 */
export async function latestGame(app, id) {
  const saved = savedGame(app.storage, id);
  if (saved && saved.revision !== null && !app.state.connectionProblem) {
    await Promise.race([
      flush(app)
        .then(() => refreshGame(app, savedGame(app.storage, id) ?? saved))
        .catch(describeError),
      new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS)),
    ]);
  }
  return savedGame(app.storage, id) ?? fetchGame(app, id);
}

/**
 * @param {App} app
 * @param {Partial<Schemas["DealRequest"]>} wanted With an `id`, so that a retry deals no second game.
 */
export async function dealOnServer(app, wanted) {
  await flush(app);
  // With the date, the number of a daily deal opens that daily.
  const dated = wanted.deal ? { ...wanted, today: localDay() } : wanted;
  const answer = await request(app, "POST", "games", dated, SEARCHING);
  app.connection.delivered += 1;
  return saveServerGame(app, answer);
}

/** @type {(app: App, variant: VariantId, deck: string) => Promise<Schemas["ReadDeck"]>} */
export const readDeck = (app, variant, deck) =>
  request(app, "POST", "decks/read", { variant, deck });

/** @type {(app: App, first: string, last: string) => Promise<Schemas["DailyResult"][]>} */
export const readDailies = (app, first, last) =>
  request(app, "GET", `me/dailies?first=${first}&last=${last}`);

/**
 * @param {App} app
 * @param {string | null} cursor
 * @returns {Promise<Schemas["GamePage"]>}
 */
export async function listGames(app, cursor) {
  await flush(app);
  return request(app, "GET", cursor ? `games?cursor=${cursor}` : "games");
}

/**
 * @param {App} app
 * @param {string} id
 */
export async function deleteGame(app, id) {
  await flush(app);
  app.set({ deleting: id });
  try {
    await request(app, "DELETE", `games/${id}`);
  } catch (error) {
    // As after a lost reply.
    if (!hasCode(error, "unknown_game")) throw error;
  }
  forgetGame(app.storage, id);
}

/**
 * The solver's answer about a position, or null if the player has moved on from it.
 * @template {"Hint" | "Review" | "Solution"} Question
 * @param {App} app
 * @param {ShownGame} game
 * @param {Question} question
 * @param {{extraMs: number, query?: string}} asking
 * @returns {Promise<Schemas[Question] | null>}
 */
export async function askSolver(app, game, question, asking = SEARCHING) {
  await flush(app);
  if (app.state.game !== game) return null;
  const path = `games/${game.id}/${question.toLowerCase()}${asking.query ?? ""}`;
  const answer = await request(app, "GET", path, undefined, asking);
  return app.state.game === game ? answer : null;
}

/**
 * Gets what play without a connection will need: a win from here, and deals for New game.
 * @param {App} app
 */
export async function prefetch(app) {
  for (let { game } = app.state; game && needsSolution(app.storage, game); { game } = app.state) {
    const answer = await askSolver(app, game, "Solution", IN_THE_BACKGROUND);
    if (answer) cacheSolution(app.storage, game, answer.solution);
    if (app.state.game === game) break;
  }
  const wanted = dealsToPrefetch(app);
  if (wanted.length === 0) return;
  const { deals } = await request(app, "POST", "me/hand", { wanted }, IN_THE_BACKGROUND);
  addPrefetched(app.storage, deals);
}
