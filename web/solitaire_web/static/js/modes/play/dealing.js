// Dealing, and stepping over deals, for a player who may have chosen Deal to the next match.

import { acrossRun, runLength } from "../../game/deal-runs.js";
import { MOST_MOVES } from "../../game/lines.js";
import { play } from "../../play/moves.js";
import { showMessage, showNotice } from "../../state/actions.js";
import { takeStep } from "../../state/game-actions.js";
import { cardTerms } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";

/**
 * @param {App} app
 * @param {ShownGame} before Its pile has cards.
 */
export function deal(app, before) {
  const run = app.state.settings.deal_to_match ? runLength(before.positions[before.cursor]) : 1;
  const deals = Math.min(run, MOST_MOVES - before.cursor);
  if (deals <= 1) return play(app, { move: "draw" });
  takeStep(app, ...Array(deals - 1).fill({ move: "draw" }));
  play(app, { move: "draw" });
  sayRun(app, before, (count, { waste }) =>
    t("did.draw", { count, card: cardTerms(...waste.slice(-1)) }),
  );
}

/**
 * Undoes or redoes a move, or a whole run of deals.
 * @param {App} app
 * @param {-1 | 1} direction
 */
export function travel(app, direction) {
  const { game } = app.state;
  if (!game) return;
  const next = game.cursor + direction;
  if (next < 0) return showNotice(app, t("tap.no-undo"));
  if (next > game.line.length) return showNotice(app, t("problem.nothing_to_redo"));
  const to = app.state.settings.deal_to_match ? acrossRun(game, direction) : next;
  play(app, { to });
  if (to === next) return;
  const did = direction < 0 ? "did.undo" : "did.redo";
  sayRun(app, game, (count) => t(did, { move: t("move.draw", { count }) }), true);
}

/**
 * Says how many cards a run moved, unless the game has ended and the message says that.
 * @param {App} app
 * @param {ShownGame} before
 * @param {(count: number, now: Position) => Phrase} inWords
 * @param {boolean} nameWaste The words don't say what lies on top of it.
 */
function sayRun(app, before, inWords, nameWaste = false) {
  const { game } = app.state;
  if (game?.table.status !== "playing") return;
  const now = game.positions[game.cursor];
  const count = Math.abs(before.positions[before.cursor].pile.length - now.pile.length);
  const waste = nameWaste ? now.waste.slice(-1) : [];
  const pile = game.house_rules.pile_top_plays ? now.pile.slice(0, 1) : [];
  // The run may have stopped for the pile's card, so that is said to everyone.
  const onPile = pile.length > 0 && t("shows.pile", { cards: cardTerms(...pile) });
  const aloud = waste.length > 0 ? t("shows.waste", { cards: cardTerms(...waste) }) : null;
  showMessage(app, sentences(inWords(count, now), onPile), { aloud });
}
