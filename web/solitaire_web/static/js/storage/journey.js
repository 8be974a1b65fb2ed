// What this browser knows of the player's Journey: their games there, and their stars.

import { meritsOf, starsFor } from "../game/journey.js";
import { recordOf } from "./game-records.js";
import { recentIds, savedGame } from "./games.js";

/**
 * The one last opened last.
 * @param {LocalStore} storage
 */
export const journeyGames = (storage) =>
  recentIds(storage)
    .flatMap((id) => savedGame(storage, id) ?? [])
    .filter((game) => game.journey);

/** @type {(storage: LocalStore, game: SavedGame) => ReturnType<typeof meritsOf>} */
export const meritsIn = (storage, game) =>
  meritsOf(savedGame(storage, game.id) ?? game, recordOf(storage, game.id));

/**
 * Notes a win's stars at once, so that an Undo after it takes none away.
 * @type {(storage: LocalStore, table: string, count: number) => void}
 */
export const keepStars = (storage, table, count) =>
  storage.set("stars", { ...storage.get("stars"), [table]: count });

/**
 * The stars that the server last gave, and those of wins that it may not have yet.
 * @param {LocalStore} storage
 * @param {string} [leaveOut] A game's id.
 * @returns {Stars}
 */
export function knownStars(storage, leaveOut) {
  const stars = { ...storage.get("stars") };
  for (const game of journeyGames(storage).filter(({ id }) => id !== leaveOut)) {
    const table = game.journey ?? "";
    stars[table] = Math.max(stars[table] ?? 0, starsFor(meritsIn(storage, game)));
  }
  return stars;
}
