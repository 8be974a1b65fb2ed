// Replaces a saved game with the server's, unless that would lose play that only this browser has.

import { request } from "../api/client.js";
import { hasCode } from "../api/errors.js";
import { lacksPlay } from "../game/lines.js";
import { postSyncNotice } from "../state/actions.js";
import { reloadFromStorage } from "../state/game-actions.js";
import {
  confirmedGame,
  hasUnsent,
  markAsDeleted,
  noteOtherScreens,
  savedGame,
  saveGame,
  sendAgain,
  unsentSteps,
} from "../storage/games.js";

/** @typedef {Game & {dealt: Schemas["GameDeck"]}} GameWithDeck */

/** @type {(app: App, id: string) => Promise<GameWithDeck>} */
export const readGame = async (app, id) =>
  /** @type {GameWithDeck} */ (
    await request(app, "GET /games/{id}", { id, query: { with_deck: true } })
  );

/**
 * Saves the server's game. If the saved one has more, that stays instead, and is queued for sending.
 * @param {LocalStore} storage
 * @param {GameWithDeck} answer
 */
export function saveServerGame(storage, answer) {
  const saved = savedGame(storage, answer.id);
  if (saved && (unsentSteps(storage, saved).length > 0 || lacksPlay(answer, saved))) {
    sendAgain(storage, saved);
    return saved;
  }
  noteOtherScreens(storage, answer);
  const game = { ...confirmedGame(answer, answer.dealt), through: saved?.through ?? null };
  saveGame(storage, game);
  return game;
}

/**
 * Reads again a game that the server has confirmed before, and shows any change.
 * @param {App} app
 * @param {SavedGame} game
 */
export async function refreshGame(app, { id, revision }) {
  const answer = await readGame(app, id).catch((error) => {
    if (!hasCode(error, "unknown_game")) throw error;
    return error.problem.deleted ? "deleted" : "unknown";
  });
  const saved = savedGame(app.storage, id);
  // The player, or another tab, has changed it while the answer was on its way.
  if (saved && (saved.revision !== revision || hasUnsent(app.storage, saved))) return;
  const before = app.state.game;
  const gone = answer === "deleted" || answer === "unknown";
  if (!gone) saveServerGame(app.storage, answer);
  else if (saved && answer === "unknown") return sendAgain(app.storage, saved);
  else markAsDeleted(app.storage, id);
  reloadFromStorage(app);
  if (gone) postSyncNotice(app, { kind: "deleted", id });
  else if (app.state.game !== before) postSyncNotice(app, { kind: "caught-up", id });
}
