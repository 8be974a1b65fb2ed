// The rules of play: which moves are legal, and what they do. The page needs its own copy to play
// offline, and a test checks that it gives the same tables as the engine.

export const RANKS = "A23456789TJQK";

/**
 * The cards that a move removes.
 * @param {string} move
 */
export const cardsOf = (move) => (move === "draw" || move === "redeal" ? [] : move.split("+"));

/** @param {string} move */
export const isPair = (move) => cardsOf(move).length === 2;

/**
 * A move in its one spelling, with the lower card first.
 * @param {string} move
 */
export const normalizeMove = (move) =>
  move
    .split("+")
    .sort((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]) || (a < b ? -1 : 1))
    .join("+");

/**
 * @param {Variant[]} variants
 * @param {VariantId} id
 */
export const variantNamed = (variants, id) =>
  /** @type {Variant} */ (variants.find((variant) => variant.id === id));

/**
 * @param {Variant[]} variants
 * @param {Pick<Deal, "variant" | "house_rules"> & {layout?: Layout}} game A game that has been
 *   dealt keeps its own layout, whatever the variant's has become.
 * @returns {Rules}
 */
export function rulesOf(variants, { variant, house_rules, layout }) {
  const own = variantNamed(variants, variant);
  return { ...own, house_rules, layout: layout ?? own.layout };
}

/**
 * Only a game with a pile has rules for one.
 * @param {Pick<Rules, "house_rules">} rules
 */
export const hasPile = ({ house_rules }) => "draw" in house_rules;

/**
 * The ranks that some cards have, from the Ace up.
 * @param {string[]} cards
 */
export const ranksIn = (cards) => [...RANKS].filter((rank) => cards.some(([own]) => own === rank));

/** @type {(rules: Rules, deck: string[]) => string[][]} Each pair of ranks, and each lone one. */
export const rankGroups = ({ pairs, alone }, deck) =>
  [...pairs, ...alone.map((rank) => [rank])].filter(([rank]) => ranksIn(deck).includes(rank));

/**
 * @param {Rules} rules
 * @param {string[]} deck
 * @returns {Position}
 */
export function openingPosition(rules, deck) {
  const slots = rules.layout.slots.length;
  const { passes } = rules.house_rules;
  const redeals = passes ? passes - 1 : null;
  return { rules, dealt: deck.slice(0, slots), pile: deck.slice(slots), waste: [], redeals };
}

/**
 * @param {Rules} rules
 * @param {string} card
 */
function partnerOf({ pairs }, [rank]) {
  const pair = pairs.find((ranks) => ranks.includes(rank));
  return pair ? pair[1 - pair.indexOf(rank)] : null;
}

/**
 * Every card that lies face up.
 * @param {Position} position
 * @returns {TableCard[]}
 */
function faceUp({ rules, dealt, pile, waste }) {
  const onTable = dealt.flatMap((card, place) => {
    if (!card) return [];
    const { area, row, column, covered_by } = rules.layout.slots[place];
    return { card, area, row, column, covered_by: covered_by.flatMap((at) => dealt[at] ?? []) };
  });
  /** @type {(area: "waste" | "pile", cards: string[]) => Omit<TableCard, "partner">[]} */
  const stacked = (area, cards) =>
    cards.map((card, row) => ({
      card,
      area,
      row,
      column: 0,
      covered_by: cards.slice(row + 1, row + 2),
    }));
  const pileTop = rules.house_rules.pile_top_plays ? pile.slice(0, 1) : [];
  return [...onTable, ...stacked("waste", waste), ...stacked("pile", pileTop)].map((card) => ({
    ...card,
    partner: partnerOf(rules, card.card),
  }));
}

/** @param {TableCard} card */
export const isAvailable = (card) => card.covered_by.length === 0;

/**
 * Whether a card that lies under another can go with it, as cover pairs allow.
 * @param {Pick<Table, "legal_moves">} table
 * @param {TableCard} card
 */
export const pairsWithCover = ({ legal_moves }, { card, covered_by }) =>
  covered_by.length === 1 && legal_moves.includes(normalizeMove(`${card}+${covered_by[0]}`));

/** @type {(table: Pick<Table, "legal_moves">, card: TableCard) => boolean} */
export const isPlayable = (table, card) => isAvailable(card) || pairsWithCover(table, card);

/**
 * The cards that rest on a place.
 * @param {Rules} rules
 * @param {Position["dealt"]} dealt
 * @param {number} place
 */
