// Answers taps and drags on the cards and the pile, and Undo and Redo.

import { cardsOf, isPlayable, normalizeMove } from "../game/rules.js";
import { play, playMove, sound } from "../play/moves.js";
import { clearOverlay, showMessage, showOverlay } from "../state/actions.js";
import { displayOf, puzzleOnShow } from "../state/display.js";
import { cardTerms, gameName, rankTerm, titleOf } from "../words/names.js";
import { allAvailable, needs, whyNoPair } from "../words/narration.js";
import { sentences, t } from "../words/translate.js";
import { deal, travel } from "./play/dealing.js";
import { showReview } from "./review/review.js";
import { leaveWin, tapInWin, winOnShow } from "./show/show.js";

/**
 * The player's own game, once any preview has been left. Undo or Redo that leaves one does no more.
 * In Practice, Undo puts the puzzle back as it was set.
 * @param {App} app
 */
function ownGame(app) {
  const { preview } = app.state.overlay;
  if (!preview) return app.state.game;
  if (preview.kind === "puzzle") preview.on.undo();
  else putBack(app);
  return null;
}

/**
 * A table from the timeline can't be played on. A touch there gives the verdicts on that card.
 * @param {App} app
 * @param {string} touched A card, or "pile".
 */
function answeredByTimeline(app, touched) {
  const { preview } = app.state.overlay;
  if (preview?.kind !== "choice") return false;
  showMessage(app, preview.verdicts.get(touched) ?? t("timeline.no-move"));
  return true;
}

/**
 * @param {App} app
 * @param {TableCard} card
 */
export function tapCard(app, card) {
  if (answeredByTimeline(app, card.card)) return;
  if (winOnShow(app.state)) return tapInWin(app, card.card);
  const display = displayOf(app.state);
  if (!display) return;
  if (display.won) return showMessage(app, t("tap.won"));
  const named = { card: cardTerms(card.card), others: cardTerms(...card.covered_by) };
  if (!isPlayable(display.table, card)) return showMessage(app, t("covered", named));
  if (card.partner === null) return playMove(app, card.card);
  const { picked, refused, hinted, nudged, lesson, preview } = app.state.overlay;
  if (!picked) {
    const pair = oneTapPair(app.state, display.table, card);
    if (pair) return playMove(app, pair);
    // A hint stays only for as long as the player is following it.
    const following = nudged === card.card || cardsOf(hinted ?? "draw").includes(card.card);
    const overlay = { picked: card, lesson, preview, ...(following && { hinted, nudged }) };
    showOverlay(app, overlay);
    sound(app, "pick");
    const next = lesson?.keep === card.card ? lesson.advice : needs(card);
    return showMessage(app, sentences(t("tap.picked", named), next));
  }
  if (picked.card === card.card) return putBack(app);
  // Two partners tapped in a row are a pair, even if another card was left picked up.
  const move = [picked.card, refused ?? picked.card]
    .map((first) => `${first}+${card.card}`)
    .find((pair) => display.table.legal_moves.includes(normalizeMove(pair)));
  if (move) return playMove(app, move);
  showOverlay(app, { ...app.state.overlay, refused: card.card });
  const rank = rankTerm(picked.card[0]);
  const wayOut = t(app.state.usingKeyboard ? "keys.put-back" : "tap.how-to-put-back", { rank });
  app.browser.shake(picked.card, card.card);
  showMessage(app, sentences(whyNoPair(picked, card, display.rules), wayOut));
}

/**
 * The pair that one tap on a card takes, if any. While advice is on show it takes only the pair that
 * is advised, so that a slip can't spend a card that the advice needs.
 * @param {State} state
 * @param {Table} table
 * @param {TableCard} card
 */
