// Opens games: new ones, and kept ones.

import { changeSettings, isBegun, isUnfinished, openGame } from "../state/store.js";
import { newSavedGame, savedGame } from "../storage/games.js";
import { newId } from "../storage/local-store.js";
import { NEXT_LEVEL, requestFor, takePrefetched, usualKind } from "../storage/prefetched-deals.js";
import { dealOnServer, fetchGame, latestGame } from "../sync/games.js";
import { withFeedback } from "./messages.js";
import { greet } from "./outcome.js";

/** @typedef {Partial<Schemas["DealRequest"]>} DealRequest */

/** Whether the address names the game on show, which then stays put. */
export const isPinned = () => new URLSearchParams(location.search).has("deal");

export function clearQuery() {
  history.replaceState(null, "", location.pathname + location.hash);
}

/**
 * Opens a game, with a way back to one that is left in mid-play. Deals that were never touched do
 * not replace that one.
 * @param {App} app
 * @param {SavedGame} saved
 */
export function switchTo(app, saved) {
  const left = app.state.game;
  if (left && isBegun(left) && left.id !== saved.id) {
    app.set({ lastUnfinished: isUnfinished(left) ? left.id : null });
  }
  greet(app, openGame(app, saved));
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
  return withFeedback(app, () => dealKind(app, kind), {
    waiting: "greet.dealing",
    unanswered: "greet.none-in-hand",
  });
}

/**
 * @param {App} app
 * @param {import("../storage/prefetched-deals.js").DealKind} kind
 */
export async function dealKind(app, kind) {
  const held = takePrefetched(app.storage, kind);
  if (!held) return deal(app, requestFor(kind));
  clearQuery();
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
  return openWhenReady(app, { id, wanted: id }, () => latestGame(app, id));
}

/**
 * The same cards, as a new game.
 * @param {App} app
 * @param {string} id
 */
export function dealAgain(app, id) {
  return openWhenReady(app, { id, wanted: id }, async () => {
    const game = newSavedGame(newId(), await savedOrFetched(app, id));
    app.storage.set(`proof:${game.id}`, app.storage.get(`proof:${id}`));
    return game;
  });
}

/**
 * @param {App} app
 * @param {string} id
 */
export const savedOrFetched = async (app, id) => savedGame(app.storage, id) ?? fetchGame(app, id);

/**
 * The player's last wish counts: a game that comes after they have chosen another is not shown.
 * @param {App} app
 * @param {{id: string, wanted: string}} asked
 * @param {() => Promise<SavedGame>} get
 */
async function openWhenReady(app, asked, get) {
  const dealing = { ...asked, failed: false };
  app.set({ dealing });
  try {
    const game = await get();
    if (app.state.dealing === dealing) {
      clearQuery();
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
  const saved = game && savedGame(app.storage, game.id);
  if (saved) openGame(app, saved);
}
