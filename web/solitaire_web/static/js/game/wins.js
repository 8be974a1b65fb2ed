// What can truly be said of a win, what to suggest after it, and what a player's wins add up to.

import { NEXT_LEVEL } from "./deal-kinds.js";

const RUN_FOR_NEXT_LEVEL = 3;

/**
 * @typedef {object} WinFacts A fact that is missing is not known, and is not claimed.
 * @property {boolean} lost This browser saw the game lost.
 * @property {Schemas["Result"]} [result]
 * @property {Schemas["Stats"]} [stats] With this win counted.
 * @property {Schemas["DailyResult"][]} [dailies] The month, after a daily deal.
 * @property {number} [fewest] The moves of a win that is proved the shortest.
 */
/** @typedef {Pick<ShownGame, "variant" | "level" | "daily" | "cursor">} Won */

/**
 * The rarest thing that is known, or null for plain praise.
 * @param {Won} game
 * @param {WinFacts} known
 */
export function praiseFor({ variant, level, cursor }, { lost, result, stats, fewest }) {
  const graded = ["easy", "medium", "hard"].includes(level);
  if (graded && stats?.variants[variant].levels[level].won === 1) return "first";
  if (lost) return "turned";
  if (result?.without_hints) return "unaided";
  if (fewest) return fewest === cursor ? "shortest" : "moves";
  return null;
}

/**
 * Two suggestions, as the smallest screens have room for no more.
 * @param {Won} game
 * @param {WinFacts} known
 * @param {boolean} todayWon
 * @returns {Suggestion[]}
 */
export function suggestionsAfter({ variant, level, daily }, { result, stats }, todayWon) {
  if (daily) return ["deal-another", "month"];
  const streak = stats?.streak;
  const run = streak?.variant === variant && streak.level === level ? streak.wins : 0;
  if (run >= RUN_FOR_NEXT_LEVEL && NEXT_LEVEL[level]) return ["deal-another", "next-level"];
  const helped = result?.without_hints === false;
  return ["deal-another", helped || todayWon || !stats ? "play-again" : "today"];
}

/**
 * The totals over all games and rules, and the games that have been played, `first` first.
 * @param {Schemas["Stats"]} stats
 * @param {VariantId} first
 */
export function achievements({ variants }, first) {
  const tallies = Object.values(variants).flatMap((game) => [game, game.house]);
  const total = (/** @type {keyof Schemas["Tally"]} */ name) =>
    tallies.reduce((sum, tally) => sum + tally[name], 0);
  const ids = /** @type {VariantId[]} */ ([...new Set([first, ...Object.keys(variants)])]);
  const games = ids.filter((id) => {
    const { played, house, journey } = variants[id];
    return played + house.played + journey.played > 0;
  });
  return {
    played: total("played"),
    won: total("won"),
    unhinted: total("won_without_hints"),
    journey: Object.values(variants).reduce((sum, game) => sum + game.journey.won, 0),
    games,
  };
}
