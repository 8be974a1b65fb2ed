// Brings what release 2.0 stored in this browser up to date. Release 1.0's unsent moves need the
// server, and so are left to sync/old-steps.js.

import { freshGame, keepGame, playedOn, unsent } from "./games.js";
import { addToRecord, noteHelp, noteWin, queueRecord } from "./game-records.js";
import { addSettings } from "./settings.js";

/**
 * @param {Shelf} shelf
 * @param {Variant[]} variants
 */
export function upgradeShelf(shelf, variants) {
  for (const name of shelf.names("game:")) {
    const game = shelf.get(name);
    if (!("epoch" in game) && variants.length > 0) upgradeGame(shelf, variants, game);
  }
  for (const name of shelf.names("parting:")) {
    const { deleted, ...parting } = shelf.get(name);
    shelf.set(name, { cause: deleted ? "deleted" : "diverged", ...parting });
  }
  upgradeHouseRules(shelf);
}

/**
 * It kept no wins, and of help only that there had been some.
 * @param {Shelf} shelf
 * @param {Variant[]} variants
 * @param {KeptGame} game
 */
function upgradeGame(shelf, variants, game) {
  const { id } = game;
  const toItsEnd = [{ id, step: { to: game.line.length } }];
  const confirmedWin = playedOn(variants, game, toItsEnd).win;
  const win = confirmedWin ?? playedOn(variants, game, unsent(shelf, game)).win;
  if (win) noteWin(shelf, id, win);
  if (shelf.get(`hinted:${id}`)) {
    // The server has already judged a win that it has.
    if (confirmedWin) noteHelp(shelf, id);
    else addToRecord(shelf, id, { helpAt: 0 });
  }
  queueRecord(shelf, id);
  // When it was won, and what other devices did in it, is not known here.
  const past = game.revision === null ? {} : { undone: null, hinted_at: 0 };
  keepGame(shelf, { ...freshGame(id, game), ...past, ...game, won_at: confirmedWin ? 0 : null });
  shelf.remove(`hinted:${id}`);
}

/**
 * They were one choice for all the games.
 * @param {Shelf} shelf
 */
function upgradeHouseRules(shelf) {
  const chosen = shelf.get("setting:house_rules");
  if (!chosen) return;
  const before = shelf.get("settings")?.house_rules ?? {};
  for (const id of Object.keys({ ...before, ...chosen })) {
    if (JSON.stringify(before[id]) === JSON.stringify(chosen[id])) continue;
    addSettings(shelf, { house_rules: { [id]: chosen[id] ?? {} } });
  }
  shelf.remove("setting:house_rules");
}
