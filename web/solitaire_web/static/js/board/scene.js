// What is on show: the open game with its marks, or a preview that stands in for it.

import { cardsOf, isAvailable } from "../model/rules.js";
import { onSettings, settings } from "../model/settings.js";
import * as game from "../sync/outbox.js";
import { variantNamed } from "../sync/variants.js";
import { dealName } from "../words/names.js";
import { drawAids } from "./aids.js";
import { byId, fill, set } from "./dom.js";
import { drawTable, refit } from "./table.js";

/**
 * @typedef {object} Focus
 * @property {TableCard} [picked] The card that the player has picked up.
 * @property {string} [hinted] The move that Hint is showing.
 * @property {{table: Table, moves: string[], marks: Marks}} [preview] Some other position.
 */

/** @type {Focus} */
export let stage = {};

/** @param {Focus} next Replaces whatever was picked up, hinted or previewed. */
export function setStage(next) {
  stage = next;
  draw();
}

/**
 * @param {string} move
 * @param {string} word
 * @returns {Marks}
 */
export function marksFor(move, word) {
  const cards = cardsOf(move);
  return new Map((cards.length ? cards : ["pile"]).map((card) => [card, word]));
}

/** @param {Table} table */
function ownMarks(table) {
  const { picked, hinted } = stage;
  const marks = hinted ? marksFor(hinted, "hint") : new Map();
  if (!picked) return marks;
  if (settings.mark_partners) {
    for (const card of table.cards.filter(isAvailable)) {
      if (card.card[0] === picked.partner && !marks.has(card.card)) marks.set(card.card, "match");
    }
  }
  return marks.set(picked.card, "picked up");
}

function draw() {
  const { view } = game;
  if (!view) return;
  const variant = variantNamed(view.variant);
  const { table, marks } = stage.preview ?? { table: view, marks: ownMarks(view) };
  drawAids(variant, (stage.preview ?? view).moves);
  drawTable({
    gameId: view.id,
    table,
    variant,
    marks,
    won: !stage.preview && view.status === "won",
  });
  fill(byId("game-name"), variant.name);
  fill(byId("game-level"), `${dealName(view)} ·`);
  set(byId("undo"), { "aria-disabled": view.moves.length === 0 && "true" });
  set(byId("redo"), { "aria-disabled": view.redo_moves.length === 0 && "true" });
}

game.on("changed", draw);
onSettings(() => {
  draw();
  refit();
});
