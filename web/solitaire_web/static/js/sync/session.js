// This browser's standing with the server: whose it is, and how that changes.

import { forgetGame, gamesWithUnsent, keepApart, unsent } from "../model/kept-games.js";
import { settleSettings } from "../model/settings.js";
import { newId } from "../model/shelf.js";
import { reread } from "../model/store.js";
import { isTurnedAway, Refused } from "./failures.js";
import { flush } from "./outbox.js";
import { request } from "./requests.js";

/** The name on the shelf that changes when the browser becomes another player's. */
export const OWNER = "owner";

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
 * Reads the player afresh, once a session is open.
 * @param {App} app
 * @returns {Promise<Schemas["Me"]>}
 */
export async function meetPlayer(app) {
  app.set({ standing: "known", leaving: null });
  await flush(app);
  const me = await request(app, "GET", "me");
  settleSettings(app.shelf, me.settings);
  app.wire.delivered += 1;
  app.set({ me });
  reread(app);
  return me;
}

/**
 * Joins the player that a link code or recovery key leads to.
 * @param {App} app
 * @param {Partial<Schemas["SessionRequest"]>} secret With `merge`, once the player has been asked.
 */
export async function join(app, secret) {
  const { shelf } = app;
  if (app.state.standing === "known") await flush(app);
  // The same label until it has worked, so that a retry finishes what a lost reply began.
  shelf.set("attempt", shelf.get("attempt") ?? newId());
  await openSession(app, { ...secret, attempt: shelf.get("attempt") });
  shelf.remove("attempt");
  if (secret.merge === false) changeOwner(app, clearShelf);
  return meetPlayer(app);
}

/**
 * Becomes a new player. Moves that never reached the old one come along, as games of their own.
 * @param {App} app
 */
export async function startAfresh(app) {
  await openSession(app, { start_afresh: true });
  changeOwner(app, app.state.leaving ? clearShelf : keepOnlyUnsent);
  return meetPlayer(app);
}

/**
 * Ends this browser's session. The store's `standing` then changes, also after a lost reply.
 * @param {App} app
 * @param {NonNullable<State["leaving"]>} leaving
 * @param {string} path
 */
export async function leave(app, leaving, path) {
  if (leaving === "signed-out") await flush(app);
  app.set({ leaving });
  try {
    await request(app, "DELETE", path);
    app.set({ standing: "unknown" });
  } catch (error) {
    if (isTurnedAway(error)) return;
    if (error instanceof Refused) app.set({ leaving: null });
    throw error;
  }
}

/**
 * Forgets all that belonged to a player.
 * @param {Shelf} shelf
 */
export function clearShelf(shelf) {
  for (const name of shelf.names("")) {
    if (!["known", "variants", OWNER].includes(name)) shelf.remove(name);
  }
}

/** @param {Shelf} shelf */
function keepOnlyUnsent(shelf) {
  const old = shelf.names("game:").map((name) => name.split(":")[1]);
  for (const game of gamesWithUnsent(shelf)) keepApart(shelf, game, unsent(shelf, game));
  for (const id of old) forgetGame(shelf, id);
}

/**
 * @param {App} app
 * @param {(shelf: Shelf) => void} tidy
 */
function changeOwner(app, tidy) {
  tidy(app.shelf);
  app.shelf.set(OWNER, newId());
  app.set({ game: null, focus: {}, lastUnfinished: null, otherWay: null, elsewhere: null });
}
