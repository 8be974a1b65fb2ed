// A game's result and its choices, in words that claim only what is known.

import { fullTitle, moveName } from "./names.js";
import { sentences, t } from "./translate.js";

/**
 * @typedef {object} Result
 * @property {number} moves
 * @property {boolean | null} without_hints Null if it is not known.
 * @property {boolean | null} without_undo
 * @property {Schemas["Timeline"] | null} [timeline] Missing while it is sought; null if that failed.
 */

/** @param {Result} result */
export const helpUsed = ({ without_hints, without_undo }) =>
  sentences(
    without_hints !== null && t(without_hints ? "result.no-hints" : "result.hints"),
    without_undo !== null && t(without_undo ? "result.no-undo" : "result.undo"),
  );

/**
 * @param {Schemas["Timeline"]} timeline
 * @param {boolean} won
 */
export function choicesCounted({ points: { length: count }, complete }, won) {
  if (!complete) return count ? t("result.at-least", { count }) : t("timeline.incomplete");
  if (count) return t(won ? "result.choices" : "timeline.count", { count });
  return t(won ? "result.no-choices" : "timeline.none");
}

/**
 * A winning line gets every choice right, so that is praised only if it was the player's first try.
 * @param {Result} result
 * @param {"result.all" | "result.share.all"} praise
 */
export function choicesMade({ timeline, without_hints, without_undo }, praise = "result.all") {
  if (!timeline) return t(timeline === null ? "result.unanswered" : "result.looking");
  const count = timeline.points.length;
  const earned = timeline.complete && count > 0 && without_hints && without_undo;
  return sentences(choicesCounted(timeline, true), earned && t(praise, { count }));
}

/** @type {(game: ShownGame, result: Result) => string} */
export function resultToShare(game, result) {
  const title = fullTitle(game, null);
  return sentences(
    t("result.share.won", { title, count: result.moves }),
    helpUsed(result),
    Boolean(result.timeline?.points.length) && choicesMade(result, "result.share.all"),
  );
}

/** @type {(point: Schemas["TurningPoint"], position: Position) => string} */
export const playedVerdict = ({ played, lost, foreseeable }, position) =>
  sentences(
    t(lost ? "timeline.played.lost" : "timeline.played.kept", { move: moveName(played, position) }),
    foreseeable === false && t("review.unseen"),
  );

/**
 * The moves that lose, and then those that keep the win.
 * @param {Schemas["Choice"][]} choices
 * @param {Position} position
 */
export function verdictsOn(choices, position) {
  /** @type {(key: MessageKey, verdict: string) => string | false} */
  const listed = (key, verdict) => {
    const names = choices
      .filter((choice) => choice.verdict === verdict)
      .map(({ move }) => moveName(move, position));
    return names.length > 0 && t(key, { moves: names.join("; ") });
  };
  return sentences(listed("timeline.loses", "unwinnable"), listed("timeline.keeps", "winnable"));
}