const coversOf = (rules, dealt, place) =>
  rules.layout.slots[place].covered_by.filter((at) => dealt[at]);

/**
 * The cover with which the card at a place of the pyramid can pair, if any.
 * @param {Rules} rules
 * @param {Position["dealt"]} dealt
 * @param {number} place
 */
function pairingCover(rules, dealt, place) {
  const card = dealt[place];
  if (!card || !rules.house_rules.cover_pairs) return null;
  const [cover, ...others] = coversOf(rules, dealt, place);
  if (!cover || others.length > 0 || coversOf(rules, dealt, cover).length > 0) return null;
  return dealt[cover]?.[0] === partnerOf(rules, card) ? dealt[cover] : null;
}

/** @type {(rules: Rules, dealt: Position["dealt"], place: number) => boolean} */
export const isPlayableAt = (rules, dealt, place) =>
  Boolean(dealt[place]) &&
  (coversOf(rules, dealt, place).length === 0 || pairingCover(rules, dealt, place) !== null);

/** @param {Position} position */
export function removals(position) {
  const { rules, dealt } = position;
  const available = faceUp(position).filter(isAvailable);
  const free = available.flatMap(({ card, partner }, index) => {
    if (partner === null) return card;
    const partners = available.slice(0, index).filter((other) => other.card[0] === partner);
    return partners.map((other) => normalizeMove(`${card}+${other.card}`));
  });
  const withCovers = rules.layout.slots.flatMap(({ area }, place) => {
    const cover = area === "pyramid" && pairingCover(rules, dealt, place);
    return cover ? normalizeMove(`${dealt[place]}+${cover}`) : [];
  });
  return [...free, ...withCovers];
}

/**
 * How many cards the next `draw` turns.
 * @param {Position} position
 */
export const drawCount = ({ rules, pile }) => Math.min(rules.house_rules.draw ?? 1, pile.length);

/**
 * What a tap on the pile does, if anything.
 * @param {Position} position
 */
export function pileMove({ pile, waste, redeals }) {
  if (pile.length > 0) return "draw";
  return waste.length > 0 && redeals !== 0 ? "redeal" : null;
}

/** @param {Position} position */
export function isWon({ rules, dealt, pile, waste }) {
  const goal = rules.house_rules.clear_all
    ? [...dealt, ...pile, ...waste]
    : dealt.filter((_, place) => rules.layout.slots[place].area === "pyramid");
  return !goal.some(Boolean);
}

/** @param {Position} position */
export function legalMoves(position) {
  return isWon(position) ? [] : removals(position).concat(pileMove(position) ?? []);
}

/**
 * The position after a move that is known to be legal.
 * @param {Position} position
 * @param {string} move
 * @returns {Position}
 */
export function after(position, move) {
  const { dealt, pile, waste, redeals } = position;
  if (move === "draw") {
    const count = drawCount(position);
    return { ...position, pile: pile.slice(count), waste: [...waste, ...pile.slice(0, count)] };
  }
  if (move === "redeal") {
    return { ...position, pile: waste, waste: [], redeals: redeals === null ? null : redeals - 1 };
  }
  const gone = cardsOf(move);
  const stays = (/** @type {string} */ card) => !gone.includes(card);
  return {
    ...position,
    dealt: dealt.map((card) => (card && stays(card) ? card : null)),
    pile: pile.filter(stays),
    waste: waste.filter(stays),
  };
}

/**
 * Whether any card can still go: now, in the rest of this pass, or in one whole pass more. Dealt in
 * threes, that pass can show other cards than this one did.
 * @param {Position} position
 */
function removalInReach(position) {
  let turned = position;
  for (let redeals = 0; redeals < 2; ) {
    if (removals(turned).length > 0) return true;
    const move = pileMove(turned);
    if (!move) break;
    if (move === "redeal") redeals += 1;
    turned = after(turned, move);
  }
  return false;
}

/**
 * A position in the shape in which the API gives one.
 * @param {Position} position
 * @returns {Table}
 */
export function tableOf(position) {
  const { rules, pile, waste, redeals } = position;
  const inPlay = removalInReach(position) ? "playing" : "stuck";
  return {
    status: isWon(position) ? "won" : inPlay,
    cards: faceUp(position),
    pile: hasPile(rules)
      ? { count: pile.length, waste_count: waste.length, redeals_left: redeals }
      : null,
    legal_moves: legalMoves(position),
  };
}
