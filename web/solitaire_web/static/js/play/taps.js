// Answers taps on the cards and the pile, and Undo and Redo.

import { said, say, sayIfSlow } from "../board/message.js";
import { setStage, stage } from "../board/scene.js";
import { sound } from "../board/sound.js";
import { cardsOf, pileMove } from "../model/rules.js";
import * as game from "../sync/outbox.js";
import { variantNamed } from "../sync/variants.js";
import { capital, cardName, needs, theCards, whyNoPair } from "../words/names.js";
import { allAvailable, isIncomplete, narrate } from "../words/narration.js";

/** @type {{step: Step, before: View, said: number} | null} */
let untold = null;
/** The game in which the player last did something on this screen. */
export let playedHere = "";

/** @param {string} gameId */
export function setPlayedHere(gameId) {
  playedHere = gameId;
}

/** @param {Step} step */
export function takeStep(step) {
  const before = game.view;
  if (!before) return;
  playedHere = before.id;
  setStage({});
  game.take(step);
  sound("move" in step && cardsOf(step.move).length ? "remove" : "deal");
  const after = game.view ?? before;
  const story = narrate(step, before, after);
  if (story) say(story.words, story);
  else if (after.vague) sayIfSlow("The cards will move when the server answers.");
  else sayIfSlow("Dealing. The card will show when the server answers.");
  untold = isIncomplete(after) ? { step, before, said } : null;
}

game.on("settled", () => {
  const story =
    untold?.said === said && game.view && narrate(untold.step, untold.before, game.view);
  if (story) say(story.words, story);
  untold = null;
});

/** The player's own game, once any preview has been left. A tap that leaves one does no more. */
function ownGame() {
  if (!stage.preview) return game.view;
  putBack();
  return null;
}

/** @param {TableCard} card */
export function tapCard(card) {
  const view = ownGame();
  if (!view) return;
  if (view.status === "won") return say("This game is won. New game deals another.");
  if (view.vague) return say("One moment: the table is catching up.");
  const { picked, hinted } = stage;
  if (card.covered_by.length > 0) {
    return say(`${capital(theCards([card.card]))} is covered by ${theCards(card.covered_by)}.`);
  }
  if (card.partner === null) return takeStep({ move: card.card });
  if (!picked) {
    playedHere = view.id;
    const following = hinted && cardsOf(hinted).includes(card.card);
    setStage(following ? { picked: card, hinted } : { picked: card });
    sound("pick");
    return say(`Picked up the ${cardName(card.card)}. ${needs(card)}`);
  }
  if (picked.card === card.card) return putBack();
  if (picked.partner === card.card[0]) return takeStep({ move: `${picked.card}+${card.card}` });
  say(whyNoPair(picked, card, variantNamed(view.variant)));
}

export function tapPile() {
  const view = ownGame();
  if (!view) return;
  if (view.vague) return say("One moment: the table is catching up.");
  const move = pileMove(view);
  if (move) takeStep({ move });
  else if (!view.pile) say(`${variantNamed(view.variant).name} has no deal pile.`);
  else if (view.status === "won") say("This game is won. New game deals another.");
  else if (view.pile.waste_count === 0) say("The deal pile and the waste are both empty.");
  else say("That was the last pass, so the waste can't be turned over again.");
}

/** Puts back the card that is picked up, or leaves a preview. */
export function putBack() {
  const { picked, hinted, preview } = stage;
  setStage({});
  if (preview) say("Back to your game, just as you left it.");
  else if (picked) say(`Put back the ${cardName(picked.card)}.`);
  else if (hinted) say("The hint is put away.");
}

export function undo() {
  const view = ownGame();
  if (view?.moves.length) takeStep({ direction: "undo", to: view.moves.length - 1 });
  else if (view) say("There is nothing to undo: this is the start of the game.");
}

export function redo() {
  const view = ownGame();
  if (view?.redo_moves.length) takeStep({ direction: "redo", to: view.moves.length + 1 });
  else if (view) say("There is nothing to redo.");
}

export function restart() {
  if (game.view?.moves.length) takeStep({ direction: "undo", to: 0 });
  else say("This game is already at its start.");
}

export function readAvailable() {
  const table = stage.preview?.table ?? game.view;
  if (table) say(allAvailable(table) || "No cards are left.");
}
