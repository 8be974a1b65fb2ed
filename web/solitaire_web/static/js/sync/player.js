// Saves what the server says of the player, and notices a restore or a change of player.

import { request } from "../api/client.js";
import { ApiError, hasCode } from "../api/errors.js";
import { setState } from "../state/actions.js";
import { clearPlayer } from "../state/game-actions.js";
import { begunGames, recheckGames, savedGame } from "../storage/games.js";
import { isForeign } from "../storage/owner.js";
import { sendSettingsAgain } from "../storage/settings.js";

/**
 * @param {App} app
 * @param {Me} [fresh] An answer that has only just come, which spares the request.
 */
export async function readPlayer(app, fresh) {
  const me = fresh ?? (await request(app, "GET /me"));
  await savePlayer(app, me);
  app.connection.delivered += 1;
  return me;
}

/**
 * @param {App} app
 * @param {Me} me
 */
export async function savePlayer(app, me) {
  const { storage } = app;
  if (isForeign(storage)) {
    if (await isSamePlayer(app, me)) storage.remove("foreign");
    else clearPlayer(app);
  }
  const last = storage.get("player") ?? {};
  const restored = (last.epoch ?? 0) !== me.epoch;
  // After a restore, the cookie may belong to this browser's previous player again.
  if (restored && last.player && !last.moving && !(await isSamePlayer(app, me))) {
    treatAsUnknown(app);
  }
  if (restored || last.moving) {
    sendSettingsAgain(storage, me, last.player === me.player ? last.chosen_at : undefined);
    recheckGames(storage);
  }
  const { player, epoch, chosen_at, last_forked } = me;
  // The long poll watches only the game on show, and the player may have left the one that forked.
  if (last_forked !== last.last_forked && savedGame(storage, last_forked)) {
    storage.set(`recheck:${last_forked}`, true);
  }
  storage.set("settings", me.settings);
  storage.set("player", { player, epoch, chosen_at, last_forked });
}

/**
 * A merge changes `me.player`. It is still the same person if they own the games saved here.
 * @param {App} app
 * @param {Me} me
 */
async function isSamePlayer(app, me) {
  if (app.storage.get("player")?.player === me.player) return true;
  const oldest = begunGames(app.storage).find(({ revision }) => revision !== null);
  if (!oldest) return false;
  try {
    return Boolean(await request(app, "GET /games/{id}/deck", { id: oldest.id }));
  } catch (error) {
    if (hasCode(error, "unknown_game")) return Boolean(error.problem.deleted);
    throw error;
  }
}

/**
 * Goes on as if the server did not know this browser, so that the player is asked about its games.
 * @param {App} app
 */
function treatAsUnknown(app) {
  setState(app, { sessionStatus: "unknown" });
  throw new ApiError({ status: 401, code: "unknown_browser" });
}
