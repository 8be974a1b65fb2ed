// What to draw: the mode's table, with the marks of what the player has in hand.

import { marksFor } from "../game/marks.js";
import { cardsOf, tableOf } from "../game/rules.js";
import { isBegun } from "../storage/games.js";
import { dealName, titleOf } from "../words/names.js";
import { actsOf } from "./navigation.js";

/**
 * What any mode shows of a game's table after some of its moves.
 * @param {ShownGame} game
 * @param {number} at
 */
export const tableAt = (game, at) => ({
  title: titleOf(game),
  subtitle: dealName(game),
  journey: game.journey,
  deck: game.deck,
  position: game.positions[at],
  moves: game.line.slice(0, at),
});

/** @type {(shown: ModeTable, table: Table, settings: State["settings"]) => Marks} */
function marksOn({ coaching, selection: { picked, hint } = {} }, table, settings) {
  const hinted = hint ? marksFor(hint.only ?? hint.move, "hint") : [];
  // A review's own marks say more than a hint's.
  const marks = new Map(coaching.advised ? coaching.marks : [...coaching.marks, ...hinted]);
  if (!picked) return marks;
  if (settings.mark_partners) {
    const pairs = table.legal_moves.map(cardsOf).filter((cards) => cards.includes(picked.card));
    for (const card of pairs.flat()) if (!marks.has(card)) marks.set(card, "match");
  }
  return marks.set(picked.card, "picked");
}

/** @param {Store} store */
export function displayOf(store) {
  const { mode, game, settings, overview, language } = store.state;
  const shown = actsOf(mode).table(store, mode);
  if (!shown) return null;
  const { deck, position } = shown;
  const { rules } = position;
  const table = game?.positions[game.cursor] === position ? game.table : tableOf(position);
  const larger = Boolean(settings.larger_cards);
  const aids = settings.show_pairs || settings.show_counts;
  return {
    ...shown,
    rules,
    table,
    marks: marksOn(shown, table, settings),
    language,
    face: settings.card_face ?? "suit",
    larger,
    overview,
    /** All that the table's shape depends on, but for the screen. */
    outline: JSON.stringify([rules.id, rules.house_rules, deck, larger, overview, aids]),
  };
}

/** @param {Store} store */
export const messageOf = (store) => actsOf(store.state.mode).message(store, store.state.mode);

/**
 * Whether a game has been begun and not won, so that leaving it deserves a way back.
 * @param {ShownGame | null} game
 * @returns {game is ShownGame}
 */
export const isUnfinished = (game) => game !== null && isBegun(game) && game.table.status !== "won";
