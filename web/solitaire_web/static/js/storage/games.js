// The saved games, and their steps that the server has yet to confirm.
//
// Tabs share the storage with no lock. So each step has a key of its own, which is written once and
// removed once, and no tab can write over another's.

import { applySteps, lineOf, stepsBetween } from "../game/lines.js";
import { openingPosition, rulesOf } from "../game/rules.js";
import { gamesWithUnsentRecord, noteServerRecord, queueRecord, recordOf } from "./game-records.js";
import { newId } from "./local-store.js";

// Enough to send some weeks of play again, if the server is restored from a backup.
const GAMES_SAVED = 200;
const SOLUTIONS_SAVED = 12;
const KEYS_OF_A_GAME = /** @type {const} */ ([
  "game",
  "deleted",
  "proof",
  "record",
  "unsent-record",
  "recheck",
  "lost",
  "advice",
]);
/** @type {GameHistory} */
const NO_HISTORY = {
  epoch: 0,
  won_at: null,
  copy_of: null,
  forked: false,
  last_fork: null,
};
/** @type {Line} */
export const UNPLAYED = { line: [], cursor: 0 };

/**
 * @param {LocalStore} storage
 * @param {string | null} id
 * @returns {SavedGame | null}
 */
export const savedGame = (storage, id) => storage.get(`game:${id}`);

/** @type {(storage: LocalStore) => string[]} Of every game in this browser, deleted ones too. */
export const heldIds = (storage) => [...storage.ids("game:"), ...storage.ids("deleted:")];

/** @type {(storage: LocalStore, id: string) => SavedGame | null} */
export const heldGame = (storage, id) => savedGame(storage, id) ?? storage.get(`deleted:${id}`);

/**
 * @param {LocalStore} storage
 * @param {SavedGame} game
 */
export const saveGame = (storage, game) => storage.set(`game:${game.id}`, game);

/**
 * A game that the server does not have yet.
 * @param {string} id
 * @param {Deal} dealt
 * @returns {SavedGame}
 */
export function newSavedGame(id, dealt) {
  const { variant, house_rules, deal, daily, level, winnable, deck, layout } = dealt;
  const facts = { variant, house_rules, deal, daily, level, winnable, deck, layout };
  return {
    ...facts,
    journey: dealt.journey,
    ...UNPLAYED,
    ...NO_HISTORY,
    id,
    revision: null,
    through: null,
  };
}

/**
 * @param {Game} answer
 * @param {Schemas["GameDeck"]} cards
 * @returns {SavedGame}
 */
export const confirmedGame = (answer, { deck, layout }) => ({
  ...newSavedGame(answer.id, { ...answer, deck, layout }),
  ...lineOf(answer),
  ...historyOf(answer),
  revision: answer.revision,
});

/** @param {GameHistory} game */
export const historyOf = (game) =>
  /** @type {GameHistory} */ (
    Object.fromEntries(Object.entries(game).filter(([name]) => name in NO_HISTORY))
  );

/**
 * Notes help, a win or a fork on another screen. Call it before the answer replaces the saved game.
 * @param {LocalStore} storage
 * @param {Game} answer
 */
export function noteOtherScreens(storage, answer) {
  const { id, last_fork } = answer;
  noteServerRecord(storage, answer);
  const saved = savedGame(storage, id);
  if (saved && last_fork && last_fork !== saved.last_fork && !savedGame(storage, last_fork)) {
    noteFork(storage, { from: id, to: last_fork, cause: "elsewhere" });
  }
}

/**
 * It is stored, so that the player is told even if this tab is hidden or about to close.
 * @param {LocalStore} storage
 * @param {Fork} fork
 */
const noteFork = (storage, fork) => storage.set(`parting:${fork.to}`, fork);

/**
 * Each is `step:GAME:ORDER:ID`.
 * @param {LocalStore} storage
 * @param {string} id
 */
const stepNames = (storage, id) => storage.keys(`step:${id}:`).sort();

/** @type {(game: string, order: number, id: string) => `step:${string}`} */
const stepName = (game, order, id) => `step:${game}:${String(order).padStart(9, "0")}:${id}`;

