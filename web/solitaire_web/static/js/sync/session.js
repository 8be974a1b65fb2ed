// This browser's standing with the server: whose it is, and how that changes.

import { forgetGame, gamesWithUnsent, keepApart, unsent } from "../model/kept-games.js";
import { settingsOn, settleSettings } from "../model/settings.js";
import { newId } from "../model/shelf.js";
import { changeSettings, reread } from "../model/store.js";
import { isTurnedAway, Refused } from "./failures.js";
import { catchUpLanguage } from "./language.js";
import { flush } from "./outbox.js";
import { request } from "./requests.js";

/** The name on the shelf that changes when the browser becomes another player's. */
export const OWNER = "owner";
const NO_GAME = { game: null, focus: {}, lastUnfinished: null, otherWay: null, elsewhere: null };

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
  // Whatever is said next is said in the player's own language.
  await catchUpLanguage(app);
  return me;
}

/**
 * Joins the player that a link code or recovery key leads to.
 * @param {App} app
 * @param {Partial<Schemas["SessionRequest"]>} secret With `merge`, once the player has been asked.
 */
export async function join(app, secret) {
  const { shelf } = app;
  const known = app.state.standing === "known";
  if (known) await flush(app);
  // The same label until it has worked, so that a retry finishes what a lost reply began.
  const attempt = shelf.get("attempt") ?? newId();
  // Before asking: if the reply is lost, nobody can tell whose the cookie is.
  if (known && secret.merge === false) changeOwner(app, clearShelf);
  shelf.set("attempt", attempt);
  await openSession(app, { ...secret, attempt });
  shelf.remove("attempt");
  if (secret.merge === false) changeOwner(app, clearShelf);
  else if (!known) changeOwner(app, forgetSentGames);
  return meetPlayer(app);
}

/**
 * Becomes a new player. The settings come along, and so do moves that never reached the old one.
 * @param {App} app
 */
export async function startAfresh(app) {
  const { shelf } = app;
  await openSession(app, { start_afresh: true });
  shelf.remove("left");
  const before = Object.entries(settingsOn(shelf));
  changeOwner(app, () => {
    for (const game of gamesWithUnsent(shelf)) {
      keepApart(shelf, game, unsent(shelf, game));
      forgetGame(shelf, game.id);
    }
    forgetSentGames(shelf);
  });
  const me = await meetPlayer(app);
  const defaults = new Map(Object.entries(me.settings));
  changeSettings(app, Object.fromEntries(before.filter(([name, is]) => is !== defaults.get(name))));
  return me;
}

/**
 * Ends this browser's session. The store's `standing` then changes, also after a lost reply.
 * @param {App} app
 * @param {NonNullable<State["leaving"]>} leaving
 * @param {string} path
 */
export async function leave(app, leaving, path) {
  if (leaving === "signed-out") await flush(app);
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
 * Takes a player's games out of this browser, off the shelf and off the table.
 * @param {App} app
 */
export function forgetPlayer(app) {
  clearShelf(app.shelf);
  app.wire.sessionAt = 0;
  app.set({ ...NO_GAME, me: null, dailyWon: null, leaving: null });
  reread(app);
}

/** @param {Shelf} shelf */
function clearShelf(shelf) {
  for (const name of shelf.names("")) {
    if (!["known", "variants", "language", OWNER].includes(name)) shelf.remove(name);
  }
}

/** @param {Shelf} shelf */
function forgetSentGames(shelf) {
  const waiting = gamesWithUnsent(shelf).map(({ id }) => `game:${id}`);
  for (const name of shelf.names("game:")) {
    if (!waiting.includes(name)) forgetGame(shelf, name.split(":")[1]);
  }
}

/**
 * @param {App} app
 * @param {(shelf: Shelf) => void} tidy
 */
function changeOwner(app, tidy) {
  tidy(app.shelf);
  app.shelf.set(OWNER, newId());
  app.shelf.remove("daily-won");
  app.set({ ...NO_GAME, dailyWon: null });
}
