// Takes up the server's state of a game, unless that would lose something that this browser holds.

import {
  confirmedGame,
  forgetGame,
  hasUnsent,
  keepGame,
  keptGame,
  noteOtherScreens,
  sendAgain,
  unsent,
} from "../storage/games.js";
import { lineOf, remembers, sameLine, shared } from "../game/lines.js";
import { reread } from "../state/store.js";
import { refusedAs } from "../api/errors.js";
import { request } from "../api/client.js";

/**
 * Puts a game of the server's on the shelf. One there that has more stays, and is sent.
 * @param {App} app
 * @param {Game} answer
 */
export async function shelve(app, answer) {
  const { shelf } = app;
  const { deck } =
    keptGame(shelf, answer.id) ?? (await request(app, "GET", `games/${answer.id}/deck`));
  const kept = keptGame(shelf, answer.id);
  if (kept && (unsent(shelf, kept).length > 0 || lacksPlay(answer, kept))) {
    sendAgain(shelf, kept);
    return kept;
  }
  noteOtherScreens(shelf, answer);
  const game = { ...confirmedGame(answer, deck), through: kept?.through ?? null };
  keepGame(shelf, game);
  return game;
}

/**
 * @param {Game} answer
 * @param {KeptGame} kept
 */
function lacksPlay(answer, kept) {
  if (remembers(answer, kept)) return false;
  if (answer.epoch === kept.epoch) return true;
  const theirs = lineOf(answer);
  const older = answer.revision < (kept.revision ?? 0) && !sameLine(theirs, kept);
  return older || shared(kept.line, theirs.line) < kept.line.length;
}

/**
 * Asks the server for a game that it has confirmed before.
 * @param {App} app
 * @param {KeptGame} game
 */
export async function catchUp(app, { id, revision }) {
  /** @type {Game | "deleted" | "unknown"} */
  let answer;
  try {
    answer = await request(app, "GET", `games/${id}`);
  } catch (error) {
    if (!refusedAs(error, "unknown_game")) throw error;
    answer = error.problem.deleted ? "deleted" : "unknown";
  }
  const kept = keptGame(app.shelf, id);
  if (kept && (kept.revision !== revision || hasUnsent(app.shelf, kept))) return;
  const before = app.state.game;
  if (typeof answer !== "string") await shelve(app, answer);
  else if (kept && answer === "unknown") return sendAgain(app.shelf, kept);
  else forgetGame(app.shelf, id);
  reread(app);
  if (typeof answer === "string") app.set({ news: { kind: "deleted", id } });
  else if (app.state.game !== before) app.set({ news: { kind: "caught-up", id } });
}
