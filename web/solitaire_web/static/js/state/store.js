// The page's one store. What must outlast the tab is on the shelf, and `reloadFromStorage` brings it in.

import { sameLine } from "../game/lines.js";
import { normalizeMove, tableOf } from "../game/rules.js";
import { addToRecord, noteHelp, noteWin, queueRecord } from "../storage/game-records.js";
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
import { addSettings, settingsOn } from "../storage/settings.js";
import { upgradeStorage } from "../storage/upgrades.js";

/**
 * Records kept by an earlier release name no other rule sets, until the server is met.
 * @param {LocalStore} storage
 * @returns {Variant[]}
 */
function savedVariants(storage) {
  /** @type {Omit<Variant, "rule_sets">[]} */
  const saved = storage.get("variants") ?? [];
  return saved.map((variant) => ({ rule_sets: [variant.house_rules], ...variant }));
}

/**
 * @param {LocalStore} storage
 * @returns {Store}
 */
export function createStore(storage) {
  /** @type {Parameters<Store["watch"]>[0][]} */
  const listeners = [];
  const variants = savedVariants(storage);
  upgradeStorage(storage, variants);
  return {
    storage,
    state: {
      variants,
      settings: settingsOn(storage),
      language: "en",
      languages: {},
      browserLanguages: [],
      game: null,
      overlay: {},
      message: { words: "", aloud: "", suggestions: [] },
      overview: false,
      usingKeyboard: false,
      me: null,
      sessionStatus: "known",
      leaving: null,
      connectionProblem: null,
      latestStepId: null,
      mayPrint: false,
      syncNotice: null,
      gameElsewhere: null,
      activeGameId: null,
      lastUnfinished: null,
      otherLine: null,
      dealing: null,
      deleting: null,
      hinting: null,
      winLeftAt: null,
      warnedOf: null,
      today: "",
      dailyWon: storage.get("daily-won"),
      outdated: false,
    },
    set(change) {
      const before = this.state;
      this.state = { ...before, ...change };
      // A listener may set more. Later ones are then shown the newest state, never a stale one.
      for (const listener of listeners) listener(this.state, before);
    },
    watch: (listener) => listeners.push(listener),
  };
}

/**
 * @param {Store} store
 * @param {SavedGame} saved
 * @returns {ShownGame}
 */
export function shownGame({ storage, state }, saved) {
  const { line, cursor, positions } = replaySteps(
    state.variants,
    saved,
    unsentSteps(storage, saved),
  );
  const now = positions[cursor];
  const moves = line.slice(0, cursor);
  return { ...saved, line, cursor, positions, moves, rules: now.rules, table: tableOf(now) };
}

/**
 * Brings in what has changed on the shelf. A game whose line is as it was stays the same object,
 * so a slow answer can tell whether the player has moved on.
 * @param {Store} store
 */
export function reloadFromStorage(store) {
  const { game, settings } = store.state;
  const saved = game && savedGame(store.storage, game.id);
  const latest = saved && shownGame(store, saved);
  const latestSettings = settingsOn(store.storage);
  store.set({
    ...(game && latest && !sameLine(game, latest) && { game: latest, overlay: {} }),
    ...(JSON.stringify(latestSettings) !== JSON.stringify(settings) && {
      settings: latestSettings,
    }),
  });
}

/**
 * Puts a kept game on show.
 * @param {Store} store
 * @param {SavedGame} saved
 */
export function showGame(store, saved) {
  noteShown(store.storage, saved.id);
  const game = shownGame(store, saved);
  store.set({
    game,
    overlay: {},
    latestStepId: null,
    gameElsewhere: null,
    dealing: null,
    overview: false,
  });
  return game;
}

/**
 * Shows a game that the player chose, and which the server is to make their current one.
 * @param {Store} store
 * @param {SavedGame} saved
 */
export function openGame(store, saved) {
  saveGame(store.storage, saved);
  store.storage.set("opened", saved.id);
  store.set({ activeGameId: saved.id });
  return showGame(store, saved);
}

/**
 * Takes a step in the game on show. It is on the shelf before it is on the screen.
 * @param {Store} store
 * @param {Step} step
 */
export function takeStep(store, step) {
  const { game } = store.state;
  if (!game) return;
  // Another tab may have let go of a game that has lain here for long.
  if (!savedGame(store.storage, game.id)) {
    const { id, line, cursor, revision } = game;
    saveGame(store.storage, {
      ...newSavedGame(id, game),
      ...historyOf(game),
      line,
      cursor,
      revision: line.length ? (revision ?? 0) : revision,
    });
  }
  const { storage } = store;
  const id = addStep(storage, game.id, "move" in step ? { move: normalizeMove(step.move) } : step);
  addToRecord(storage, game.id, { playedAt: Date.now() });
  const saved = /** @type {SavedGame} */ (savedGame(storage, game.id));
  const { win } = replaySteps(store.state.variants, saved, unsentSteps(storage, saved));
  if (win && noteWin(storage, game.id, win)) queueRecord(storage, game.id);
  const latestStepId = store.state.connectionProblem ? null : id;
  store.set({ activeGameId: game.id, latestStepId, gameElsewhere: null, overlay: {} });
  reloadFromStorage(store);
}

/**
 * @param {Store} store
 * @param {Partial<Preferences>} change
 */
export function changeSettings(store, change) {
  addSettings(store.storage, change);
  reloadFromStorage(store);
}

/**
 * Notes what a game's moves can't tell afterwards: that help was shown, and that it was once lost.
 * @param {Store} store
 */
export function noteHelpAndLosses({ storage, watch }) {
  watch(({ game, overlay, message }, before) => {
    if (!game || game.table.status === "won") return;
    if (overlay.hinted || overlay.nudged || overlay.preview) noteHelp(storage, game.id);
    const toldSo = message !== before.message && message.suggestions.includes("go-back");
    if (toldSo || game.table.status === "stuck" || overlay.preview?.kind === "review") {
      storage.set(`lost:${game.id}`, true);
    }
  });
}

/**
 * Whether a game holds any of the player's work: a move, or cards that they entered.
 * @param {SavedGame} game
 */
export const isBegun = ({ line, deal }) => line.length > 0 || deal === null;

/**
 * Whether a game has been begun and not won, so that leaving it deserves a way back.
 * @param {ShownGame | null} game
 * @returns {game is ShownGame}
 */
export const isUnfinished = (game) => game !== null && isBegun(game) && game.table.status !== "won";
