// Opens games: new ones, and kept ones.

import { dealFromHand, NEXT_LEVEL, requestFor, usualKind } from "../storage/prefetched-deals.js";
import { freshGame, keptGame } from "../storage/games.js";
import { newId } from "../storage/local-store.js";
import { changeSettings, isBegun, isUnfinished, openGame } from "../state/store.js";
import { dealOnServer, fetchGame, presentGame } from "../sync/games.js";
import { greet } from "./outcome.js";
import { attempt } from "./messages.js";

/** @typedef {Partial<Schemas["DealRequest"]>} DealRequest */

/** Whether the address names the game on show, which then stays put. */
export const isPinned = () => new URLSearchParams(location.search).has("deal");

export function forgetAddress() {
  history.replaceState(null, "", location.pathname + location.hash);
}

/**
 * Opens a game, with a way back to one that is left in mid-play. Deals that were never touched do
 * not replace that one.
 * @param {App} app
 * @param {KeptGame} kept
 */
export function switchTo(app, kept) {
  const left = app.state.game;
  if (left && isBegun(left) && left.id !== kept.id) {
    app.set({ lastUnfinished: isUnfinished(left) ? left.id : null });
  }
  greet(app, openGame(app, kept));
}

/** @param {App} app */
export function dealNextLevel(app) {
  const kind = usualKind(app.state);
  const difficulty = NEXT_LEVEL[kind.level];
  if (!difficulty) return;
  changeSettings(app, { difficulty });
  return newGame(app, { ...kind, level: difficulty });
}

/** @param {App} app */
export function newGame(app, kind = usualKind(app.state)) {
  return attempt(app, () => dealKind(app, kind), {
    waiting: "greet.dealing",
    unanswered: "greet.none-in-hand",
  });
}

/**
 * @param {App} app
 * @param {import("../storage/prefetched-deals.js").Kind} kind
 */
export async function dealKind(app, kind) {
  const held = dealFromHand(app.shelf, kind);
  if (!held) return deal(app, requestFor(kind));
  forgetAddress();
  switchTo(app, held);
}

/**
 * Asks the server for a deal. Asked again after a lost reply, it gives that same game.
 * @param {App} app
 * @param {DealRequest} request
 */
export function deal(app, request) {
  const wanted = JSON.stringify(request);
  const { dealing } = app.state;
  const id = dealing?.wanted === wanted ? dealing.id : newId();
  return openWhenReady(app, { id, wanted }, () => dealOnServer(app, { ...request, id }));
}

/**
 * @param {App} app
 * @param {string} id
 */
export function resume(app, id) {
  return openWhenReady(app, { id, wanted: id }, () => presentGame(app, id));
}

/**
 * The same cards, as a new game.
 * @param {App} app
 * @param {string} id
 */
export function dealAgain(app, id) {
  return openWhenReady(app, { id, wanted: id }, async () => {
    const game = freshGame(newId(), await keptOrFetched(app, id));
    app.shelf.set(`proof:${game.id}`, app.shelf.get(`proof:${id}`));
    return game;
  });
}

/**
 * @param {App} app
 * @param {string} id
 */
export const keptOrFetched = async (app, id) => keptGame(app.shelf, id) ?? fetchGame(app, id);

/**
 * The player's last wish counts: a game that comes after they have chosen another is not shown.
 * @param {App} app
 * @param {{id: string, wanted: string}} asked
 * @param {() => Promise<KeptGame>} get
 */
async function openWhenReady(app, asked, get) {
  const dealing = { ...asked, failed: false };
  app.set({ dealing });
  try {
    const game = await get();
    if (app.state.dealing === dealing) {
      forgetAddress();
      switchTo(app, game);
    } else if (!app.state.dealing) reopen(app);
  } catch (error) {
    if (app.state.dealing === dealing) app.set({ dealing: { ...asked, failed: true } });
    throw error;
  }
}

/**
 * The server has dealt a game that is no longer wanted, and must hear again which is current.
 * @param {App} app
 */
export function reopen(app) {
  const { game } = app.state;
  const kept = game && keptGame(app.shelf, game.id);
  if (kept) openGame(app, kept);
}
