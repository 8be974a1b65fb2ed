// What is on show, worked out from the state: the table with its marks, and the offers.

import { cardsOf, tableOf } from "./rules.js";

/**
 * @param {string} move
 * @param {Mark} mark
 * @returns {Marks}
 */
export function marksFor(move, mark) {
  const cards = cardsOf(move);
  return new Map((cards.length ? cards : ["pile"]).map((card) => [card, mark]));
}

/**
 * @param {State} state
 * @param {Table} table
 */
function ownMarks({ focus: { picked, hinted, nudged }, settings }, table) {
  /** @type {Marks} */
  const marks = hinted ? marksFor(hinted, "hint") : new Map(nudged ? [[nudged, "hint"]] : []);
  if (!picked) return marks;
  if (settings.mark_partners) {
    const pairs = table.legal_moves.map(cardsOf).filter((cards) => cards.includes(picked.card));
    for (const card of pairs.flat()) if (!marks.has(card)) marks.set(card, "match");
  }
  return marks.set(picked.card, "picked");
}

/** @typedef {NonNullable<ReturnType<typeof sceneOf>>} Scene */

/**
 * The player's game, or a preview that stands in for it.
 * @param {State} state
 */
export function sceneOf(state) {
  const { game, focus, settings, overview, language } = state;
  if (!game) return null;
  const { preview } = focus;
  const larger = Boolean(settings.larger_cards);
  const aids = settings.show_pairs || settings.show_counts;
  const table = preview ? tableOf(preview.position) : game.table;
  return {
    deck: game.deck,
    language,
    larger,
    overview,
    /** All that the table's shape depends on, but for the screen. */
    outline: JSON.stringify([game.variant, game.house_rules, game.deck, larger, overview, aids]),
    previewing: Boolean(preview),
    rules: game.rules,
    table,
    moves: (preview ?? game).moves,
    marks: preview?.marks ?? ownMarks(state, table),
    won: !preview && table.status === "won",
  };
}

/**
 * A preview always has its way out. A game that can go no further keeps its ways on.
 * @param {State} state
 * @returns {Offer[]}
 */
export function offersOf({ game, focus, message, standing, lastUnfinished, elsewhere }) {
  const { preview } = focus;
  if (preview?.kind === "review") return ["go-on", "back-to-game"];
  if (preview?.pace === "playing") return ["stop", "pause"];
  if (preview) return ["back", "next", "steps", "stop"];
  const gone = [!lastUnfinished && "back-to-last", !elsewhere && "go-elsewhere"];
  const own = message.offers.filter((offer) => !gone.includes(offer));
  if (own.length > 0) return own;
  if (standing !== "known") return ["ways-back"];
  if (game?.table.status === "won") return ["deal-another", "play-again"];
  if (game?.winnable === false) return ["deal-another"];
  if (game?.table.status !== "stuck") return [];
  return game.winnable ? ["go-back", "review"] : ["deal-another"];
}
