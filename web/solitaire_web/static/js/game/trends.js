// What a player's statistics add up to: the share won at each level, and how it has gone lately.

import { DIFFICULTIES } from "./deal-kinds.js";

/** @type {(Difficulty | "daily" | "other")[]} */
export const LEVELS = [...DIFFICULTIES, "daily", "other"];
/** Fewer earlier games than this are too few to compare with. */
const ENOUGH_TO_COMPARE = 10;
/** Three games in twenty. A smaller difference is most often luck. */
const NOTICEABLE_PERCENT = 15;

/**
 * The levels that have been played, each over all games with their standard rules. As in the
 * last twenty, the game in play is left out: it has not been lost.
 * @param {Pick<Schemas["Stats"], "variants" | "recent">} stats
 */
export function sharesByLevel({ variants, recent }) {
  const shares = LEVELS.map((level) => {
    const total = (/** @type {"played" | "won"} */ name) =>
      Object.values(variants).reduce((sum, game) => sum + game.levels[level][name], 0);
    return { level, played: total("played") - Number(recent.in_play === level), won: total("won") };
  });
  return shares.filter(({ played }) => played > 0);
}

/** @param {boolean[]} games */
export const winsIn = (games) => games.filter(Boolean).length;

/** @param {Schemas["RecentGames"]} recent */
export function trendOf({ last, before }) {
  if (before.length < ENOUGH_TO_COMPARE) return "early";
  const percent = (/** @type {boolean[]} */ games) => (100 * winsIn(games)) / games.length;
  const change = percent(last) - percent(before);
  if (Math.abs(change) < NOTICEABLE_PERCENT) return "steady";
  return change > 0 ? "up" : "down";
}
