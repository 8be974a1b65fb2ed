// Applies a step ahead of the server's answer, from the covers and counts that it sent.

/** @param {string} move */
export const cardsOf = (move) => (move === "draw" || move === "redeal" ? [] : move.split("+"));

/**
 * A card that has started to turn, and whose face the server has yet to tell.
 * @param {TableCard} card
 */
export const isUnknown = (card) => card.card.startsWith("?");

/** @param {TableCard} card */
export const isAvailable = (card) => card.covered_by.length === 0 && !isUnknown(card);

/**
 * What a tap on the pile does, if anything.
 * @param {Table} table
 */
export function pileMove({ pile, status }) {
  if (!pile || status === "won") return null;
  if (pile.count > 0) return "draw";
  return pile.waste_count > 0 && pile.redeals_left !== 0 ? "redeal" : null;
}

/**
 * @param {View} view
 * @param {Step} step
 * @param {Variant} variant
 * @returns {View}
 */
export function predict(view, step, variant) {
  if ("move" in step) {
    const moves = [...view.moves, step.move];
    const table = tableAfter(view, step.move, variant, `?${moves.length}`);
    const tables = view.tables.slice(0, moves.length);
    if (!view.vague) tables[moves.length] = table;
    return { ...view, ...table, moves, redo_moves: [], tables };
  }
  const line = [...view.moves, ...view.redo_moves];
  const known = view.tables[step.to];
  const moves = { moves: line.slice(0, step.to), redo_moves: line.slice(step.to) };
  return { ...view, ...known, ...moves, vague: !known };
}

/**
 * @param {Table} table
 * @param {string} move
 * @param {Variant} variant
 * @param {string} unknown A name for a card that this move turns up.
 * @returns {Table}
 */
function tableAfter(table, move, variant, unknown) {
  const gone = cardsOf(move);
  let cards = table.cards
    .filter(({ card }) => !gone.includes(card))
    .map((card) => ({ ...card, covered_by: card.covered_by.filter((c) => !gone.includes(c)) }));
  if (!table.pile) return { status: table.status, cards, pile: null };

  const pile = { ...table.pile };
  const from = table.cards.filter(({ card }) => gone.includes(card)).map(({ area }) => area);
  if (from.includes("waste")) pile.waste_count -= 1;
  if (from.includes("pile")) pile.count -= 1;

  /** @type {TableCard} */
  const hidden = { card: unknown, area: "pile", row: 0, column: 0, covered_by: [], partner: null };
  if (move === "draw") {
    const turned = cards.find(({ area }) => area === "pile") ?? hidden;
    cards = cards.filter((card) => card !== turned);
    cards.findLast(({ area }) => area === "waste")?.covered_by.push(turned.card);
    cards.push({ ...turned, area: "waste", row: pile.waste_count });
    pile.count -= 1;
    pile.waste_count += 1;
  } else if (move === "redeal") {
    cards = cards.filter(({ area }) => area !== "waste");
    pile.count = pile.waste_count;
    pile.waste_count = 0;
    if (pile.redeals_left) pile.redeals_left -= 1;
  }
  if (variant.pile?.top_face_up && pile.count > 0 && !cards.some(({ area }) => area === "pile")) {
    cards.push(hidden);
  }
  return { status: table.status, cards, pile };
}