/** @type {(names: string[], entryId: string | null) => number} */
const countThrough = (names, entryId) =>
  names.findIndex((name) => name.endsWith(`:${entryId}`)) + 1;

/**
 * @param {LocalStore} storage
 * @param {SavedGame} game
 * @returns {QueuedStep[]} Oldest first.
 */
export function unsentSteps(storage, { id, through }) {
  const names = stepNames(storage, id);
  return names.slice(countThrough(names, through)).flatMap((name) => {
    const step = storage.get(name);
    return step ? { id: name.split(":")[3], step } : [];
  });
}

/**
 * @param {LocalStore} storage
 * @param {string} gameId
 * @param {Step} step
 */
export function addStep(storage, gameId, step) {
  const id = storage.tab + newId().slice(storage.tab.length);
  const last = stepNames(storage, gameId).at(-1)?.split(":")[2];
  storage.set(stepName(gameId, Number(last ?? 0) + 1, id), step);
  return id;
}

/**
 * Makes the outbox send a game that the server has lost some of. It queues a step that changes
 * nothing; the server refuses it as stale, and the usual comparison then finds what is missing.
 * @param {LocalStore} storage
 * @param {SavedGame} game
 */
export function sendAgain(storage, game) {
  if (unsentSteps(storage, game).length === 0) addStep(storage, game.id, { to: game.cursor });
}

/** @type {(storage: LocalStore, game: SavedGame) => boolean} */
export const hasUnsent = (storage, game) =>
  unsentSteps(storage, game).length > 0 || gamesWithUnsentRecord(storage).includes(game.id);

/**
 * The games that have unsent steps, the one last opened last.
 * @param {LocalStore} storage
 */
export function gamesWithUnsent(storage) {
  const recent = recentIds(storage);
  const ids = new Set(storage.ids("step:"));
  return [...ids]
    .sort((a, b) => recent.indexOf(a) - recent.indexOf(b))
    .flatMap((id) => savedGame(storage, id) ?? [])
    .filter((game) => unsentSteps(storage, game).length > 0);
}

/**
 * Stores a game that accounts for its steps up to `through`, and then removes those. If the tab
 * closes in between, `through` still keeps them from being played twice.
 * @param {LocalStore} storage
 * @param {SavedGame} game
 * @param {string} through
 */
export function confirmSteps(storage, game, through) {
  saveGame(storage, { ...game, through });
  const names = stepNames(storage, game.id);
  for (const name of names.slice(0, countThrough(names, through))) storage.remove(name);
}

/**
 * Makes a new game of a saved one and its unsent steps, when those can't go into the original.
 * @param {LocalStore} storage
 * @param {SavedGame} game
 * @param {QueuedStep[]} entries
 * @param {Fork["cause"]} cause
 */
export function forkGame(storage, game, entries, cause) {
  // Two tabs that do this together make the same game, and so only one.
  const id = entries[entries.length - 1].id;
  if (savedGame(storage, id)) return;
  const steps = [...stepsBetween(UNPLAYED, game), ...entries.map(({ step }) => step)];
  for (const [order, step] of steps.entries()) {
    storage.set(stepName(id, order, order.toString(16).padStart(4, "0") + id.slice(4)), step);
  }
  // Whether the server has counted a win from before those steps.
  const ever_won = game.won_at !== null && cause !== "restored";
  const original = { id: game.id, ever_won };
  const forked = cause === "diverged" || cause === "restored";
  saveGame(storage, {
    ...newSavedGame(id, game),
    original,
    forked,
    copy_of: game.copy_of ?? game.id,
  });
  storage.set(`proof:${id}`, storage.get(`proof:${game.id}`));
  const record = recordOf(storage, game.id);
  storage.set(`record:${id}`, record);
  queueRecord(storage, id);
  // A win in those steps is the copy's alone.
  if (!ever_won) storage.set(`record:${game.id}`, { ...record, win: undefined, result: undefined });
  const recent = recentIds(storage);
  recent.splice(recent.indexOf(game.id) + 1, 0, id);
  storage.set("recent", recent);
  if (storage.get("opened") === game.id) storage.set("opened", id);
  noteFork(storage, { from: game.id, to: id, cause });
}

