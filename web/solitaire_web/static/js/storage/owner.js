// Whose games this browser holds, and what becomes of them when it becomes another player's.

import { begunGames } from "./games.js";
import { newId } from "./local-store.js";
import { reread } from "../state/store.js";

/** The name on the shelf that changes when the browser becomes another player's. */
export const OWNER = "owner";
const FOREIGN = "foreign";
const NO_GAME = { game: null, focus: {}, lastUnfinished: null, otherWay: null, elsewhere: null };

/**
 * What the browser holds may go only to the player whose it is. Any other finds it cleared.
 * @param {Shelf} shelf
 */
export const markAsForeign = (shelf) => shelf.set(FOREIGN, true);

/** @param {Shelf} shelf */
export const isForeign = (shelf) => Boolean(shelf.get(FOREIGN));

/** @param {Shelf} shelf */
export const markAsOwn = (shelf) => shelf.remove(FOREIGN);

/**
 * How many games a browser that the server does not know could bring to another player.
 * @param {Store} store
 */
export const gamesToBring = ({ state, shelf }) =>
  state.standing === "known" || isForeign(shelf) ? 0 : begunGames(shelf).length;

/**
 * Takes a player's games and settings out of this browser, off the shelf and off the table.
 * @param {Store} store
 */
export function clearPlayer(store) {
  for (const name of store.shelf.names("")) {
    if (!["known", "variants", "language", "attempt", OWNER].includes(name)) {
      store.shelf.remove(name);
    }
  }
  clearTable(store);
  reread(store);
}

/**
 * Clears the table in every tab, because what is on it may not be the next player's.
 * @param {Store} store
 */
export function clearTable(store) {
  store.shelf.set(OWNER, newId());
  store.shelf.remove("daily-won");
  store.set({ ...NO_GAME, dailyWon: null });
}
