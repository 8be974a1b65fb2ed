// Sets aside the saved games that this page can't play, and brings them back once it can.
//
// When a host goes back to an earlier release, the browser may hold games of a kind that it lacks.

import { forgetGame, heldGame, heldIds, keysOfGame } from "./games.js";

/**
 * @param {LocalStore} storage
 * @param {Variant[]} variants The games that can be played.
 */
export function setAsideUnknownGames(storage, variants) {
  const isKnown = (/** @type {string} */ id) => variants.some((variant) => variant.id === id);
  for (const id of heldIds(storage)) {
    const { variant = "" } = heldGame(storage, id) ?? {};
    if (isKnown(variant)) continue;
    const entries = keysOfGame(storage, id).map((key) => ({ key, value: storage.get(key) }));
    storage.set(`aside:${id}`, { variant, entries });
    forgetGame(storage, id);
  }
  for (const name of storage.keys("aside:")) {
    const aside = storage.get(name);
    if (!aside || !isKnown(aside.variant)) continue;
    for (const { key, value } of aside.entries) if (value !== null) storage.set(key, value);
    storage.remove(name);
  }
}
