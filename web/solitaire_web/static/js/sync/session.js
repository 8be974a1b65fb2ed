// This browser's standing with the server: whose it is, and how that changes.

import { clearPlayer, clearTable, markAsForeign } from "../storage/owner.js";
import { newId } from "../storage/local-store.js";
import { reread } from "../state/store.js";
import { isTurnedAway, Refused, Unsent } from "../api/errors.js";
import { catchUpLanguage } from "./translations.js";
import { flush, isEmpty } from "./outbox.js";
import { bringAlong, readPlayer } from "./player.js";
import { request } from "../api/client.js";

/**
 * @param {App} app
 * @param {Partial<Schemas["SessionRequest"]>} asked
 */
export async function openSession(app, asked = {}) {
  const { shelf } = app;
  const variants = await request(app, "GET", "variants");
  shelf.set("variants", variants);
  app.set({ variants });
  // A browser that has played here is never quietly made a new player.
  await request(app, "POST", "session", { returning: Boolean(shelf.get("known")), ...asked });
  shelf.set("known", true);
  app.wire.sessionAt = Date.now();
}

/**
 * Reads the player afresh, once a session is open, and sends all that the browser has for them.
 * @param {App} app
 * @returns {Promise<Schemas["Me"]>}
 */
export async function meetPlayer(app) {
  app.set({ standing: "known", leaving: null });
  let me = await readPlayer(app);
  if (!isEmpty(app)) {
    await flush(app);
    me = await readPlayer(app);
  }
  app.set({ me });
  reread(app);
  // Whatever is said next is said in the player's own language.
  await catchUpLanguage(app);
  return me;
}

/**
 * Sends all that the browser holds, before it is cleared.
 * @param {App} app
 * @param {boolean} anyway The player has agreed to lose what the server will not take.
 */
async function sendEverything(app, anyway) {
  await flush(app);
  if (!anyway && !isEmpty(app)) throw new Unsent();
}

/**
 * Joins the player that a link code or recovery key leads to.
 * @param {App} app
 * @param {Partial<Schemas["SessionRequest"]>} secret With `merge`, once the player has been asked.
 * @param {boolean} anyway As for `sendEverything`.
 */
export async function join(app, secret, anyway = false) {
  const { shelf } = app;
  const known = app.state.standing === "known";
  const apart = secret.merge === false;
  if (known) await sendEverything(app, anyway || !apart);
  // The same label until it has worked, so that a retry finishes what a lost reply began.
  const attempt = shelf.get("attempt") ?? newId();
  shelf.set("attempt", attempt);
  // Before asking: if the reply is lost, nobody can tell whose the cookie is.
  if (!known) decideOnGames(shelf, !apart);
  else if (apart) clearPlayer(app);
  await openSession(app, { ...secret, attempt });
  shelf.remove("attempt");
  if (!known) clearTable(app);
  return meetPlayer(app);
}

/**
 * Becomes a new player.
 * @param {App} app
 * @param {boolean} mine Whether the games and settings in this browser are to come along. Those of
 *   a browser that was unlinked never do.
 */
export async function startAfresh(app, mine) {
  decideOnGames(app.shelf, mine);
  await openSession(app, { start_afresh: true });
  app.shelf.remove("left");
  clearTable(app);
  return meetPlayer(app);
}

/** @type {(shelf: Shelf, mine: boolean) => void} */
const decideOnGames = (shelf, mine) => (mine ? bringAlong(shelf) : markAsForeign(shelf));

/**
 * Ends this browser's session. The store's `standing` then changes, also after a lost reply.
 * @param {App} app
 * @param {NonNullable<State["leaving"]>} leaving
 * @param {string} path
 * @param {boolean} anyway As for `sendEverything`.
 */
export async function leave(app, leaving, path, anyway = false) {
  if (leaving === "signed-out") await sendEverything(app, anyway);
  const { sessionAt } = app.wire;
  app.set({ leaving });
  try {
    await request(app, "DELETE", path);
    if (sessionAt === app.wire.sessionAt) app.set({ leaving, standing: "unknown" });
  } catch (error) {
    if (isTurnedAway(error)) return;
    if (error instanceof Refused) app.set({ leaving: null });
    throw error;
  }
}

/**
 * For a browser whose session has ended for good.
 * @param {App} app
 */
export function forgetPlayer(app) {
  app.wire.sessionAt = 0;
  app.set({ me: null, leaving: null });
  clearPlayer(app);
}
