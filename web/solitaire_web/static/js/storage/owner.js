// Whose games this browser holds, and what becomes of them when it becomes another player's.

import { reloadFromStorage } from "../state/store.js";
import { begunGames } from "./games.js";
import { newId } from "./local-store.js";

/** The name on the shelf that changes when the browser becomes another player's. */
export const OWNER = "owner";
const FOREIGN = "foreign";
const NO_GAME = {
  game: null,
  overlay: {},
  lastUnfinished: null,
  otherLine: null,
  gameElsewhere: null,
};

/**
 * What the browser holds may go only to the player whose it is. Any other finds it cleared.
 * @param {LocalStore} storage
 */
export const markAsForeign = (storage) => storage.set(FOREIGN, true);

/** @param {LocalStore} storage */
export const isForeign = (storage) => Boolean(storage.get(FOREIGN));

/** @param {LocalStore} storage */
export const markAsOwn = (storage) => storage.remove(FOREIGN);

/**
 * How many games a browser that the server does not know could bring to another player.
 * @param {Store} store
 */
export const gamesToBring = ({ state, storage }) =>
  state.sessionStatus === "known" || isForeign(storage) ? 0 : begunGames(storage).length;

/**
 * Takes a player's games and settings out of this browser, off the shelf and off the table.
 * @param {Store} store
 */
export function clearPlayer(store) {
  for (const name of store.storage.names("")) {
    if (!["known", "variants", "language", "attempt", OWNER].includes(name)) {
      store.storage.remove(name);
    }
  }
  clearTable(store);
  reloadFromStorage(store);
}

/**
 * Clears the table in every tab, because what is on it may not be the next player's.
 * @param {Store} store
 */
export function clearTable(store) {
  store.storage.set(OWNER, newId());
  store.storage.remove("daily-won");
  store.set({ ...NO_GAME, dailyWon: null });
}
