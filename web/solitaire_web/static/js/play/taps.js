// Answers taps on the cards and the pile, and Undo and Redo.

import { focusedCard } from "../board/focus.js";
import { sound } from "../board/sound.js";
import { MOST_MOVES } from "../model/lines.js";
import { cardsOf, isPlayable, pileMove, spelled } from "../model/rules.js";
import { sceneOf } from "../model/scene.js";
import { takeStep } from "../model/store.js";
import { cardTerms, gameName, rankTerm } from "../words/names.js";
import { allAvailable, narrate, needs, whyNoPair } from "../words/narration.js";
import { sentences, t } from "../words/say.js";
import { ending, warnIfLost } from "./outcome.js";
import { say } from "./voice.js";

/**
 * Takes a step, and tells what it did.
 * @param {App} app
 * @param {Step} step
 */
export function play(app, step) {
  const before = app.state.game;
  if (!before) return;
  if ("move" in step && before.cursor >= MOST_MOVES) {
    return say(app, t("problem.move_limit", { count: MOST_MOVES }));
  }
  takeStep(app, step);
  const game = app.state.game ?? before;
  const removal = "move" in step && cardsOf(step.move).length > 0;
  sound(app, game.table.status === "won" ? "win" : removal ? "remove" : "deal");
  const story = narrate(step, before, game.table, app.state.byKeys ? focusedCard() : undefined);
  const over = ending(game);
  if (over) return say(app, over);
  say(app, story.words, story);
  if ("move" in step && app.state.settings.warn_on_loss) void warnIfLost(app, game);
}

/**
 * The player's own game, once any preview has been left. A tap that leaves one does no more.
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
  const game = ownGame(app);
  if (!game) return;
  if (game.table.status === "won") return say(app, t("tap.won"));
  const { picked, hinted } = app.state.focus;
  const named = { card: cardTerms(card.card), others: cardTerms(...card.covered_by) };
  if (!isPlayable(game.table, card)) return say(app, t("covered", named));
  if (card.partner === null) return play(app, { move: card.card });
  if (!picked) {
    const following = hinted && cardsOf(hinted).includes(card.card);
    app.set({
      playedHere: game.id,
      focus: following ? { picked: card, hinted } : { picked: card },
    });
    sound(app, "pick");
    return say(app, sentences(t("tap.picked", named), needs(card)));
  }
  if (picked.card === card.card) return putBack(app);
  const move = `${picked.card}+${card.card}`;
  if (game.table.legal_moves.includes(spelled(move))) return play(app, { move });
  const rank = rankTerm(picked.card[0]);
  const wayOut = t(app.state.byKeys ? "keys.put-back" : "tap.how-to-put-back", { rank });
  say(app, sentences(whyNoPair(picked, card, game.rules), wayOut));
}

/** @param {App} app */
export function tapPile(app) {
  const game = ownGame(app);
  if (!game) return;
  const { pile, status } = game.table;
  const move = pileMove(game.positions[game.cursor]);
  if (!pile) say(app, t("no_pile", { game: gameName(game.rules.id) }));
  else if (status === "won") say(app, t("tap.won"));
  else if (move) play(app, { move });
  else say(app, t(pile.waste_count === 0 ? "nothing_to_deal" : "no_passes_left"));
}

/**
 * Puts back the card that is picked up, or leaves a preview.
 * @param {App} app
 */
export function putBack(app) {
  const { picked, hinted, nudged, preview } = app.state.focus;
  app.set({ focus: {} });
  if (preview) say(app, t("tap.preview-left"));
  else if (picked) say(app, t("tap.put-back", { card: cardTerms(picked.card) }));
  else if (hinted || nudged) say(app, t("tap.hint-away"));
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
