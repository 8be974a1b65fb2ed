// A game's result and its traps, in words that claim only what is known.

import { fullTitle } from "./names.js";
import { sentences, t } from "./translate.js";

/**
 * @typedef {object} Result
 * @property {number} moves
 * @property {boolean | null} without_hints Null if it is not known.
 * @property {boolean | null} without_undo
 * @property {Schemas["Timeline"]} [timeline] Missing until the server has given it.
 */

/** @param {Result} result */
export const helpUsed = ({ without_hints, without_undo }) =>
  sentences(
    without_hints !== null && t(without_hints ? "result.no-hints" : "result.hints"),
    without_undo !== null && t(without_undo ? "result.no-undo" : "result.undo"),
  );

/**
 * A winning line avoids every trap, so that is praised only if it was the player's first try.
 * @param {Result} result
 * @param {"result.all" | "result.share.all"} praise
 */
export function trapsMet({ timeline, without_hints, without_undo }, praise = "result.all") {
  const count = timeline?.points.flatMap(({ traps }) => traps).length;
  if (!count) return null;
  if (!timeline.complete) return t("result.at-least", { count });
  return sentences(
    t("result.traps", { count }),
    without_hints && without_undo && t(praise, { count }),
  );
}

/** @type {(game: ShownGame, result: Result) => Phrase | null} */
export const resultToShare = (game, result) =>
  sentences(
    t("result.share.won", { title: fullTitle(game, null), count: result.moves }),
    helpUsed(result),
    trapsMet(result, "result.share.all"),
  );
