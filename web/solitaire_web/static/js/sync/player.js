// Takes in what the server says of the player, and notices when it has lost some of what it had.

import { request } from "../api/client.js";
import { ApiError, hasCode } from "../api/errors.js";
import { begunGames, recheckGames } from "../storage/games.js";
import { clearPlayer, isForeign, markAsOwn } from "../storage/owner.js";
import { sendSettingsAgain } from "../storage/settings.js";
import { t } from "../words/translate.js";

/**
 * The player as this browser last met them. `moving`: what it holds is to go to whoever is next.
 * @typedef {Pick<Schemas["Me"], "player" | "epoch" | "chosen_at"> & {moving?: boolean}} Met
 */

/**
 * @param {App} app
 * @returns {Promise<Schemas["Me"]>}
 */
export async function readPlayer(app) {
  const me = await request(app, "GET", "me");
  await savePlayer(app, me);
  app.connection.delivered += 1;
  return me;
}

/**
 * The player has said that what this browser holds is theirs, so it goes with them.
 * @param {LocalStore} storage
 */
export const markAsMoving = (storage) =>
  storage.set("player", { ...storage.get("player"), moving: true });

/**
 * @param {App} app
 * @param {Schemas["Me"]} me
 */
export async function savePlayer(app, me) {
  const { storage } = app;
  if (isForeign(storage)) {
    if (await isSamePlayer(app, me)) markAsOwn(storage);
    else clearPlayer(app);
  }
  /** @type {Partial<Met>} */
  const met = storage.get("player") ?? {};
  const restored = (met.epoch ?? 0) !== me.epoch;
  // A restore has given this browser back to a player whom it had left.
  if (restored && met.player && !met.moving && !(await isSamePlayer(app, me))) turnAway(app);
  if (restored || met.moving) {
    sendSettingsAgain(storage, me, met.player === me.player ? met.chosen_at : undefined);
    recheckGames(storage);
  }
  storage.set("settings", me.settings);
  storage.set("player", { player: me.player, epoch: me.epoch, chosen_at: me.chosen_at });
}

/**
 * A merge changes `me.player`, but the player then still has the games that this browser holds.
 * @param {App} app
 * @param {Schemas["Me"]} me
 */
async function isSamePlayer(app, me) {
  if (app.storage.get("player")?.player === me.player) return true;
  const oldest = begunGames(app.storage).find(({ revision }) => revision !== null);
  if (!oldest) return false;
  try {
    return Boolean(await request(app, "GET", `games/${oldest.id}/deck`));
  } catch (error) {
    if (hasCode(error, "unknown_game")) return Boolean(error.problem.deleted);
    throw error;
  }
}

/**
 * Goes on as if the server did not know this browser, so that the player is asked about its games.
 * @param {App} app
 */
function turnAway(app) {
  app.set({ sessionStatus: "unknown" });
  throw new ApiError({
    status: 401,
    code: "unknown_browser",
    detail: t("problem.unknown_browser"),
  });
}
