// The actions on the game on show, and on the settings. Each writes to storage before the screen.

import { sameLine } from "../game/lines.js";
import { normalizeMove, tableOf } from "../game/rules.js";
import { addToRecord, noteLoss, noteWin } from "../storage/game-records.js";
import {
  addStep,
  historyOf,
  newSavedGame,
  noteShown,
  replaySteps,
  savedGame,
  saveGame,
  unsentSteps,
} from "../storage/games.js";
import { noteMoveOnJourney } from "../storage/journey.js";
import { newId } from "../storage/local-store.js";
import { erasePlayersData } from "../storage/owner.js";
import { addSettings, savedSettings } from "../storage/settings.js";
import { withGame } from "./navigation.js";
import { update } from "./store.js";

/**
 * @param {Store} store
 * @param {SavedGame} saved
 * @returns {ShownGame}
 */
export function shownGame({ storage, state }, saved) {
  const steps = unsentSteps(storage, saved);
  const { line, cursor, positions } = replaySteps(state.variants, saved, steps);
  const now = positions[cursor];
  const moves = line.slice(0, cursor);
  return { ...saved, line, cursor, positions, moves, rules: now.rules, table: tableOf(now) };
}

/**
 * What in storage differs from the state. A game whose line has not changed is left out, and so
 * stays the same object: that is how a slow answer can tell that the player has not moved on.
 * @param {Store} store
 * @returns {Partial<State>}
 */
function changesInStorage(store) {
  const { game, settings } = store.state;
  const saved = game && savedGame(store.storage, game.id);
  const latest = saved && shownGame(store, saved);
  const latestSettings = savedSettings(store.storage);
  const settingsDiffer = JSON.stringify(latestSettings) !== JSON.stringify(settings);
  return {
    ...(game && latest && !sameLine(game, latest) && withGame(store.state, latest)),
    ...(settingsDiffer && { settings: latestSettings, notice: null }),
  };
}

/**
 * Shows what syncing, or another tab, has written to storage.
 * @param {Store} store
 */
export const reloadFromStorage = (store) => update(store, changesInStorage(store));

/**
 * Puts a game on the table, and tells the server nothing.
 * @param {Store} store
 * @param {SavedGame} saved
 */
export function showGame(store, saved, activeGameId = store.state.activeGameId) {
  noteShown(store.storage, saved.id);
  const game = shownGame(store, saved);
  const aboutTheLastGame = { latestStepId: null, gameElsewhere: null, dealing: null };
  update(store, {
    ...aboutTheLastGame,
    ...withGame(store.state, game),
    activeGameId,
    overview: false,
  });
  return game;
}

/**
 * Shows a game that the player chose. The outbox then makes it their current one on the server.
 * @param {Store} store
 * @param {SavedGame} saved
 */
export function openGame(store, saved) {
  saveGame(store.storage, saved);
  store.storage.set("opened", saved.id);
  return showGame(store, saved, saved.id);
}

/**
 * Takes a step in the game on show, or several as one change, and queues them for the server.
 * @param {Store} store
 * @param {Step[]} steps
 */
export function takeStep(store, ...steps) {
  const { storage } = store;
  const { game, variants, connectionProblem } = store.state;
  if (!game) return;
  const saved = savedGame(storage, game.id) ?? saveAgain(storage, game);
  if (game.table.status === "stuck") noteLoss(storage, game.id);
  const ids = steps.map((step) =>
    addStep(storage, game.id, "move" in step ? { move: normalizeMove(step.move) } : step),
  );
  addToRecord(storage, game.id, { playedAt: Date.now() });
  // Only here is a step back the player's own. Syncing takes such steps too.
  const goesBack = steps.some((step) => "to" in step && step.to < game.cursor);
  if (goesBack) addToRecord(storage, game.id, { undone: true });
  if (game.journey) noteMoveOnJourney(storage, game.journey, game.id);
  const { win } = replaySteps(variants, saved, unsentSteps(storage, saved));
  if (win && !game.journey) storage.set(`learned:${game.variant}`, true);
  if (win) noteWin(storage, game.id, win);
  update(store, {
    ...changesInStorage(store),
    activeGameId: game.id,
    latestStepId: connectionProblem ? null : ids[ids.length - 1],
    gameElsewhere: null,
  });
}

/**
 * For a game that lay in this tab for so long that another tab has dropped it from storage.
 * @type {(storage: LocalStore, game: ShownGame) => SavedGame}
 */
function saveAgain(storage, game) {
  const { id, line, cursor } = game;
  const revision = line.length ? (game.revision ?? 0) : game.revision;
  const saved = { ...newSavedGame(id, game), ...historyOf(game), line, cursor, revision };
  saveGame(storage, saved);
  addToRecord(storage, id, { hinted: null, undone: null });
  return saved;
}

/** @type {(store: Store, change: Partial<Preferences>) => void} */
export function changeSettings(store, change) {
  addSettings(store.storage, change);
  reloadFromStorage(store);
}

/**
 * Clears the table in every tab, because what is on it may not be the next player's.
 * @param {Store} store
 */
export function clearTable(store) {
  store.storage.set("owner", newId());
  store.storage.remove("daily-won");
  const links = { lastUnfinished: null, otherLine: null, gameElsewhere: null };
  update(store, {
    ...changesInStorage(store),
    ...links,
    ...withGame(store.state, null),
    dailyWon: null,
  });
}

/**
 * Takes a player's games and settings out of this browser.
 * @param {Store} store
 */
export function clearPlayer(store) {
  erasePlayersData(store.storage);
  clearTable(store);
}
