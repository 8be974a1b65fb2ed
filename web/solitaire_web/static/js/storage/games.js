// The games on the shelf, and their steps that the server has yet to confirm.
//
// Tabs share the shelf with no lock. So each step has a name of its own, which is written once and
// removed once, and no tab can write over another's.

import { follow, lineOf, stepsBetween } from "../game/lines.js";
import { gamesWithUnsentRecord, noteWin, queueRecord, recordOf } from "./game-records.js";
import { opening, rulesOf } from "../game/rules.js";
import { newId } from "./local-store.js";

// Enough to send some weeks of play again, if the server is restored from a backup.
const GAMES_KEPT = 200;
const PROOFS_KEPT = 12;
/** @type {Past} */
const NO_PAST = {
  epoch: 0,
  undone: false,
  won_at: null,
  hinted_at: null,
  copy_of: null,
  forked: false,
  last_fork: null,
};
/** @type {Line} */
export const UNPLAYED = { line: [], cursor: 0 };

/**
 * @param {Shelf} shelf
 * @param {string | null} id
 * @returns {KeptGame | null}
 */
export const keptGame = (shelf, id) => shelf.get(`game:${id}`);

/**
 * @param {Shelf} shelf
 * @param {KeptGame} game
 */
export const keepGame = (shelf, game) => shelf.set(`game:${game.id}`, game);

/**
 * A game that the server does not have yet.
 * @param {string} id
 * @param {Deal} deal
 * @returns {KeptGame}
 */
export function freshGame(id, { variant, house_rules, deal, daily, level, winnable, deck }) {
  const facts = { variant, house_rules, deal, daily, level, winnable, deck };
  return { ...facts, ...UNPLAYED, ...NO_PAST, id, revision: null, through: null };
}

/**
 * @param {Game} answer
 * @param {string[]} deck
 * @returns {KeptGame}
 */
export const confirmedGame = (answer, deck) => ({
  ...freshGame(answer.id, { ...answer, deck }),
  ...lineOf(answer),
  ...pastOf(answer),
  revision: answer.revision,
});

/** @param {Past} game */
export const pastOf = (game) =>
  /** @type {Past} */ (
    Object.fromEntries(Object.entries(game).filter(([name]) => name in NO_PAST))
  );

/**
 * Notes what the server's game tells of other screens, before it replaces the one that is kept.
 * @param {Shelf} shelf
 * @param {Game} answer
 */
export function noteOtherScreens(shelf, { id, status, moves, last_fork }) {
  if (status === "won") noteWin(shelf, id, moves);
  const kept = keptGame(shelf, id);
  if (kept && last_fork && last_fork !== kept.last_fork && !keptGame(shelf, last_fork)) {
    noteParting(shelf, { from: id, to: last_fork, cause: "elsewhere" });
  }
}

/**
 * On the shelf, so that the player is told even if this tab is hidden or about to close.
 * @param {Shelf} shelf
 * @param {Parting} parting
 */
const noteParting = (shelf, parting) => shelf.set(`parting:${parting.to}`, parting);

/**
 * Each is `step:GAME:ORDER:ID`.
 * @param {Shelf} shelf
 * @param {string} id
 */
const stepNames = (shelf, id) => shelf.names(`step:${id}:`).sort();

/** @type {(game: string, order: number, id: string) => string} */
const stepName = (game, order, id) => `step:${game}:${String(order).padStart(9, "0")}:${id}`;

/** @type {(names: string[], entryId: string | null) => number} */
const countThrough = (names, entryId) =>
  names.findIndex((name) => name.endsWith(`:${entryId}`)) + 1;

/**
 * @param {Shelf} shelf
 * @param {KeptGame} game
 * @returns {Entry[]} Oldest first.
 */
export function unsent(shelf, { id, through }) {
  const names = stepNames(shelf, id);
  return names.slice(countThrough(names, through)).flatMap((name) => {
    const step = shelf.get(name);
    return step ? { id: name.split(":")[3], step } : [];
  });
}

/**
 * @param {Shelf} shelf
 * @param {string} gameId
 * @param {Step} step
 */
export function addStep(shelf, gameId, step, id = newId()) {
  const last = stepNames(shelf, gameId).at(-1)?.split(":")[2];
  shelf.set(stepName(gameId, Number(last ?? 0) + 1, id), step);
  return id;
}

/**
 * Puts a whole game in the outbox, by a step that changes nothing. The server refuses its revision,
 * and the two lines are then compared as after any other refusal.
 * @param {Shelf} shelf
 * @param {KeptGame} game
 */
export function sendAgain(shelf, game) {
  if (unsent(shelf, game).length === 0) addStep(shelf, game.id, { to: game.cursor });
}

/** @type {(shelf: Shelf, game: KeptGame) => boolean} */
export const hasUnsent = (shelf, game) =>
  unsent(shelf, game).length > 0 || gamesWithUnsentRecord(shelf).includes(game.id);

/**
 * The games that have unsent steps, the one last opened last.
 * @param {Shelf} shelf
 */
export function gamesWithUnsent(shelf) {
  const recent = recentIds(shelf);
  const ids = new Set(shelf.names("step:").map((name) => name.split(":")[1]));
  return [...ids]
    .sort((a, b) => recent.indexOf(a) - recent.indexOf(b))
    .flatMap((id) => keptGame(shelf, id) ?? [])
    .filter((game) => unsent(shelf, game).length > 0);
}

