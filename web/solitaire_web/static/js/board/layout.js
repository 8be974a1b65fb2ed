// Works out the largest cards that fit, and where each one lies. It touches no element.

const ROWS = 7;
const SMALLEST = 40;
const LARGER = 1.4;
const NARROWEST_GAP = 3;
const SCROLL_BAR = 16;

/** @typedef {{x: number, y: number, w: number, h: number, rank: number}} Spot */
/** @typedef {ReturnType<typeof arrange>} Layout */
/**
 * @typedef {object} Plan
 * @property {number} w A card's width.
 * @property {number} [ease] From tightest (0) to tallest and least overlapped (1).
 * @property {boolean} [beside] The columns or piles go beside the pyramid, not below it.
 * @property {boolean} [larger] Ranks and cards take all the width that they can.
 * @property {number} [widthLimit] Columns that would pass it get narrower cards.
 */

/**
 * @param {Rules} rules
 * @param {{width: number, height: number}} room
 * @param {string} shape The screen's --shape.
 * @param {boolean} larger
 * @returns {Layout}
 */
export function layOut(rules, room, shape, larger) {
  const fits = (/** @type {Plan} */ plan) => {
    const { width, height } = arrange(rules, plan);
    return width <= room.width && height <= room.height;
  };
  const sides = shape === "short" || shape === "wide" ? [false, true] : [false];
  /** @type {Plan | undefined} */
  let plan;
  for (let w = Math.floor(room.width / ROWS); w >= SMALLEST && !plan; w -= 1) {
    plan = sides.map((beside) => ({ w, beside, widthLimit: room.width })).find(fits);
  }
  if (larger) {
    const usual = plan?.w ?? SMALLEST;
    const w = Math.round(usual * LARGER);
    // Where the width has room to spare, the table grows only that far, and scrolls one way.
    const widthLimit = room.width - SCROLL_BAR;
    const widest = Math.floor(widthLimit / ROWS) - NARROWEST_GAP;
    const oneWay = widest >= usual * 1.1;
    return arrange(rules, oneWay ? { w: Math.min(w, widest), widthLimit, larger } : { w, larger });
  }
  // Where nothing fits, the cards keep a size that can be tapped, and the table scrolls.
  if (!plan) return arrange(rules, { w: SMALLEST, widthLimit: room.width });
  let ease = 1;
  while (ease > 0 && !fits({ ...plan, ease })) ease -= 1 / 32;
  return arrange(rules, { ...plan, ease });
}

/** @param {Rules} rules */
export const layOutThumbnail = (rules) => arrange(rules, { w: 100 });

/**
 * The measures of a card, named as the style sheet reads them.
 * @param {Plan} plan
 */
function cardMeasures({ w, ease = 0, larger }) {
  const rank = larger ? w * 0.38 : Math.min(w * 0.38, Math.max(w * 0.3, 22));
  const pad = Math.max(3, w * 0.06);
  const strip = rank + 2 * pad;
  // A large card has room for its suit between the ranks. A small one shows it beneath them.
  const between = w - 2 * (rank + pad) - 2;
  const tightest = strip + w * (between >= Math.max(18, rank * 0.6) ? 0.05 : 0.2);
  const h = Math.round(w * (1.25 + 0.23 * ease));
  const step = Math.floor(tightest + (h * 0.74 - tightest) * ease);
  const beneath = Math.min(step - strip + pad - 3, w * 0.42);
  const suit = Math.max(Math.min(between, rank) * 0.9, beneath);
  return {
    h,
    step,
    pad,
    rank,
    lift: Math.min(w * 0.14, step - rank - pad - Math.max(4, w * 0.05)),
    "small-suit": suit,
    "small-suit-top": suit === beneath ? (step + rank + pad - suit) / 2 : pad + (rank - suit) / 2,
  };
}

/**
 * The cards outside the pyramid: columns, or a row of places for the pile and the waste.
 * @param {Rules} rules
 * @param {Plan} plan
 * @param {number} gap
 */
function restOf({ pile, house_rules, columns, column_depth }, plan, gap) {
  const { h, rank, step } = cardMeasures(plan);
  if (pile) {
    // The pile is tapped most of all, so on a phone it takes some of any spare height.
    const growth = plan.w < 70 && !plan.beside ? 1 + 0.45 * (plan.ease ?? 0) ** 2 : 1;
    const size = { w: Math.round(plan.w * growth), h: Math.round(h * growth), rank: rank * growth };
    const caption = Math.max(20, size.w * 0.22);
    return {
      size,
      across: house_rules.pile_top_plays ? 3 : 2,
      pitch: size.w * 1.3,
      height: size.h + caption,
    };
  }
  const w = Math.min(plan.w, Math.floor((plan.widthLimit ?? Infinity) / columns) - gap);
  // Two 10s must still stand apart on a narrowed card.
  const size = { w, h, rank: Math.min(rank, w * 0.39) };
  return { size, across: columns, pitch: w + gap, height: h + (column_depth - 1) * step };
}

/**
 * @param {Rules} rules
 * @param {Plan} plan
 */
function arrange(rules, plan) {
  const { w, ease = 0 } = plan;
  const measures = cardMeasures(plan);
  const { h, rank, step } = measures;
  const gap = Math.max(NARROWEST_GAP, plan.larger ? 0 : Math.round(w * 0.06));
  const pitch = w + gap;
  const top = Math.max(4, Math.round(w * 0.11));
  const side = w >= 70 && !plan.larger ? top : 0;
  // Beside the pyramid, the count of passes needs room to its left.
  const apart = Math.round(
    plan.beside ? w * 0.3 + (rules.house_rules.pile_top_plays ? 30 : 0) : w * (0.18 + 0.2 * ease),
  );

  const pyramid = { width: ROWS * pitch, height: (ROWS - 1) * step + h };
  const rest = restOf(rules, plan, gap);
  const restWidth = rest.across * rest.pitch;
  const inner = plan.beside
    ? pyramid.width + apart + restWidth
    : Math.max(pyramid.width, restWidth);
  const apex = side + (plan.beside ? pyramid.width : inner) / 2;
  const restLeft = side + (inner - restWidth) / (plan.beside ? 1 : 2);
  const restTop = top + pyramid.height + (plan.beside ? -rest.height : apart);

  /** @type {(column: number, row?: number) => Spot} */
  const inRest = (column, row = 0) => ({
    x: Math.round(restLeft + (column + 0.5) * rest.pitch - rest.size.w / 2),
    y: Math.round(restTop + row * step),
    ...rest.size,
  });

  return {
    w,
    pitch,
    apex,
    measures,
    width: inner + 2 * side,
    height: restTop + rest.height + top,
    dealButton: inRest(0),
    /**
     * @param {Pick<TableCard, "area" | "row" | "column">} card
     * @returns {Spot}
     */
    spotOf({ area, row, column }) {
      if (area === "column") return inRest(column, row);
      if (area !== "pyramid") return inRest(rest.across - (area === "waste" ? 1 : 2));
      const x = Math.round(apex + (column - row / 2) * pitch - w / 2);
      return { x, y: top + row * step, w, h, rank };
    },
  };
}
