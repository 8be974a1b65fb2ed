// This browser's standing with the server: whose it is, and how that changes.

import { request } from "../api/client.js";
import { ApiError, isUnauthorized, UnsentPlayError } from "../api/errors.js";
import { reloadFromStorage } from "../state/store.js";
import { newId } from "../storage/local-store.js";
import { clearPlayer, clearTable, markAsForeign } from "../storage/owner.js";
import { flush, isOutboxEmpty } from "./outbox.js";
import { markAsMoving, readPlayer } from "./player.js";
import { switchLanguage } from "./translations.js";

/**
 * @param {App} app
 * @param {Partial<Schemas["SessionRequest"]>} asked
 */
export async function openSession(app, asked = {}) {
  const { storage } = app;
  const variants = await request(app, "GET", "variants");
  storage.set("variants", variants);
  app.set({ variants });
  // A browser that has played here is never quietly made a new player.
  await request(app, "POST", "session", { returning: Boolean(storage.get("known")), ...asked });
  storage.set("known", true);
  app.connection.sessionAt = Date.now();
}

/**
 * Reads the player afresh, once a session is open, and sends all that the browser has for them.
 * @param {App} app
 * @returns {Promise<Schemas["Me"]>}
 */
export async function syncPlayer(app) {
  app.set({ sessionStatus: "known", leaving: null });
  let me = await readPlayer(app);
  if (!isOutboxEmpty(app)) {
    await flush(app);
    me = await readPlayer(app);
  }
  app.set({ me });
  reloadFromStorage(app);
  // Whatever is said next is said in the player's own language.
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
 * @param {Partial<Schemas["SessionRequest"]>} secret With `merge`, once the player has been asked.
 * @param {boolean} anyway As for `sendEverything`.
 */
export async function join(app, secret, anyway = false) {
  const { storage } = app;
  const known = app.state.sessionStatus === "known";
  const apart = secret.merge === false;
  if (known) await sendEverything(app, anyway || !apart);
  // The same label until it has worked, so that a retry finishes what a lost reply began.
  const attempt = storage.get("attempt") ?? newId();
  storage.set("attempt", attempt);
  // Before asking: if the reply is lost, nobody can tell whose the cookie is.
  if (!known) decideOnGames(storage, !apart);
  else if (apart) clearPlayer(app);
  await openSession(app, { ...secret, attempt });
  storage.remove("attempt");
  if (!known) clearTable(app);
  return syncPlayer(app);
}

/**
 * Becomes a new player.
 * @param {App} app
 * @param {boolean} mine Whether the games and settings in this browser are to come along. Those of
 *   a browser that was unlinked never do.
 */
export async function startAfresh(app, mine) {
  decideOnGames(app.storage, mine);
  await openSession(app, { start_afresh: true });
  app.storage.remove("left");
  clearTable(app);
  return syncPlayer(app);
}

/** @type {(storage: LocalStore, mine: boolean) => void} */
const decideOnGames = (storage, mine) => (mine ? markAsMoving(storage) : markAsForeign(storage));

/**
 * Ends this browser's session. The store's `sessionStatus` then changes, also after a lost reply.
 * @param {App} app
 * @param {NonNullable<State["leaving"]>} leaving
 * @param {string} path
 * @param {boolean} anyway As for `sendEverything`.
 */
export async function leave(app, leaving, path, anyway = false) {
  if (leaving === "signed-out") await sendEverything(app, anyway);
  const { sessionAt } = app.connection;
  app.set({ leaving });
  try {
    await request(app, "DELETE", path);
    if (sessionAt === app.connection.sessionAt) app.set({ leaving, sessionStatus: "unknown" });
  } catch (error) {
    if (isUnauthorized(error)) return;
    if (error instanceof ApiError) app.set({ leaving: null });
    throw error;
  }
}

/**
 * For a browser whose session has ended for good.
 * @param {App} app
 */
export function forgetPlayer(app) {
  app.connection.sessionAt = 0;
  app.set({ me: null, leaving: null });
  clearPlayer(app);
}
