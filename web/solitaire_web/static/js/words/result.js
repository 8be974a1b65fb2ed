// A game's result and its traps, in words that claim only what is known.

import { fullTitle, moveName } from "./names.js";
import { Series, sentences, t } from "./translate.js";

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

/**
 * The moves that lose, and then those that keep the win.
 * @param {Schemas["Choice"][]} choices
 * @param {Position} position
 */
export function verdictsOn(choices, position) {
  /** @type {(key: MessageKey, verdict: string) => Phrase | false} */
  const listed = (key, verdict) => {
    const names = choices
      .filter((choice) => choice.verdict === verdict)
      .map(({ move }) => moveName(move, position));
    return names.length > 0 && t(key, { moves: new Series(names, "; ") });
  };
  return sentences(listed("trap.loses", "unwinnable"), listed("trap.keeps", "winnable"));
}
