// A table from the timeline, with the verdict on each move. It is a preview, and changes nothing.

import { cardsOf } from "../../game/rules.js";
import { showMessage, showOverlay } from "../../state/actions.js";
import { playedVerdict, verdictsOn } from "../../words/result.js";
import { sentences, t } from "../../words/translate.js";

/** @param {string} move */
const touchedBy = (move) => (cardsOf(move).length ? cardsOf(move) : ["pile"]);

/** @type {(choices: Schemas["Choice"][]) => VerdictMark} */
function markOf(choices) {
  const safe = choices.filter(({ verdict }) => verdict === "winnable").length;
  return safe === choices.length ? "safe" : safe === 0 ? "loses" : "mixed";
}

/**
 * @param {App} app
 * @param {Schemas["Timeline"]} timeline Of the game on show.
 * @param {number} at Which of its points.
 */
export function showChoice(app, timeline, at) {
  const { game } = app.state;
  if (!game) return;
  const point = timeline.points[at];
  const [position, moves] = [game.positions[point.at], game.line.slice(0, point.at)];
  const [marks, verdicts] = [new Map(), new Map()];
  for (const touched of new Set(point.choices.flatMap(({ move }) => touchedBy(move)))) {
    const own = point.choices.filter(({ move }) => touchedBy(move).includes(touched));
    marks.set(touched, markOf(own));
    verdicts.set(touched, verdictsOn(own, position));
  }
  showOverlay(app, { preview: { kind: "choice", timeline, at, position, moves, marks, verdicts } });
  const others = point.choices.filter(({ move }) => move !== point.played);
  const place = t("timeline.place", { number: at + 1, count: timeline.points.length });
  showMessage(app, sentences(place, playedVerdict(point, position), verdictsOn(others, position)));
}

/**
 * Goes some choices on or back, as far as there are any.
 * @param {App} app
 * @param {number} steps
 */
export function stepChoices(app, steps) {
  const { preview } = app.state.overlay;
  if (preview?.kind !== "choice") return;
  const { timeline, at } = preview;
  showChoice(app, timeline, Math.max(0, Math.min(timeline.points.length - 1, at + steps)));
}
