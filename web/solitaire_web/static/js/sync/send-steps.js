// Brings one game's unsent steps and its record to the server, whatever has become of it there.

import { request } from "../api/client.js";
import { hasCode } from "../api/errors.js";
import {
  commonLength,
  isDescendant,
  lacksPlay,
  lineOf,
  reconcile,
  reconcileAfterRestore,
  sameLine,
  stepsBetween,
} from "../game/lines.js";
import { postSyncNotice } from "../state/actions.js";
import { reloadFromStorage } from "../state/game-actions.js";
import { onceSent, queueRecord, recordOf, reportOf } from "../storage/game-records.js";
import {
  confirmedGame,
  confirmSteps,
  forgetGame,
  forkGame,
  markAsDeleted,
  noteOtherScreens,
  replaySteps,
  savedGame,
  saveGame,
  sendAgain,
  unsentSteps,
} from "../storage/games.js";
import { readPlayer } from "./player.js";

// The server takes 2,000 steps in a request. Half are left for steps that first rewind its line.
const RUN = 1000;

/**
 * What the server has in place of a game: its own state of it, a note that the player deleted it,
 * or another player's game with that id, as when games are brought along to a new player.
 * @typedef {Game | "deleted" | "taken"} Theirs
 */

/**
 * @param {App} app
 * @param {SavedGame} game
 * @returns {Promise<Game>}
 */
export async function createGame(app, game) {
  const { id, journey, variant, house_rules, deal, deck, level, daily, copy_of } = game;
  const cards = deal ? { deal } : { deck: deck.join(" ") };
  const original = game.original ?? (copy_of ? { id: copy_of } : null);
  const dealt = journey ? { journey } : { variant, house_rules, level, daily, ...cards };
  const answer = await request(app, "PUT /games/{id}", { id, body: { ...dealt, original } });
  const saved = savedGame(app.storage, id);
  if (saved?.revision === null)
    saveGame(app.storage, { ...saved, revision: 0, epoch: answer.epoch });
  // The server counts the first win that it hears of, so report ours before steps reach a later one.
  if (recordOf(app.storage, id).win) await postRecord(app, id);
  return answer;
}

/** @type {(app: App, id: string) => Promise<null>} */
const postRecord = (app, id) =>
  request(app, "POST /games/{id}/record", { id, body: reportOf(recordOf(app.storage, id)).record });

/**
 * @param {App} app
 * @param {string} id
 */
export async function sendRecord(app, id) {
  const [game, sent] = [savedGame(app.storage, id), onceSent(app.storage, id)];
  try {
    const deleted = app.storage.get(`deleted:${id}`);
    if (game) await postRecord(app, id);
    else if (deleted) await sendDeletedGame(app, deleted);
    sent();
  } catch (error) {
    if (!game || !hasCode(error, "unknown_game")) throw error;
    sendAgain(app.storage, game);
  }
}

/**
 * If a restore has lost the game or its deletion, it is stored, counted and deleted again.
 * @param {App} app
 * @param {SavedGame} game
 */
async function sendDeletedGame(app, game) {
  const { id, line } = game;
  const theirs = await request(app, "GET /games/{id}", { id }).catch((error) =>
    theirsAfter(error, app, game),
  );
  if (theirs === "taken") return;
  await postRecord(app, id);
  if (theirs === "deleted") return;
  const played = lineOf(theirs).line;
  // Another screen has played on in it since.
  if (commonLength(played, line) < played.length) return;
  if (played.length === 0 && line.length > 0) {
    const { change } = reportOf(recordOf(app.storage, id));
    const body = { ...change, move: line[0], revision: theirs.revision };
    await request(app, "POST /games/{id}/moves", { id, body });
  }
  await request(app, "DELETE /games/{id}", { id });
}

/**
 * Sends one run of steps.
 * @param {App} app
 * @param {SavedGame} game
 * @param {Game} [onto] The server's game, where that has changed and the steps are to go anyway.
 * @returns {Promise<void>}
 */
