// Answers taps and drags on the cards and the pile, and Undo and Redo.

import { sound } from "../board/sound.js";
import { cardsOf, isPlayable, spelled } from "../game/rules.js";
import { sceneOf } from "../state/display.js";
import { cardTerms, gameName, rankTerm } from "../words/names.js";
import { allAvailable, needs, whyNoPair } from "../words/narration.js";
import { sentences, t } from "../words/translate.js";
import { play } from "./moves.js";
import { playOnTable, showReview } from "./review.js";
import { leaveWin, tapInWin, winOnShow } from "./show-me.js";
import { say } from "./messages.js";

/**
 * The player's own game, once any preview has been left. Undo or Redo that leaves one does no more.
 * @param {App} app
 */
function ownGame(app) {
  if (!app.state.focus.preview) return app.state.game;
  putBack(app);
  return null;
}

/**
 * @param {App} app
 * @param {TableCard} card
 */
export function tapCard(app, card) {
  if (winOnShow(app.state)) return tapInWin(app, card.card);
  const scene = sceneOf(app.state);
  if (!scene) return;
  if (scene.won) return say(app, t("tap.won"));
  const named = { card: cardTerms(card.card), others: cardTerms(...card.covered_by) };
  if (!isPlayable(scene.table, card)) return say(app, t("covered", named));
  if (card.partner === null) return playOnTable(app, card.card);
  const { picked, hinted, nudged, lesson, preview } = app.state.focus;
  if (!picked) {
    // A hint stays only for as long as the player is following it.
    const following = nudged === card.card || cardsOf(hinted ?? "draw").includes(card.card);
    const focus = { picked: card, lesson, preview, ...(following && { hinted, nudged }) };
    app.set({ playedHere: app.state.game?.id, focus });
    sound(app, "pick");
    const next = lesson?.keep === card.card ? lesson.advice : needs(card);
    return say(app, sentences(t("tap.picked", named), next));
  }
  if (picked.card === card.card) return putBack(app);
  const move = `${picked.card}+${card.card}`;
  if (scene.table.legal_moves.includes(spelled(move))) return playOnTable(app, move);
  const rank = rankTerm(picked.card[0]);
  const wayOut = t(app.state.byKeys ? "keys.put-back" : "tap.how-to-put-back", { rank });
  say(app, sentences(whyNoPair(picked, card, scene.rules), wayOut));
}

/**
 * A drag pairs its own two cards, whatever has been picked up, or else changes nothing.
 * @param {App} app
 * @param {TableCard} card
 * @param {TableCard | undefined} onto
 */
export function dropCard(app, card, onto) {
  const scene = sceneOf(app.state);
  if (!scene || scene.won) return;
  const move = onto && spelled(`${card.card}+${onto.card}`);
  const legal = move && scene.table.legal_moves.includes(move);
  if (winOnShow(app.state)) return tapInWin(app, legal ? move : null);
  if (legal) return playOnTable(app, move);
  if (card.partner === null) return say(app, t("drag.alone", { rank: rankTerm(card.card[0]) }));
  if (!onto) return say(app, sentences(needs(card), t("drag.onto-partner")));
  const named = { card: cardTerms(onto.card), others: cardTerms(...onto.covered_by) };
  say(
    app,
    isPlayable(scene.table, onto) ? whyNoPair(card, onto, scene.rules) : t("covered", named),
  );
}

/** @param {App} app */
export function tapPile(app) {
  if (winOnShow(app.state)) return tapInWin(app, "pile");
  const scene = sceneOf(app.state);
  if (!scene) return;
  const { pile, legal_moves } = scene.table;
  const move = legal_moves.find((legal) => cardsOf(legal).length === 0);
  if (!pile) say(app, t("no_pile", { game: gameName(scene.rules.id) }));
  else if (scene.won) say(app, t("tap.won"));
  else if (move) playOnTable(app, move);
  else say(app, t(pile.waste_count === 0 ? "nothing_to_deal" : "no_passes_left"));
}

/**
 * Puts back the card that is picked up, or leaves a preview.
 * @param {App} app
 */
export function putBack(app) {
  const { picked, hinted, nudged, preview, lesson } = app.state.focus;
  if (preview?.kind === "win") return leaveWin(app);
  if (lesson && picked) return showReview(app, { lesson, preview });
  app.set({ focus: {} });
  if (preview) say(app, t("tap.preview-left"));
  else if (picked) say(app, t("tap.put-back", { card: cardTerms(picked.card) }));
  else if (hinted || nudged || lesson) say(app, t("tap.hint-away"));
}

/** @param {App} app */
export function undo(app) {
  const game = ownGame(app);
  if (game?.cursor) play(app, { to: game.cursor - 1 });
  else if (game) say(app, t("tap.no-undo"));
}

/** @param {App} app */
export function redo(app) {
  const game = ownGame(app);
  if (game && game.cursor < game.line.length) play(app, { to: game.cursor + 1 });
  else if (game) say(app, t("problem.nothing_to_redo"));
}

/** @param {App} app */
export function restart(app) {
  app.set({ focus: {} });
  if (app.state.game?.cursor) play(app, { to: 0 });
  else say(app, t("tap.at-start"));
}

/** @param {App} app */
export function readAvailable(app) {
  const scene = sceneOf(app.state);
  if (!scene) return;
  const step = allAvailable(scene.table);
  say(app, scene.previewing ? t("coach.preview", { step }) : step);
}
