// What the game says when a table is opened, won, stuck or lost.

import { say } from "../board/message.js";
import { stage } from "../board/scene.js";
import { sound } from "../board/sound.js";
import { settings } from "../model/settings.js";
import * as game from "../sync/outbox.js";
import { explain } from "../sync/requests.js";
import { variantNamed } from "../sync/variants.js";
import { aim } from "../words/narration.js";
import { ask, GO_BACK, REVIEW } from "./coach.js";

/** The losing move that was last pointed out, so that it is pointed out once. */
let warnedOf = "";

/**
 * The ways on from a game that can go no further. They stay for as long as that is so.
 * @param {Offer} dealAnother
 */
export function waysOn(dealAnother) {
  if (game.view?.status === "won" || game.view?.winnable === false) return [dealAnother];
  return game.view?.status === "stuck" ? [GO_BACK, REVIEW] : [];
}

/**
 * Words for a table that has just been opened.
 * @param {Game} opened
 * @param {Offer} [backToLast] Given when an unfinished game was left for this one.
 */
export function greet(opened, backToLast) {
  if (sayIfOver(opened)) return;
  const rules = aim(variantNamed(opened.variant));
  const offers = backToLast ? [backToLast] : [];
  if (opened.winnable === false) say("This deal can't be won, but you are welcome to play it.");
  else if (opened.moves.length > 0) say(`Welcome back. ${rules}`, { offers });
  else say(backToLast ? `A new deal. ${rules}` : rules, { offers });
}

/** Called once a move has reached the server. */
export function judge() {
  const { view } = game;
  if (!view) return;
  if (view.status === "won") sound("win");
  if (sayIfOver(view)) return;
  // Without a connection the warning is only put off until the next move.
  if (settings.warn_on_loss) ask("hint", warn).catch(explain);
}

/** @param {Game} shown */
function sayIfOver({ status, winnable, variant }) {
  if (status === "won") {
    say(`You won! You cleared ${variantNamed(variant).goal}, and that was nicely played.`);
  } else if (status === "stuck") {
    const comfort =
      winnable === false ? "This deal never could be won." : "You can go back and try another way.";
    say(`No more pairs can be made from here. ${comfort}`);
  }
  return status !== "playing";
}

/**
 * @param {Schemas["Hint"]} answer
 * @param {View} view
 */
function warn({ rewind_to }, view) {
  const mistake = rewind_to === null ? "" : `${view.id} ${rewind_to} ${view.moves[rewind_to]}`;
  if (mistake && mistake !== warnedOf && !stage.preview) {
    const which = rewind_to === view.moves.length - 1 ? "that move" : "an earlier move";
    say(`After ${which}, this game can't be won any more.`, { offers: [GO_BACK, REVIEW] });
  }
  warnedOf = mistake;
}
