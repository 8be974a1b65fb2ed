// Asks the server about games: to deal one, to fetch one, and what the solver makes of one.

import { addToHand, shortOf } from "../storage/prefetched-deals.js";
import { forgetGame, keptGame } from "../storage/games.js";
import { keepProof, needsProof } from "../storage/solutions.js";
import { localDay } from "../words/names.js";
import { catchUp, shelve } from "./refresh-game.js";
import { explain, refusedAs } from "../api/errors.js";
import { flush } from "./outbox.js";
import { request } from "../api/client.js";

// A search may take this long with nothing wrong with the connection.
const SEARCHING = { heldMs: 1000 };
const IN_THE_BACKGROUND = { heldMs: 10_000 };

const WORTH_WAITING_MS = 1500;

/**
 * @param {App} app
 * @param {string} id
 */
export const fetchGame = async (app, id) => shelve(app, await request(app, "GET", `games/${id}`));

/**
 * A game as it stands now. The one that is kept will do only if the server is slow or away.
 * @param {App} app
 * @param {string} id
 */
export async function presentGame(app, id) {
  const kept = keptGame(app.shelf, id);
  if (kept && kept.revision !== null && !app.state.trouble) {
    await Promise.race([
      flush(app)
        .then(() => catchUp(app, keptGame(app.shelf, id) ?? kept))
        .catch(explain),
      new Promise((resolve) => setTimeout(resolve, WORTH_WAITING_MS)),
    ]);
  }
  return keptGame(app.shelf, id) ?? fetchGame(app, id);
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
  app.wire.delivered += 1;
  return shelve(app, answer);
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
    if (!refusedAs(error, "unknown_game")) throw error;
  }
  forgetGame(app.shelf, id);
}

/**
 * The solver's answer about a position, or null if the player has moved on from it.
 * @template {"Hint" | "Review" | "Solution"} Question
 * @param {App} app
 * @param {ShownGame} game
 * @param {Question} question
 * @param {{heldMs: number, query?: string}} asking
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
export async function stockUp(app) {
  for (let { game } = app.state; game && needsProof(app.shelf, game); { game } = app.state) {
    const answer = await askSolver(app, game, "Solution", IN_THE_BACKGROUND);
    if (answer) keepProof(app.shelf, game, answer.solution);
    if (app.state.game === game) break;
  }
  const wanted = shortOf(app);
  if (wanted.length === 0) return;
  const { deals } = await request(app, "POST", "me/hand", { wanted }, IN_THE_BACKGROUND);
  addToHand(app.shelf, deals);
}
