// Brings what releases 2.0 and 3.0 stored in this browser up to date. Release 1.0's unsent moves
// need the server, and so are left to sync/old-steps.js.

import { RANKS, variantNamed } from "../game/rules.js";
import { not, noteResult, queueRecord, recordOf } from "./game-records.js";
import { newSavedGame, recentIds, replaySteps, savedGame, saveGame, unsentSteps } from "./games.js";
import { noteMoveOnJourney } from "./journey.js";
import { addSettings } from "./settings.js";

/**
 * The layout of a game from release 2.0 or before, which saved only its number of columns: a
 * pyramid of seven rows, and the other 24 cards in those columns or else in a pile.
 * @param {number} columns
 * @returns {Layout}
 */
function layoutOfRelease2(columns) {
  /** @type {Slot[]} */
  const slots = [];
  for (let row = 0; row < 7; row += 1) {
    for (let column = 0; column <= row; column += 1) {
      const covered_by = row < 6 ? [slots.length + row + 1, slots.length + row + 2] : [];
      slots.push({ area: "pyramid", row, column, x: column + (6 - row) / 2, y: row, covered_by });
    }
  }
  for (let at = 0; columns > 0 && at < 24; at += 1) {
    const [row, column] = [Math.floor(at / columns), at % columns];
    const covered_by = at + columns < 24 ? [28 + at + columns] : [];
    slots.push({ area: "column", row, column, x: column, y: row, covered_by });
  }
  return { id: "release-2", slots };
}

/**
 * Until the server sends the list again: fills in what an earlier release did not save, and leaves
 * out any game of a later one that is not played in pairs.
 * @param {LocalStore} storage
 */
export const savedVariants = (storage) =>
  (storage.get("variants") ?? [])
    .filter((variant) => variant.pairs)
    .map((variant) => ({
      ...variant,
      rule_sets: variant.rule_sets ?? [variant.house_rules],
      layout: variant.layout ?? layoutOfRelease2(variant.columns),
      cards: variant.cards ?? [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit)),
    }));

/**
 * @param {LocalStore} storage
 * @param {Variant[]} variants
 */
export function upgradeStorage(storage, variants) {
  for (const name of storage.keys("game:")) {
    const game = storage.get(name);
    if (game && game.epoch === undefined && variants.length > 0) {
      const layout = layoutOfRelease2(variantNamed(variants, game.variant).columns);
      upgradeGame(storage, variants, { ...game, layout });
    }
  }
  for (const id of storage.ids("game:")) upgradeRecord(storage, id);
  if (!storage.get("place")) findPlace(storage);
  for (const name of storage.keys("parting:")) {
    const { deleted, ...fork } = /** @type {Fork & {deleted?: boolean}} */ (storage.get(name));
    storage.set(name, { ...fork, cause: fork.cause ?? (deleted ? "deleted" : "diverged") });
  }
  upgradeHouseRules(storage);
  const draft = storage.get("draft:new");
  if (draft) storage.set("draft:of-52", draft);
  storage.remove("draft:new");
}

/**
 * Release 2.0 kept no record of wins, and noted that help had been shown but not when.
 * @param {LocalStore} storage
 * @param {Variant[]} variants
 * @param {SavedGame} game
 */
function upgradeGame(storage, variants, game) {
  const { id } = game;
  const toItsEnd = [{ id, step: { to: game.line.length } }];
  const confirmedWin = replaySteps(variants, game, toItsEnd).win;
  const win = confirmedWin ?? replaySteps(variants, game, unsentSteps(storage, game)).win;
  // What other devices did in it is not known here.
  const elsewhere = game.revision === null ? false : null;
  const hinted = storage.get(`hinted:${id}`) || elsewhere;
  storage.set(`record:${id}`, { hinted, undone: null, win: win && { moves: win } });
  // The server has already judged a win that it has, and judges any other by its steps.
  if (win) noteResult(storage, id, { without_hints: null, without_undo: null });
  queueRecord(storage, id);
  saveGame(storage, { ...newSavedGame(id, game), ...game, won_at: confirmedWin ? 0 : null });
  storage.remove(`hinted:${id}`);
}

/**
 * Release 3.0 kept times in place of a result: its own in the record, and the server's in the game.
 * @param {LocalStore} storage
 * @param {string} id
 */
function upgradeRecord(storage, id) {
  /** @typedef {{helpAt?: number, win?: {at?: number}, past?: unknown}} OldRecord */
  const record = /** @type {GameRecord & OldRecord} */ (recordOf(storage, id));
  const saved = /** @type {SavedGame & Partial<Game>} */ (savedGame(storage, id));
  const { hinted_at = null, undone = false, ...game } = saved;
  const { helpAt, win, past: _, ...rest } = record;
  if (!("hinted_at" in saved) && helpAt === undefined && win?.at === undefined) return;
  // A time of 0 stood for help that may or may not have been shown.
  const helped = (/** @type {number} */ before) =>
    hinted_at !== null && hinted_at <= before && (hinted_at > 0 || null);
  storage.set(`record:${id}`, {
    ...rest,
    hinted: record.hinted || helpAt !== undefined || helped(Infinity),
    undone: record.undone || undone,
    win: win && { moves: win.moves },
  });
  if (win?.at !== undefined) {
    noteResult(storage, id, {
      without_hints: not((helpAt ?? Infinity) < win.at || helped(game.won_at ?? Infinity)),
      // The record has only an undo from before the win, and the game has any.
      without_undo: record.undone ? false : undone === false || null,
    });
  }
  saveGame(storage, game);
}

/**
 * Release 3.0 went by the games that had been opened in this browser.
 * @param {LocalStore} storage
 */
function findPlace(storage) {
  for (const id of recentIds(storage)) {
    const table = savedGame(storage, id)?.journey;
    if (table) noteMoveOnJourney(storage, table, id);
  }
}

/**
 * In release 2.0 the house rules of all the games were one setting. Now each game's are its own.
 * @param {LocalStore} storage
 */
function upgradeHouseRules(storage) {
  const chosen = /** @type {Preferences["house_rules"]} */ (storage.get("setting:house_rules"));
  if (!chosen) return;
  const before = storage.get("settings")?.house_rules ?? {};
  for (const id of Object.keys({ ...before, ...chosen })) {
    if (JSON.stringify(before[id]) === JSON.stringify(chosen[id])) continue;
    addSettings(storage, { house_rules: { [id]: chosen[id] ?? {} } });
  }
  storage.remove("setting:house_rules");
}