/**
 * Stores a game that accounts for its steps up to `through`, and then removes those. If the tab
 * closes in between, `through` still keeps them from being played twice.
 * @param {Shelf} shelf
 * @param {KeptGame} game
 * @param {string} through
 */
export function settle(shelf, game, through) {
  keepGame(shelf, { ...game, through });
  const names = stepNames(shelf, game.id);
  for (const name of names.slice(0, countThrough(names, through))) shelf.remove(name);
}

/**
 * Keeps a game, unsent steps and all, as a new one.
 * @param {Shelf} shelf
 * @param {KeptGame} game
 * @param {Entry[]} entries
 * @param {Parting["cause"]} cause
 */
export function keepApart(shelf, game, entries, cause) {
  // Two tabs that do this together make the same game, and so only one.
  const id = entries[entries.length - 1].id;
  if (keptGame(shelf, id)) return;
  const steps = [...stepsBetween(UNPLAYED, game), ...entries.map(({ step }) => step)];
  for (const [order, step] of steps.entries()) {
    shelf.set(stepName(id, order, order.toString(16).padStart(4, "0") + id.slice(4)), step);
  }
  // Whether the server has counted a win from before those steps.
  const ever_won = game.won_at !== null && cause !== "restored";
  const original = { id: game.id, ever_won };
  const forked = cause === "diverged" || cause === "restored";
  keepGame(shelf, { ...freshGame(id, game), original, forked, copy_of: game.copy_of ?? game.id });
  shelf.set(`proof:${id}`, shelf.get(`proof:${game.id}`));
  const record = recordOf(shelf, game.id);
  shelf.set(`record:${id}`, { ...record, undone: record.undone || game.undone !== false });
  queueRecord(shelf, id);
  // A win in those steps is the copy's alone.
  if (!ever_won) shelf.set(`record:${game.id}`, { ...record, win: undefined });
  const recent = recentIds(shelf);
  recent.splice(recent.indexOf(game.id) + 1, 0, id);
  shelf.set("recent", recent);
  if (shelf.get("opened") === game.id) shelf.set("opened", id);
  noteParting(shelf, { from: game.id, to: id, cause });
}

/**
 * @param {Variant[]} variants
 * @param {KeptGame} game
 * @param {Entry[]} entries
 */
export function playedOn(variants, game, entries) {
  const start = opening(rulesOf(variants, game), game.deck);
  const steps = entries.map(({ step }) => step);
  return follow(start, game, steps);
}

/**
 * @param {Shelf} shelf
 * @param {string} id
 */
export function forgetGame(shelf, id) {
  for (const kind of ["game", "proof", "record", "unsent-record", "recheck", "lost"]) {
    shelf.remove(`${kind}:${id}`);
  }
  for (const name of stepNames(shelf, id)) shelf.remove(name);
  if (shelf.get("opened") === id) shelf.remove("opened");
}

/**
 * The games opened in this browser, the latest last.
 * @param {Shelf} shelf
 * @returns {string[]}
 */
export const recentIds = (shelf) => shelf.get("recent") ?? [];

/**
 * The games that hold any of the player's work, the one last opened last.
 * @param {Shelf} shelf
 */
export function begunGames(shelf) {
  const waiting = gamesWithUnsent(shelf).map(({ id }) => id);
  const ids = new Set([
    ...waiting.filter((id) => !recentIds(shelf).includes(id)),
    ...recentIds(shelf),
  ]);
  return [...ids]
    .flatMap((id) => keptGame(shelf, id) ?? [])
    .filter(({ id, line, deal }) => line.length > 0 || deal === null || waiting.includes(id));
}

/**
 * Has every game held against the server's, which may have lost some of it.
 * @param {Shelf} shelf
 */
export function recheckGames(shelf) {
  const shown = recentIds(shelf).slice(-1);
  for (const id of [...begunGames(shelf).map((game) => game.id), ...shown]) {
    shelf.set(`recheck:${id}`, true);
  }
  for (const name of shelf.names("record:")) queueRecord(shelf, name.split(":")[1]);
  if (shown.length > 0) shelf.set("opened", shown[0]);
}

/**
 * The one last opened last.
 * @param {Shelf} shelf
 */
export function gamesToRecheck(shelf) {
  const recent = recentIds(shelf);
  const ids = shelf.names("recheck:").map((name) => name.split(":")[1]);
  return ids.sort((a, b) => recent.indexOf(a) - recent.indexOf(b));
}

/**
 * Notes that a game is on show, and lets go of old ones that the server has whole.
 * @param {Shelf} shelf
 * @param {string} id
 */
export function noteShown(shelf, id) {
  const recent = [...recentIds(shelf).filter((other) => other !== id), id].slice(-GAMES_KEPT);
  shelf.set("recent", recent);
  const needed = new Set([
    ...recent,
    ...gamesWithUnsent(shelf).map((game) => game.id),
    ...gamesWithUnsentRecord(shelf),
    ...gamesToRecheck(shelf),
  ]);
  for (const name of shelf.names("game:")) {
    const kept = name.split(":")[1];
    if (!needed.has(kept)) forgetGame(shelf, kept);
  }
  for (const old of recent.slice(0, -PROOFS_KEPT)) shelf.remove(`proof:${old}`);
}
