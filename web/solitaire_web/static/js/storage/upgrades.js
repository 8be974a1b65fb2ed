// Brings what release 2.0 stored in this browser up to date. Release 1.0's unsent moves need the
// server, and so are left to sync/old-steps.js.

import { RANKS, variantNamed } from "../game/rules.js";
import { addToRecord, noteHelp, noteWin, queueRecord } from "./game-records.js";
import { newSavedGame, replaySteps, saveGame, unsentSteps } from "./games.js";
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
  if (win) noteWin(storage, id, win);
  if (storage.get(`hinted:${id}`)) {
    // The server has already judged a win that it has.
    if (confirmedWin) noteHelp(storage, id);
    else addToRecord(storage, id, { helpAt: 0 });
  }
  queueRecord(storage, id);
  // When it was won, and what other devices did in it, is not known here.
  const past = game.revision === null ? {} : { undone: null, hinted_at: 0 };
  saveGame(storage, {
    ...newSavedGame(id, game),
    ...past,
    ...game,
    won_at: confirmedWin ? 0 : null,
  });
  storage.remove(`hinted:${id}`);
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
