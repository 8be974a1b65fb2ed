// Takes up the server's state of a game, unless that would lose something that this browser holds.

import { request } from "../api/client.js";
import { hasCode } from "../api/errors.js";
import { commonLength, isDescendant, lineOf, sameLine } from "../game/lines.js";
import { reloadFromStorage } from "../state/store.js";
import {
  confirmedGame,
  forgetGame,
  hasUnsent,
  noteOtherScreens,
  savedGame,
  saveGame,
  sendAgain,
  unsentSteps,
} from "../storage/games.js";

/**
 * Puts a game of the server's on the shelf. One there that has more stays, and is sent.
 * @param {App} app
 * @param {Game} answer
 */
export async function saveServerGame(app, answer) {
  const { storage } = app;
  const { deck } =
    savedGame(storage, answer.id) ?? (await request(app, "GET", `games/${answer.id}/deck`));
  const saved = savedGame(storage, answer.id);
  if (saved && (unsentSteps(storage, saved).length > 0 || lacksPlay(answer, saved))) {
    sendAgain(storage, saved);
    return saved;
  }
  noteOtherScreens(storage, answer);
  const game = { ...confirmedGame(answer, deck), through: saved?.through ?? null };
  saveGame(storage, game);
  return game;
}

/**
 * @param {Game} answer
 * @param {SavedGame} saved
 */
function lacksPlay(answer, saved) {
  if (isDescendant(answer, saved)) return false;
  if (answer.epoch === saved.epoch) return true;
  const theirs = lineOf(answer);
  const older = answer.revision < (saved.revision ?? 0) && !sameLine(theirs, saved);
  return older || commonLength(saved.line, theirs.line) < saved.line.length;
}

/**
 * Asks the server for a game that it has confirmed before.
 * @param {App} app
 * @param {SavedGame} game
 */
export async function refreshGame(app, { id, revision }) {
  /** @type {Game | "deleted" | "unknown"} */
  let answer;
  try {
    answer = await request(app, "GET", `games/${id}`);
  } catch (error) {
    if (!hasCode(error, "unknown_game")) throw error;
    answer = error.problem.deleted ? "deleted" : "unknown";
  }
  const saved = savedGame(app.storage, id);
  if (saved && (saved.revision !== revision || hasUnsent(app.storage, saved))) return;
  const before = app.state.game;
  if (typeof answer !== "string") await saveServerGame(app, answer);
  else if (saved && answer === "unknown") return sendAgain(app.storage, saved);
  else forgetGame(app.storage, id);
  reloadFromStorage(app);
  if (typeof answer === "string") app.set({ syncNotice: { kind: "deleted", id } });
  else if (app.state.game !== before) app.set({ syncNotice: { kind: "caught-up", id } });
}
