// "Where did it go wrong?": the table before the move that lost, and what to play there.

import { placeOf } from "../../game/journey.js";
import { cardsNamed } from "../../game/marks.js";
import { askAboutGame } from "../../play/messages.js";
import { play } from "../../play/moves.js";
import { clearOverlay, showMessage, showOverlay } from "../../state/actions.js";
import { askSolver } from "../../sync/games.js";
import { whereabouts } from "../../words/narration.js";
import { sentences, t } from "../../words/translate.js";

/** @param {App} app */
export function review(app) {
  return askAboutGame(app, async (game) => {
    const answer = await askSolver(app, game, "GET /games/{id}/review");
    if (!answer) return;
    const { rewind_to, played, better, advice } = answer;
    if (rewind_to === null || !played || !better || !advice) {
      clearOverlay(app);
      return showMessage(app, answer.message);
    }
    const [position, moves] = [game.positions[rewind_to], game.line.slice(0, rewind_to)];
    // The advice names the idea only if it is this chapter's. The masters' chapter uses them all.
    const inHand = [answer.idea, "masters"].includes(placeOf(game.journey ?? "").chapter);
    const named = sentences(answer.idea && inHand && `${t(`chapter.${answer.idea}`)}:`, advice);
    const lesson = { ...answer, played, better, advice: named, proving: false };
    showReview(app, { preview: { kind: "review", position, moves }, lesson });
  });
}

/**
 * Shows a lesson, with its words.
 * @param {App} app
 * @param {Overlay} overlay
 */
export function showReview(app, overlay) {
  const { game } = app.state;
  const { lesson, preview } = overlay;
  if (!game || !lesson) return;
  showOverlay(app, overlay);
  const position = preview?.position ?? game.positions[game.cursor];
  const words = lesson.proving ? lesson.message : lesson.advice;
  const excuse = lesson.foreseeable === false && t("review.unseen");
  showMessage(app, sentences(words, excuse, whereabouts(cardsNamed(lesson), position)), {
    aloud:
      preview && !lesson.proving ? t("review.aloud", { number: preview.moves.length + 1 }) : "",
  });
}

/**
 * Changes between a lesson's advice and its proof.
 * @param {App} app
 * @param {boolean} proving
 */
export function showProof(app, proving) {
  const { preview, lesson } = app.state.overlay;
  if (preview?.kind === "puzzle") preview.on.explain(proving);
  else if (lesson) showReview(app, { preview, lesson: { ...lesson, proving } });
}

/**
 * Takes the game back to the table that a review is showing, if one is. The lesson stays.
 * @param {App} app
 */
export function goOnFromReview(app) {
  const { preview, lesson } = app.state.overlay;
  if (preview?.kind !== "review" || !lesson) return;
  play(app, { to: preview.moves.length });
  showReview(app, { lesson: { ...lesson, proving: false } });
}
