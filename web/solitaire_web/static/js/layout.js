// Works out the largest cards that fit, and where each one lies. It touches no element.

const ROWS = 7;
const SMALLEST = 44;
const SMALLEST_IN_COLUMNS = 40;
const LARGER = 1.4;

/** @typedef {"below" | "beside"} Arrangement Where the columns or the piles go. */
/** @typedef {{x: number, y: number, w: number}} Spot */
/** @typedef {ReturnType<typeof arrange>} Layout */

/**
 * @param {Variant} variant
 * @param {{width: number, height: number}} room
 * @param {string} shape The screen's --shape.
 * @param {boolean} larger
 * @returns {Layout}
 */
export function layOut(variant, room, shape, larger) {
  /** @type {Arrangement[]} */
  const arrangements = shape === "short" || shape === "wide" ? ["below", "beside"] : ["below"];

  const fits = (/** @type {Layout} */ { width, height }) =>
    width <= room.width && height <= room.height;
  for (let w = Math.floor(room.width / ROWS); w >= SMALLEST; w -= 1) {
    for (const arrangement of arrangements) {
      const at = (/** @type {number} */ ease) => arrange(variant, arrangement, w, ease, room.width);
      if (!fits(at(0))) continue;
      if (larger) return arrange(variant, arrangement, Math.round(w * LARGER), 0.2, Infinity);
      // Spare height goes to taller cards and less overlap.
      let ease = 1;
      while (ease > 0 && !fits(at(ease))) ease -= 1 / 32;
      return at(ease);
    }
  }
  // Nothing fits. A narrow screen gets narrower cards, and a low one scrolls.
  const w = Math.min(SMALLEST, Math.floor(room.width / Math.max(ROWS, variant.columns)) - 3);
  return arrange(variant, "below", larger ? Math.round(SMALLEST * LARGER) : w, 0, Infinity);
}

/**
 * The measures of a card that is `w` wide. `ease` runs from tightest (0) to most open (1).
 * @param {number} w
 * @param {number} ease
 */
function cardMeasures(w, ease) {
  const rank = Math.min(w * 0.38, Math.max(w * 0.3, 22));
  const pad = Math.max(3, w * 0.06);
  const strip = rank + 2 * pad;
  // A large card has room for its suit between the ranks. A small one shows it beneath them.
  const between = w - 2 * (rank + pad) - 2;
  const tightest = between >= 18 ? strip + w * 0.05 : strip + w * 0.2;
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
 * @param {Variant} variant
 * @param {Arrangement} arrangement
 * @param {number} w
 * @param {number} ease
 * @param {number} widthLimit Columns that would pass it get narrower cards.
 */
function arrange(variant, arrangement, w, ease, widthLimit) {
  const measures = cardMeasures(w, ease);
  const { h, step } = measures;
  const gap = Math.max(3, Math.round(w * 0.06));
  const pitch = w + gap;
  const margin = Math.max(4, Math.round(w * 0.11));
  const apart = Math.round(w * (0.18 + 0.2 * ease));
  const pyramid = { x: 0, y: margin, width: ROWS * pitch, height: (ROWS - 1) * step + h };

  // The rest of the cards: columns, or a row of two or three places for the pile and the waste.
  const places = variant.pile?.top_face_up ? 3 : 2;
  const squeezed = Math.floor(widthLimit / variant.columns) - gap;
  const restW = variant.pile ? w : Math.min(w, Math.max(squeezed, SMALLEST_IN_COLUMNS));
  const restPitch = variant.pile ? Math.round(w * 1.3) : restW + gap;
  const rest = {
    x: 0,
    y: margin,
    width: (variant.pile ? places : variant.columns) * restPitch,
    height: h + (variant.pile ? Math.max(20, w * 0.22) : (variant.column_depth - 1) * step),
  };

  if (arrangement === "below") {
    rest.y += pyramid.height + apart;
    rest.x = Math.max(0, (pyramid.width - rest.width) / 2);
    pyramid.x = Math.max(0, (rest.width - pyramid.width) / 2);
  } else {
    rest.x = pyramid.width + apart;
    rest.y += pyramid.height - rest.height;
  }

  /** @type {(column: number, row?: number) => Spot} */
  const inRest = (column, row = 0) => ({
    x: Math.round(rest.x + column * restPitch + (restPitch - restW) / 2),
    y: Math.round(rest.y + row * step),
    w: restW,
  });
  const side = w >= 70 ? margin : 0;
  /** @type {(spot: Spot) => Spot} */
  const inset = (spot) => ({ ...spot, x: spot.x + side });

  return {
    w,
    pitch,
    measures,
    width: Math.max(pyramid.x + pyramid.width, rest.x + rest.width) + 2 * side,
    height: Math.max(pyramid.y + pyramid.height, rest.y + rest.height) + margin,
    apex: side + pyramid.x + pyramid.width / 2,
    dealButton: inset(inRest(0)),
    /** @param {Pick<TableCard, "area" | "row" | "column">} card */
    spotOf({ area, row, column }) {
      if (area === "column") return inset(inRest(column, row));
      if (area !== "pyramid") return inset(inRest(area === "waste" ? places - 1 : places - 2));
      const x = pyramid.x + ((ROWS - 1 - row) / 2 + column) * pitch + gap / 2;
      return inset({ x: Math.round(x), y: pyramid.y + row * step, w });
    },
  };
}

/** @param {Variant} variant */
export const smallLayout = (variant) => arrange(variant, "below", 100, 0, Infinity);
