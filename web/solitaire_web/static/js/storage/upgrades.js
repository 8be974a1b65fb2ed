// Brings what release 2.0 stored in this browser up to date. Release 1.0's unsent moves need the
// server, and so are left to sync/old-steps.js.

import { addToRecord, noteHelp, noteWin, queueRecord } from "./game-records.js";
import { newSavedGame, replaySteps, saveGame, unsentSteps } from "./games.js";
import { addSettings } from "./settings.js";

/**
 * @param {LocalStore} storage
 * @param {Variant[]} variants
 */
export function upgradeStorage(storage, variants) {
  for (const name of storage.names("game:")) {
    const game = storage.get(name);
    if (!("epoch" in game) && variants.length > 0) upgradeGame(storage, variants, game);
  }
  for (const name of storage.names("parting:")) {
    const { deleted, ...fork } = storage.get(name);
    storage.set(name, { cause: deleted ? "deleted" : "diverged", ...fork });
  }
  upgradeHouseRules(storage);
}

/**
 * It kept no wins, and of help only that there had been some.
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
 * They were one choice for all the games.
 * @param {LocalStore} storage
 */
function upgradeHouseRules(storage) {
  const chosen = storage.get("setting:house_rules");
  if (!chosen) return;
  const before = storage.get("settings")?.house_rules ?? {};
  for (const id of Object.keys({ ...before, ...chosen })) {
    if (JSON.stringify(before[id]) === JSON.stringify(chosen[id])) continue;
    addSettings(storage, { house_rules: { [id]: chosen[id] ?? {} } });
  }
  storage.remove("setting:house_rules");
}
