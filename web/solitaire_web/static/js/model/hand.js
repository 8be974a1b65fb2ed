// The deals kept in hand, so that New game needs no connection.

import { freshGame } from "./kept-games.js";
import { newId } from "./shelf.js";

/** @type {Difficulty[]} */
export const DIFFICULTIES = ["easy", "medium", "hard", "random"];
const OF_THE_USUAL_KIND = 5;

/** @typedef {{variant: VariantId, difficulty: Difficulty}} Kind */
/** @typedef {Omit<Deal, "daily"> & {solution: string[] | null}} Held */

/** @type {(shelf: Shelf) => Held[]} */
const hand = (shelf) => shelf.get("hand") ?? [];

/** @type {(held: Held, kind: Kind) => boolean} */
const isOfKind = (held, kind) => held.variant === kind.variant && held.level === kind.difficulty;

/**
 * What New game deals: the game on the table at its own level, or else at the player's.
 * @param {State} state
 * @returns {Kind}
 */
export function usualKind({ game, settings }) {
  const level = DIFFICULTIES.find((difficulty) => difficulty === game?.level);
  return {
    variant: game?.variant ?? settings.variant ?? "pyramid",
    difficulty: level ?? settings.difficulty ?? "easy",
  };
}

/**
 * What the hand is short of: several of the usual kind, and one of every other.
 * @param {Store} store
 */
export function shortOf({ shelf, state }) {
  const held = hand(shelf);
  const usual = usualKind(state);
  return state.variants
    .flatMap(({ id }) => DIFFICULTIES.map((difficulty) => ({ variant: id, difficulty })))
    .map((kind) => {
      const isUsual = kind.variant === usual.variant && kind.difficulty === usual.difficulty;
      const has = held.filter((deal) => isOfKind(deal, kind)).length;
      return { ...kind, count: (isUsual ? OF_THE_USUAL_KIND : 1) - has };
    })
    .filter(({ count }) => count > 0);
}

/**
 * @param {Shelf} shelf
 * @param {Held[]} deals
 */
export const addToHand = (shelf, deals) => shelf.set("hand", [...hand(shelf), ...deals]);

/**
 * A new game from the hand, with its proved win; null if none of that kind is held.
 * @param {Shelf} shelf
 * @param {Kind} kind
 */
export function dealFromHand(shelf, kind) {
  const held = hand(shelf);
  const index = held.findIndex((deal) => isOfKind(deal, kind));
  if (index < 0) return null;
  const [deal] = held.splice(index, 1);
  shelf.set("hand", held);
  const game = freshGame(newId(), { ...deal, daily: null });
  if (deal.solution) shelf.set(`proof:${game.id}`, { win: deal.solution });
  return game;
}