export async function sendSteps(app, game, onto) {
  const run = unsentSteps(app.storage, game).slice(0, RUN);
  if (run.length === 0) return;
  const change_id = run[run.length - 1].id;
  const lead = onto ? stepsBetween(lineOf(onto), game) : [];
  const played = replaySteps(app.state.variants, game, run);
  const steps = [...lead, ...played.taken];
  if (steps.length === 0) return confirmSteps(app.storage, game, change_id);
  const { id } = game;
  /** Null if another tab has dealt with these steps while the answer was on its way. */
  const stillUnsent = () => {
    const saved = savedGame(app.storage, id);
    return saved?.through === game.through ? saved : null;
  };
  /** @type {Theirs} */
  let theirs;
  try {
    if (game.revision === null) return void (await createGame(app, game));
    const { revision, epoch } = onto ?? { ...game, revision: game.revision };
    const { change } = reportOf(recordOf(app.storage, id));
    const reached = game.revision + (sameLine(game, played) ? 0 : run.length);
    const restored = onto && !isDescendant(onto, game) && { restored_revision: reached };
    const body = { ...change, ...restored, steps, revision, epoch, change_id };
    const short = await request(app, "POST /games/{id}/steps", { id, body, prefer: "minimal" });
    if (!onto && !played.win) {
      const [saved, { line, cursor }] = [stillUnsent(), played];
      if (!saved) return;
      const confirmed = { ...saved, line, cursor, revision: short.revision };
      return confirmSteps(app.storage, confirmed, change_id);
    }
    // A win, or another screen's changes, alter more than we can work out from the short answer.
    theirs = await request(app, "GET /games/{id}", { id });
  } catch (error) {
    theirs = await theirsAfter(error, app, game);
  }
  const saved = stillUnsent();
  if (saved) await reconcileWithServer(app, saved, theirs);
}

/**
 * What a refusal says of the game. One that the server has never heard of is stored again.
 * @param {unknown} error
 * @param {App} app
 * @param {SavedGame} game
 * @returns {Promise<Theirs>}
 */
async function theirsAfter(error, app, game) {
  if (hasCode(error, "stale_revision") && error.problem.game) return error.problem.game;
  if (hasCode(error, "id_taken")) return "taken";
  if (!hasCode(error, "unknown_game")) throw error;
  if (error.problem.deleted) return "deleted";
  // This makes sure that the browser is still the same player's.
  await readPlayer(app);
  queueRecord(app.storage, game.id);
  return createGame(app, game).catch((refusal) => {
    if (hasCode(refusal, "id_taken")) return "taken";
    throw refusal;
  });
}

/**
 * Compares the server's game with ours and its unsent steps. They are then confirmed, sent again on
 * top of the server's line, or kept as a game of their own.
 * @param {App} app
 * @param {SavedGame} game
 * @param {Theirs} theirs
 */
async function reconcileWithServer(app, game, theirs) {
  const { storage } = app;
  const entries = unsentSteps(storage, game);
  if (entries.length === 0) return;
  const ours = replaySteps(app.state.variants, game, entries);
  if (typeof theirs === "string") {
    const cause = theirs === "taken" ? "moved" : "deleted";
    const playedOnHere = !sameLine(game, ours) || (ours.win && game.won_at === null);
    if (cause === "moved" || playedOnHere) forkGame(storage, game, entries, cause);
    return (cause === "moved" ? forgetGame : markAsDeleted)(storage, game.id);
  }
  /** @param {string} through */
  const confirm = (through) => {
    noteOtherScreens(storage, theirs);
    confirmSteps(storage, confirmedGame(theirs, game), through);
  };
  // If its last change has one of our ids, our steps did arrive, even if the reply was lost.
  const arrived = entries.find(({ id }) => id === theirs.change_id);
  if (arrived) return confirm(arrived.id);

  const restored = !isDescendant(theirs, game);
  const line = lineOf(theirs);
  let verdict = restored ? reconcileAfterRestore(ours, line) : reconcile(game, ours, line);
  if (restored && sameLine(game, ours) && !lacksPlay(theirs, game)) verdict = "catch up";
  if (restored) queueRecord(storage, game.id);
  if (verdict === "resend" && stepsBetween(line, game).length <= RUN) {
    if (restored) await postRecord(app, game.id);
    return sendSteps(app, game, theirs);
  }
  // If only the move just made conflicts, drop it and tell the player, rather than fork.
  const oneTap = entries.length === 1 && entries[0].id === app.state.latestStepId;
  if (oneTap && !restored && !ours.win && verdict === "keep both") verdict = "catch up";
  if (verdict !== "catch up") {
    forkGame(storage, game, entries, restored ? "restored" : "diverged");
  }
  confirm(entries[entries.length - 1].id);
  if (verdict === "catch up") {
    const shown = app.state.game;
    reloadFromStorage(app);
    if (app.state.game !== shown) postSyncNotice(app, { kind: "crossed", id: game.id });
  }
}
