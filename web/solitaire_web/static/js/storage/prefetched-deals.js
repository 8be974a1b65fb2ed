// The deals kept in hand, so that New game needs no connection.

import { chosenRules, sameRules } from "../game/house-rules.js";
import { variantNamed } from "../game/rules.js";
import { newSavedGame } from "./games.js";
import { newId } from "./local-store.js";

/** @type {Difficulty[]} */
export const DIFFICULTIES = ["easy", "medium", "hard", "random"];
const OF_THE_USUAL_KIND = 5;

/** @typedef {Pick<Deal, "variant" | "house_rules"> & {level: Difficulty | "house"}} DealKind */
/** @typedef {Omit<Deal, "daily"> & {solution: string[] | null}} PrefetchedDeal */

/** @type {(storage: LocalStore) => PrefetchedDeal[]} */
const prefetched = (storage) => storage.get("hand") ?? [];

/** @type {(one: PrefetchedDeal | DealKind, other: DealKind) => boolean} */
const isOfKind = (one, other) =>
  one.variant === other.variant &&
  one.level === other.level &&
  sameRules(one.house_rules, other.house_rules);

/**
 * Only a game's own rules have levels.
 * @param {Variant} variant
 * @param {HouseRules} house_rules
 * @param {Difficulty} difficulty
 * @returns {DealKind}
 */
export const kindOf = (variant, house_rules, difficulty) => ({
  variant: variant.id,
  house_rules,
  level: sameRules(variant.house_rules, house_rules) ? difficulty : "house",
});

/**
 * The level on the table, or else the player's.
 * @param {State} state
 */
export const usualDifficulty = ({ game, settings }) =>
  DIFFICULTIES.find((difficulty) => difficulty === game?.level) ?? settings.difficulty ?? "easy";

/**
 * What New game deals: the game on the table at its level, under the player's rules for it.
 * @param {State} state
 */
export function usualKind(state) {
  const { game, settings, variants } = state;
  const variant = variantNamed(variants, game?.variant ?? settings.variant ?? "pyramid");
  return kindOf(variant, chosenRules(settings, variant), usualDifficulty(state));
}

/** @type {Partial<Record<Deal["level"], Difficulty>>} */
export const NEXT_LEVEL = { easy: "medium", medium: "hard" };

/**
 * A kind as the server is asked for it.
 * @param {DealKind} kind
 */
export const requestFor = ({ variant, house_rules, level }) =>
  level === "house" ? { variant, house_rules } : { variant, difficulty: level };

/**
 * What the hand is short of: several of the usual kind, and one of every other that can be chosen.
 * @param {Store} store
 */
export function dealsToPrefetch({ storage, state }) {
  const held = prefetched(storage);
  const usual = usualKind(state);
  const others = state.variants.flatMap((variant) =>
    [variant.house_rules, chosenRules(state.settings, variant)].flatMap((rules) =>
      DIFFICULTIES.map((difficulty) => kindOf(variant, rules, difficulty)),
    ),
  );
  return [usual, ...others]
    .filter((kind, index, all) => index === all.findIndex((other) => isOfKind(other, kind)))
    .map((kind) => {
      const has = held.filter((deal) => isOfKind(deal, kind)).length;
      return { ...requestFor(kind), count: (kind === usual ? OF_THE_USUAL_KIND : 1) - has };
    })
    .filter(({ count }) => count > 0);
}

/**
 * @param {LocalStore} storage
 * @param {PrefetchedDeal[]} deals
 */
export const addPrefetched = (storage, deals) =>
  storage.set("hand", [...prefetched(storage), ...deals]);

/**
 * A new game from the hand, with its proved win; null if none of that kind is held.
 * @param {LocalStore} storage
 * @param {DealKind} kind
 */
export function takePrefetched(storage, kind) {
  const held = prefetched(storage);
  const index = held.findIndex((deal) => isOfKind(deal, kind));
  if (index < 0) return null;
  const [deal] = held.splice(index, 1);
  storage.set("hand", held);
  const game = newSavedGame(newId(), { ...deal, daily: null });
  if (deal.solution) storage.set(`proof:${game.id}`, { win: deal.solution });
  return game;
}
