// Whose games this browser holds, and what is to become of them if it changes player.

import { begunGames } from "./games.js";
import { madeChoices } from "./settings.js";

/** @type {(keyof Stored)[]} These are about the browser itself, whoever plays in it. */
const NOT_THE_PLAYERS = [
  "known",
  "variants",
  "course",
  "language",
  "attempt",
  "owner",
  "earlier-settings",
  "steady-offered",
  "warning-offered",
  "quick-offered",
];

/**
 * From now on, what is stored may be sent only to the player whose it is. If the browser turns out
 * to have become anyone else, it is erased.
 * @param {LocalStore} storage
 */
export const markAsForeign = (storage) => storage.set("foreign", true);

/** @param {LocalStore} storage */
export const isForeign = (storage) => Boolean(storage.get("foreign"));

/**
 * The player has said that what is stored is theirs, so it goes to whoever the browser becomes.
 * @param {LocalStore} storage
 */
export const markAsMoving = (storage) =>
  storage.set("player", { ...storage.get("player"), moving: true });

/**
 * How many games a browser that the server does not know could bring to another player.
 * @param {Store} store
 */
export const gamesToBring = ({ state, storage }) =>
  state.sessionStatus === "known" || isForeign(storage) ? 0 : begunGames(storage).length;

/** @param {LocalStore} storage */
export function erasePlayersData(storage) {
  for (const key of storage.allKeys()) if (!NOT_THE_PLAYERS.includes(key)) storage.remove(key);
}

/** @param {Store} store */
export const hasSettingsToBring = ({ state, storage }) =>
  state.sessionStatus !== "known" &&
  !isForeign(storage) &&
  Object.keys(madeChoices(storage)).length > 0;