/**
 * @param {Variant[]} variants
 * @param {SavedGame} game
 * @param {QueuedStep[]} entries
 */
export function replaySteps(variants, game, entries) {
  const start = openingPosition(rulesOf(variants, game), game.deck);
  const steps = entries.map(({ step }) => step);
  return applySteps(start, game, steps);
}

/** @type {(storage: LocalStore, id: string) => (keyof Stored)[]} */
export const keysOfGame = (storage, id) => [
  ...KEYS_OF_A_GAME.map((kind) => /** @type {const} */ (`${kind}:${id}`)),
  ...stepNames(storage, id),
];

/**
 * @param {LocalStore} storage
 * @param {string} id
 */
export function forgetGame(storage, id) {
  for (const key of keysOfGame(storage, id)) storage.remove(key);
  if (storage.get("opened") === id) storage.remove("opened");
}

/**
 * Takes a deleted game out of play. What it earned still counts, so its record stays.
 * @param {LocalStore} storage
 * @param {string} id
 */
export function markAsDeleted(storage, id) {
  const [game, record] = [savedGame(storage, id), recordOf(storage, id)];
  if (!game) return;
  const isUnsent = gamesWithUnsentRecord(storage).includes(id);
  forgetGame(storage, id);
  if (game.line.length === 0 && !record.win) return;
  storage.set(`deleted:${id}`, game);
  storage.set(`record:${id}`, record);
  if (isUnsent) queueRecord(storage, id);
}

/**
 * The games opened in this browser, the latest last.
 * @param {LocalStore} storage
 * @returns {string[]}
 */
export const recentIds = (storage) => storage.get("recent") ?? [];

/**
 * Whether the player entered a game's cards.
 * @param {Deal} game
 */
export const isEntered = ({ deal, journey }) => deal === null && !journey;

/**
 * Whether a game holds any of the player's work: a move, or cards that they entered.
 * @param {SavedGame} game
 */
export const isBegun = (game) => game.line.length > 0 || isEntered(game);

/**
 * The games that have been begun, the one last opened last.
 * @param {LocalStore} storage
 */
export function begunGames(storage) {
  const waiting = gamesWithUnsent(storage).map(({ id }) => id);
  const ids = new Set([
    ...waiting.filter((id) => !recentIds(storage).includes(id)),
    ...recentIds(storage),
  ]);
  return [...ids]
    .flatMap((id) => savedGame(storage, id) ?? [])
    .filter((game) => isBegun(game) || waiting.includes(game.id));
}

/**
 * Queues every game to be compared with the server's, which may have lost some of it.
 * @param {LocalStore} storage
 */
export function recheckGames(storage) {
  const shown = recentIds(storage).slice(-1);
  for (const id of [...begunGames(storage).map((game) => game.id), ...shown]) {
    storage.set(`recheck:${id}`, true);
  }
  for (const id of storage.ids("record:")) {
    const { hinted, undone, result } = recordOf(storage, id);
    if (hinted || undone || result || storage.get(`deleted:${id}`)) queueRecord(storage, id);
  }
  if (storage.get("stars")) storage.set("unsent-stars", true);
  if (shown.length > 0) storage.set("opened", shown[0]);
}

/**
 * The one last opened last.
 * @param {LocalStore} storage
 */
export function gamesToRecheck(storage) {
  const recent = recentIds(storage);
  return storage.ids("recheck:").sort((a, b) => recent.indexOf(a) - recent.indexOf(b));
}

/**
 * Notes that a game is on show, and forgets the oldest games, if the server has all of their play.
 * @param {LocalStore} storage
 * @param {string} id
 */
export function noteShown(storage, id) {
  const recent = [...recentIds(storage).filter((other) => other !== id), id].slice(-GAMES_SAVED);
  storage.set("recent", recent);
  const needed = new Set([
    ...recent,
    ...gamesWithUnsent(storage).map((game) => game.id),
    ...gamesWithUnsentRecord(storage),
    ...gamesToRecheck(storage),
  ]);
  for (const held of heldIds(storage)) if (!needed.has(held)) forgetGame(storage, held);
  for (const old of recent.slice(0, -SOLUTIONS_SAVED)) storage.remove(`proof:${old}`);
}
