// Opens games: new deals, and saved games.

import { dealRequest, NEXT_LEVEL, usualKind } from "../game/deal-kinds.js";
import { setState } from "../state/actions.js";
import { isUnfinished } from "../state/display.js";
import { changeSettings, openGame } from "../state/game-actions.js";
import { playUnder, setMode } from "../state/navigation.js";
import { isBegun, newSavedGame, savedGame } from "../storage/games.js";
import { newId } from "../storage/local-store.js";
import { takePrefetched } from "../storage/prefetched-deals.js";
import { dealOnServer, fetchGame, latestGame } from "../sync/games.js";
import { withFeedback } from "./messages.js";
import { sound } from "./moves.js";
import { greet } from "./outcome.js";

/**
 * Whether the address names a deal. Such a tab never follows another device's game unasked.
 * @param {App} app
 */
export const isPinned = ({ browser }) => browser.query().has("deal");

/**
 * Opens a game, and remembers the one that is left for "Back to my last game", if it was begun.
 * @param {App} app
 * @param {SavedGame} saved
 */
export function switchTo(app, saved) {
  const left = app.state.game;
  if (left && isBegun(left) && left.id !== saved.id) {
    setState(app, { lastUnfinished: isUnfinished(left) ? left.id : null });
  }
  setMode(app, playUnder(app.state.mode));
  const game = openGame(app, saved);
  if (left && game.line.length === 0) sound(app, "shuffle");
  greet(app, game);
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
  return withFeedback(app, () => openNewDeal(app, kind), {
    waiting: "greet.dealing",
    unanswered: "greet.none-in-hand",
  });
}

/**
 * @param {App} app
 * @param {DealKind} kind
 */
export async function openNewDeal(app, kind) {
  const held = takePrefetched(app, kind);
  if (!held) return deal(app, dealRequest(kind));
  app.browser.clearQuery();
  switchTo(app, held);
}

/**
 * Asks the server for a deal. Asked again after a lost reply, it gives that same game.
 * @param {App} app
 * @param {Schemas["DealRequest"]} request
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

/** @param {App} app */
export const playAgain = (app) => withFeedback(app, () => dealAgain(app, app.state.game?.id ?? ""));

/**
 * @param {App} app
 * @param {string} id
 */
export const savedOrFetched = async (app, id) => savedGame(app.storage, id) ?? fetchGame(app, id);

/**
 * Opens a game once it has come, unless the player has chosen another in the meantime.
 * @param {App} app
 * @param {{id: string, wanted: string}} asked
 * @param {() => Promise<SavedGame>} get
 */
export async function openWhenReady(app, asked, get) {
  const dealing = { ...asked, failed: false };
  setState(app, { dealing });
  try {
    const game = await get();
    if (app.state.dealing === dealing) {
      app.browser.clearQuery();
      switchTo(app, game);
    } else if (!app.state.dealing) reopen(app);
  } catch (error) {
    if (app.state.dealing === dealing) setState(app, { dealing: { ...asked, failed: true } });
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
