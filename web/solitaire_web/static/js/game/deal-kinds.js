// Kinds of deal: a game, its rules and a level.

import { chosenRules, sameRules } from "./house-rules.js";
import { variantNamed } from "./rules.js";

/** @type {Difficulty[]} */
export const DIFFICULTIES = ["easy", "medium", "hard", "random"];

/** @type {Partial<Record<Deal["level"], Difficulty>>} */
export const NEXT_LEVEL = { easy: "medium", medium: "hard" };

/** @type {(one: DealKind | Deal, other: DealKind) => boolean} */
export const sameKind = (one, other) =>
  one.variant === other.variant &&
  one.level === other.level &&
  sameRules(one.house_rules, other.house_rules);

/**
 * Only a game's standard rules have levels. Under any others the level is "house".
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
 * The level of the game on the table, or else the one that the player last chose.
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
  // A table of the Journey only borrows a game's pairs.
  const onTheTable = game?.journey ? null : game?.variant;
  const variant =
    variantNamed(variants, onTheTable ?? settings.variant ?? "pyramid") ?? variants[0];
  return kindOf(variant, chosenRules(settings, variant), usualDifficulty(state));
}

/**
 * The fields by which the server is asked for a deal of this kind.
 * @param {DealKind} kind
 */
export const dealRequest = ({ variant, house_rules, level }) =>
  level === "house" ? { variant, house_rules } : { variant, difficulty: level };

/**
 * Asks for a day's deal at the player's level. Random has none of its own, and gets the plain one.
 * @param {State} state
 * @param {VariantId} variant
 * @param {string} daily
 */
export function dailyRequest(state, variant, daily) {
  const difficulty = usualDifficulty(state);
  return difficulty === "random" ? { variant, daily } : { variant, daily, difficulty };
}
