// Dealing, and stepping over deals, for a player who may have chosen Deal to the next match.

import { acrossRun, runLength } from "../../game/deal-runs.js";
import { MOST_MOVES } from "../../game/lines.js";
import { play, playMove } from "../../play/moves.js";
import { showMessage } from "../../state/actions.js";
import { takeStep } from "../../state/game-actions.js";
import { cardTerms } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";

/** @param {State} state */
function dealsWanted({ game, settings, toldToDeal, overlay: { lesson, preview } }) {
  // Advice to deal is proved for one deal. The win may need that card, though it matches nothing yet.
  if (!game || !settings.deal_to_match || toldToDeal === game || lesson || preview) return 1;
  return Math.min(runLength(game.positions[game.cursor]), MOST_MOVES - game.cursor);
}

/**
 * Deals from a pile that has cards.
 * @param {App} app
 */
export function deal(app) {
  const before = app.state.game;
  const deals = dealsWanted(app.state);
  if (!before || deals <= 1) return playMove(app, "draw");
  takeStep(app, ...Array(deals - 1).fill({ move: "draw" }));
  play(app, { move: "draw" });
  sayRun(app, before, (count, { waste }) =>
    t("did.draw", { count, card: cardTerms(...waste.slice(-1)) }),
  );
}

/**
 * Undoes or redoes a move, or a whole run of deals.
 * @param {App} app
 * @param {ShownGame} game
 * @param {-1 | 1} direction
 */
export function travel(app, game, direction) {
  const next = game.cursor + direction;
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
 * @param {(count: number, now: Position) => string} inWords
 * @param {boolean} nameWaste The words don't say what lies on top of it.
 */
function sayRun(app, before, inWords, nameWaste = false) {
  const { game } = app.state;
  if (game?.table.status !== "playing") return;
  const now = game.positions[game.cursor];
  const count = Math.abs(before.positions[before.cursor].pile.length - now.pile.length);
  const waste = nameWaste ? now.waste.slice(-1) : [];
  const pile = game.house_rules.pile_top_plays ? now.pile.slice(0, 1) : [];
  const aloud = sentences(
    waste.length > 0 && t("shows.waste", { cards: cardTerms(...waste) }),
    pile.length > 0 && t("shows.pile", { cards: cardTerms(...pile) }),
  );
  showMessage(app, inWords(count, now), { aloud });
}
