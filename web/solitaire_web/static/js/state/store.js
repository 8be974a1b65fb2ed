// The page's one store. What must outlast the tab is on the shelf, and `reread` brings it in.

import {
  addStep,
  freshGame,
  keepGame,
  keptGame,
  noteShown,
  pastOf,
  playedOn,
  unsent,
} from "../storage/games.js";
import { sameLine } from "../game/lines.js";
import { addToRecord, noteHelp, noteWin, queueRecord } from "../storage/game-records.js";
import { spelled, tableOf } from "../game/rules.js";
import { addSettings, settingsOn } from "../storage/settings.js";
import { upgradeShelf } from "../storage/upgrades.js";

/**
 * Records kept by an earlier release name no other rule sets, until the server is met.
 * @param {Shelf} shelf
 * @returns {Variant[]}
 */
function keptVariants(shelf) {
  /** @type {Omit<Variant, "rule_sets">[]} */
  const kept = shelf.get("variants") ?? [];
  return kept.map((variant) => ({ rule_sets: [variant.house_rules], ...variant }));
}

/**
 * @param {Shelf} shelf
 * @returns {Store}
 */
export function createStore(shelf) {
  /** @type {Parameters<Store["watch"]>[0][]} */
  const listeners = [];
  const variants = keptVariants(shelf);
  upgradeShelf(shelf, variants);
  return {
    shelf,
    state: {
      variants,
      settings: settingsOn(shelf),
      language: "en",
      languages: {},
      browserLanguages: [],
      game: null,
      focus: {},
      message: { words: "", aloud: "", offers: [] },
      overview: false,
      byKeys: false,
      me: null,
      standing: "known",
      leaving: null,
      trouble: null,
      liveStep: null,
      printable: false,
      news: null,
      elsewhere: null,
      playedHere: null,
      lastUnfinished: null,
      otherWay: null,
      dealing: null,
      deleting: null,
      hinting: null,
      winLeftAt: null,
      warnedOf: null,
      today: "",
      dailyWon: shelf.get("daily-won"),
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
 * @param {KeptGame} kept
 * @returns {ShownGame}
 */
export function shownGame({ shelf, state }, kept) {
  const { line, cursor, positions } = playedOn(state.variants, kept, unsent(shelf, kept));
  const now = positions[cursor];
  const moves = line.slice(0, cursor);
  return { ...kept, line, cursor, positions, moves, rules: now.rules, table: tableOf(now) };
}

/**
 * Brings in what has changed on the shelf. A game whose line is as it was stays the same object,
 * so a slow answer can tell whether the player has moved on.
 * @param {Store} store
 */
export function reread(store) {
  const { game, settings } = store.state;
  const kept = game && keptGame(store.shelf, game.id);
  const latest = kept && shownGame(store, kept);
  const latestSettings = settingsOn(store.shelf);
  store.set({
    ...(game && latest && !sameLine(game, latest) && { game: latest, focus: {} }),
    ...(JSON.stringify(latestSettings) !== JSON.stringify(settings) && {
      settings: latestSettings,
    }),
  });
}

/**
 * Puts a kept game on show.
 * @param {Store} store
 * @param {KeptGame} kept
 */
export function showGame(store, kept) {
  noteShown(store.shelf, kept.id);
  const game = shownGame(store, kept);
  store.set({ game, focus: {}, liveStep: null, elsewhere: null, dealing: null, overview: false });
  return game;
}

/**
 * Shows a game that the player chose, and which the server is to make their current one.
 * @param {Store} store
 * @param {KeptGame} kept
 */
export function openGame(store, kept) {
  keepGame(store.shelf, kept);
  store.shelf.set("opened", kept.id);
  store.set({ playedHere: kept.id });
  return showGame(store, kept);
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
  if (!keptGame(store.shelf, game.id)) {
    const { id, line, cursor, revision } = game;
    keepGame(store.shelf, {
      ...freshGame(id, game),
      ...pastOf(game),
      line,
      cursor,
      revision: line.length ? (revision ?? 0) : revision,
    });
  }
  const { shelf } = store;
  const id = addStep(shelf, game.id, "move" in step ? { move: spelled(step.move) } : step);
  addToRecord(shelf, game.id, { playedAt: Date.now() });
  const kept = /** @type {KeptGame} */ (keptGame(shelf, game.id));
  const { win } = playedOn(store.state.variants, kept, unsent(shelf, kept));
  if (win && noteWin(shelf, game.id, win)) queueRecord(shelf, game.id);
  const liveStep = store.state.trouble ? null : id;
  store.set({ playedHere: game.id, liveStep, elsewhere: null, focus: {} });
  reread(store);
}

/**
 * @param {Store} store
 * @param {Partial<Preferences>} change
 */
export function changeSettings(store, change) {
  addSettings(store.shelf, change);
  reread(store);
}

/**
 * Notes what a game's moves can't tell afterwards: that help was shown, and that it was once lost.
 * @param {Store} store
 */
export function noteHelpAndLosses({ shelf, watch }) {
  watch(({ game, focus, message }, before) => {
    if (!game || game.table.status === "won") return;
    if (focus.hinted || focus.nudged || focus.preview) noteHelp(shelf, game.id);
    const toldSo = message !== before.message && message.offers.includes("go-back");
    if (toldSo || game.table.status === "stuck" || focus.preview?.kind === "review") {
      shelf.set(`lost:${game.id}`, true);
    }
  });
}

/**
 * Whether a game holds any of the player's work: a move, or cards that they entered.
 * @param {KeptGame} game
 */
export const isBegun = ({ line, deal }) => line.length > 0 || deal === null;

/**
 * Whether a game has been begun and not won, so that leaving it deserves a way back.
 * @param {ShownGame | null} game
 * @returns {game is ShownGame}
 */
export const isUnfinished = (game) => game !== null && isBegun(game) && game.table.status !== "won";
