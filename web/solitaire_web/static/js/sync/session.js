// This browser's session: opening it, joining another player, starting afresh and leaving.

import { request } from "../api/client.js";
import { ApiError, isUnauthorized, UnsentPlayError } from "../api/errors.js";
import { setPlayer, setState, setVariants } from "../state/actions.js";
import { clearPlayer, clearTable, reloadFromStorage } from "../state/game-actions.js";
import { newId } from "../storage/local-store.js";
import { markAsForeign, markAsMoving } from "../storage/owner.js";
import { putSettingsBy, takeBackEarlierSettings } from "../storage/settings.js";
import { flush, isOutboxEmpty } from "./outbox.js";
import { readPlayer } from "./player.js";
import { switchLanguage } from "./translations.js";

/**
 * Gets or renews the cookie, and the list of games. The two go together, to save a round trip.
 * @param {App} app
 * @param {Schemas["SessionRequest"]} asked
 */
export async function openSession(app, asked = {}) {
  const body = { returning: Boolean(app.storage.get("known")), ...asked };
  const listed = request(app, "GET /variants").then((variants) => setVariants(app, variants));
  const opened = request(app, "POST /session", { body, prefer: "representation" });
  // Even if one fails, wait for the other, so that no new cookie arrives after we have given up.
  await Promise.allSettled([listed, opened]);
  await listed;
  const me = await opened;
  app.storage.set("known", true);
  app.connection.sessionAt = Date.now();
  return me;
}

/**
 * Once a session is open: reads the player, and sends all that this browser has for them.
 * @param {App} app
 * @param {Me} [fresh] What opening the session has just answered.
 */
export async function syncPlayer(app, fresh) {
  setState(app, { leaving: null });
  setState(app, { sessionStatus: "known" });
  let me = await readPlayer(app, fresh);
  if (!isOutboxEmpty(app)) {
    await flush(app);
    me = await readPlayer(app);
  }
  setPlayer(app, me);
  reloadFromStorage(app);
  // Wait for this, so that the next message is in the player's own language.
  await switchLanguage(app);
  return me;
}

/**
 * Sends all that the browser holds, before it is cleared.
 * @param {App} app
 * @param {boolean} anyway The player has agreed to lose what the server will not take.
 */
async function sendEverything(app, anyway) {
  await flush(app);
  if (!anyway && !isOutboxEmpty(app)) throw new UnsentPlayError();
}

/**
 * Joins the player that a link code or recovery key leads to.
 * @param {App} app
 * @param {Schemas["SessionRequest"]} secret With `merge`, once the player has been asked.
 * @param {boolean} anyway As for `sendEverything`.
 */
export async function join(app, secret, anyway = false) {
  const { storage } = app;
  const known = app.state.sessionStatus === "known";
  const merging = secret.merge !== false;
  if (known) await sendEverything(app, anyway || merging);
  // The same label until it has worked, so that a retry finishes what a lost reply began.
  const attempt = storage.get("attempt") ?? newId();
  storage.set("attempt", attempt);
  if (secret.merge !== undefined) putSettingsBy(storage);
  // This comes first because, if the reply is lost, we can't tell whose the cookie has become.
  if (!known) decideOnGames(storage, merging);
  else if (!merging) clearPlayer(app);
  const me = await openSession(app, { ...secret, attempt });
  storage.remove("attempt");
  if (!known) clearTable(app);
  return syncPlayer(app, me);
}

/**
 * Becomes a new player.
 * @param {App} app
 * @param {boolean} mine Whether the games and settings in this browser are to come along. Those of
 *   a browser that was unlinked never do.
 */
export async function startAfresh(app, mine) {
  decideOnGames(app.storage, mine);
  const me = await openSession(app, { start_afresh: true });
  const hadLeft = app.storage.get("left");
  app.storage.remove("left");
  clearTable(app);
  if (hadLeft) {
    await readPlayer(app, me);
    takeBackEarlierSettings(app.storage);
  }
  return syncPlayer(app, me);
}

/** @type {(storage: LocalStore, mine: boolean) => void} */
const decideOnGames = (storage, mine) => (mine ? markAsMoving(storage) : markAsForeign(storage));

/**
 * Ends the session. `sessionStatus` then becomes "unknown": at once, or if the reply is lost, at
 * the next 401. `leaving` lets pages/account/lost-session.js tell that from a session lost by accident.
 * @param {App} app
 * @param {Leaving} leaving
 * @param {() => Promise<unknown>} endIt The request that does so.
 * @param {boolean} anyway As for `sendEverything`.
 */
export async function leave(app, leaving, endIt, anyway = false) {
  if (leaving === "signed-out") await sendEverything(app, anyway);
  const { sessionAt } = app.connection;
  setState(app, { leaving });
  try {
    await endIt();
    if (sessionAt !== app.connection.sessionAt) return;
    // A poll that was answered meanwhile has cleared it.
    setState(app, { leaving });
    setState(app, { sessionStatus: "unknown" });
  } catch (error) {
    if (isUnauthorized(error)) return;
    if (error instanceof ApiError) setState(app, { leaving: null });
    throw error;
  }
}

/**
 * For a browser whose session has ended for good.
 * @param {App} app
 */
export function forgetPlayer(app) {
  app.connection.sessionAt = 0;
  setPlayer(app, null);
  clearPlayer(app);
}
