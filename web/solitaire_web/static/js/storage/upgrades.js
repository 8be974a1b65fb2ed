// Brings what release 2.0 stored in this browser up to date. Release 1.0's unsent moves need the
// server, and so are left to sync/old-steps.js.

import { addToRecord, noteHelp, noteWin, queueRecord } from "./game-records.js";
import { newSavedGame, replaySteps, saveGame, unsentSteps } from "./games.js";
import { addSettings } from "./settings.js";

/**
 * An earlier release saved no `rule_sets`. Each game has only its own until the server is reached.
 * @param {LocalStore} storage
 */
export const savedVariants = (storage) =>
  (storage.get("variants") ?? []).map((variant) => ({
    ...variant,
    rule_sets: variant.rule_sets ?? [variant.house_rules],
  }));

/**
 * @param {LocalStore} storage
 * @param {Variant[]} variants
 */
export function upgradeStorage(storage, variants) {
  for (const name of storage.keys("game:")) {
    const game = storage.get(name);
    if (game && game.epoch === undefined && variants.length > 0)
      upgradeGame(storage, variants, game);
  }
  for (const name of storage.keys("parting:")) {
    const { deleted, ...fork } = /** @type {Fork & {deleted?: boolean}} */ (storage.get(name));
    storage.set(name, { ...fork, cause: fork.cause ?? (deleted ? "deleted" : "diverged") });
  }
  upgradeHouseRules(storage);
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
