// What this browser knows of the player's Journey: their games there, and their stars.

import { starsFor } from "../game/journey.js";
import { recordOf } from "./game-records.js";
import { heldGame, recentIds } from "./games.js";

/** @type {(storage: LocalStore) => Place} */
export const placeOnJourney = (storage) => storage.get("place") ?? { last: null, games: {} };

/** @type {(storage: LocalStore, table: string, id: string) => void} */
export const noteMoveOnJourney = (storage, table, id) =>
  storage.set("place", { last: table, games: { ...placeOnJourney(storage).games, [table]: id } });

/**
 * A table that already has more stars keeps them.
 * @type {(storage: LocalStore, shown: Stars) => void}
 */
export const keepStars = (storage, shown) =>
  storage.set("stars", best([storage.get("stars") ?? {}, shown]));

/**
 * The stars that have been shown here, and those of this browser's wins.
 * @param {LocalStore} storage
 * @param {string} [leaveOut] A game's id.
 */
export function knownStars(storage, leaveOut) {
  const ofGames = recentIds(storage).map((id) => {
    const table = id !== leaveOut && heldGame(storage, id)?.journey;
    return table ? { [table]: starsFor(recordOf(storage, id).result) } : {};
  });
  return best([storage.get("stars") ?? {}, ...ofGames]);
}

/** @param {Stars[]} all */
function best(all) {
  /** @type {Record<string, number>} */
  const stars = {};
  for (const [table, count] of all.flatMap(Object.entries)) {
    if (count > (stars[table] ?? 0)) stars[table] = count;
  }
  return stars;
}
