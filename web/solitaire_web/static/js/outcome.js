// What the game says when a table is opened, won, stuck or lost.

import { explain } from "./api.js";
import { ask, GO_BACK, REVIEW } from "./coach.js";
import * as game from "./game.js";
import { aim } from "./narration.js";
import { settings } from "./settings.js";
import { sound } from "./sound.js";
import { stage } from "./stage.js";
import { say } from "./status.js";
import { variantNamed } from "./variants.js";

const UNWINNABLE = "This deal can't be won, but you are welcome to play it.";

/** The losing move that was last pointed out, so that it is pointed out once. */
let warnedOf = "";

/**
 * Words for a table that has just been opened.
 * @param {Game} opened
 * @param {Offer} dealAnother
 * @param {Offer[]} offers
 */
export function greet(opened, dealAnother, offers = []) {
  if (sayIfOver(opened, dealAnother)) return;
  const rules = aim(variantNamed(opened.variant));
  if (opened.winnable === false) say(UNWINNABLE, { offers: [dealAnother] });
  else say(opened.moves.length ? `Welcome back. ${rules}` : rules, { offers });
}

/**
 * Called once a move has reached the server.
 * @param {Offer} dealAnother
 */
export function judge(dealAnother) {
  const { view } = game;
  if (!view) return;
  if (view.status === "won") sound("win");
  if (sayIfOver(view, dealAnother)) return;
  // Without a connection the warning is only put off until the next move.
  if (settings.warn_on_loss) ask("hint", warn).catch(explain);
}

/**
 * @param {Game} shown
 * @param {Offer} dealAnother
 */
function sayIfOver({ status, winnable }, dealAnother) {
  if (status === "won") {
    say("You won! That was nicely played.", { offers: [dealAnother] });
  } else if (status === "stuck" && winnable === false) {
    say("No more pairs can be made. This deal never could be won.", { offers: [dealAnother] });
  } else if (status === "stuck") {
    say("No more pairs can be made from here. You can go back and try another way.", {
      offers: [GO_BACK, REVIEW],
    });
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