function oneTapPair({ settings, overlay: { hinted, nudged, lesson } }, { legal_moves }, { card }) {
  const [pair, another] = legal_moves.filter((move) => cardsOf(move).includes(card));
  if (!settings.one_tap_pairs || !pair || another) return null;
  const advised = hinted ?? lesson?.better;
  if (advised) return normalizeMove(advised) === pair ? pair : null;
  return !nudged || cardsOf(pair).includes(nudged) ? pair : null;
}

/**
 * A drag pairs its own two cards, whatever has been picked up, or else changes nothing.
 * @param {App} app
 * @param {TableCard} card
 * @param {TableCard | undefined} onto
 */
export function dropCard(app, card, onto) {
  const display = displayOf(app.state);
  if (!display || display.won || answeredByTimeline(app, card.card)) return;
  const move = onto && normalizeMove(`${card.card}+${onto.card}`);
  const legal = move && display.table.legal_moves.includes(move);
  if (winOnShow(app.state)) return tapInWin(app, legal ? move : null);
  if (legal) return playMove(app, move);
  if (card.partner === null)
    return showMessage(app, t("drag.alone", { rank: rankTerm(card.card[0]) }));
  if (!onto) return showMessage(app, sentences(needs(card), t("drag.onto-partner")));
  app.browser.shake(onto.card);
  const named = { card: cardTerms(onto.card), others: cardTerms(...onto.covered_by) };
  showMessage(
    app,
    isPlayable(display.table, onto) ? whyNoPair(card, onto, display.rules) : t("covered", named),
  );
}

/** @param {App} app */
export function tapPile(app) {
  if (answeredByTimeline(app, "pile")) return;
  if (winOnShow(app.state)) return tapInWin(app, "pile");
  const display = displayOf(app.state);
  if (!display) return;
  const { pile, legal_moves } = display.table;
  const move = legal_moves.find((legal) => cardsOf(legal).length === 0);
  if (!pile) {
    const { game } = app.state;
    const title = game && !display.puzzle ? titleOf(game) : gameName(display.rules.id);
    showMessage(app, t("no_pile", { game: title }));
  } else if (display.won) showMessage(app, t("tap.won"));
  else if (move === "draw") deal(app);
  else if (move) playMove(app, move);
  else showMessage(app, t(pile.waste_count === 0 ? "nothing_to_deal" : "no_passes_left"));
}

/**
 * Puts back the card that is picked up, or leaves a preview.
 * @param {App} app
 */
export function putBack(app) {
  const { picked, hinted, nudged, preview, lesson } = app.state.overlay;
  if (preview?.kind === "win") return leaveWin(app);
  if (preview?.kind === "puzzle") return picked ? preview.on.putBack() : preview.on.leave();
  if (lesson && picked) return showReview(app, { lesson, preview });
  clearOverlay(app);
  if (preview) showMessage(app, t("tap.preview-left"));
  else if (picked) showMessage(app, t("tap.put-back", { card: cardTerms(picked.card) }));
  else if (hinted || nudged || lesson) showMessage(app, t("tap.hint-away"));
}

/** @param {App} app */
export function undo(app) {
  const game = ownGame(app);
  if (game?.cursor) travel(app, game, -1);
  else if (game) showMessage(app, t("tap.no-undo"));
}

/** @param {App} app */
export function redo(app) {
  if (puzzleOnShow(app.state)) return showMessage(app, t("problem.nothing_to_redo"));
  const game = ownGame(app);
  if (game && game.cursor < game.line.length) travel(app, game, 1);
  else if (game) showMessage(app, t("problem.nothing_to_redo"));
}

/** @param {App} app */
export function restart(app) {
  clearOverlay(app);
  if (app.state.game?.cursor) play(app, { to: 0 });
  else showMessage(app, t("tap.at-start"));
}

/** @param {App} app */
export function readAvailable(app) {
  const display = displayOf(app.state);
  if (!display) return;
  const step = allAvailable(display.table);
  showMessage(app, display.previewing && !display.puzzle ? t("coach.preview", { step }) : step);
}
