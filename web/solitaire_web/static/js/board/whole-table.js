// Where each card lies when the whole table shows. Every length is a multiple of a card's width.

import { extentOf, slotOf } from "../game/layouts.js";
import { hasPile } from "../game/rules.js";

const GAP = 0.06;
const PAD = 0.065;
/** How much shows of a card that is fanned out under the top of the waste. */
const FAN = 0.6;
/** A table of only a few cards stops growing here, in pixels. */
const WIDEST_CARD = 190;
/** What the view button and the sign need in a corner: its width, by cards or by share, and height. */
const CORNER = { cards: 1.5, share: 0.25, px: 50 };
/** A card's height. It is 5:7 where there is room, and one at least `fromPx` wide can spare it. */
const HEIGHT = { least: 1.2, most: 1.4, fromPx: 84 };
/** A tall phone has room to spread the rows further still. */
const MOST_EASE = 1.25;
const RANK = { least: 0.3, most: 0.38, wantedPx: 22 };

/** @typedef {import("./arrangement.js").Room} Room */
/**
 * @typedef {object} Plan
 * @property {number} w A card's width.
 * @property {boolean} beside The columns or piles go beside the pyramid, not below it.
 * @property {number} [rank] A rank's height, as a share of `w`.
 * @property {number} [height] A card's least height, as a share of `w`.
 * @property {number} [rem] The size of the browser's text, in pixels.
 * @property {number} [label] The size of a caption, where its card is wide enough.
 * @property {number} [ease] From tightest (0) to taller and less overlapped.
 */

/**
 * @param {Rules} rules
 * @param {Room} room
 * @returns {Plan}
 */
export function widestCard(rules, room) {
  const [below, beside] = [false, true].map((beside) => {
    const { width, height } = arrange(rules, { w: 100, beside });
    const w = 100 * Math.min(room.width / width, room.height / height);
    return { w: Math.min(w, WIDEST_CARD), beside };
  });
  return beside.w > below.w ? beside : below;
}

/**
 * Spends spare height on larger ranks first, and then on showing more of each card.
 * @param {Rules} rules
 * @param {Plan} tightest
 * @param {Room} room
 * @param {boolean} larger
 */
export function wholeTable(rules, tightest, room, larger) {
  const wanted = Math.max(RANK.least, larger ? RANK.most : RANK.wantedPx / tightest.w);
  const height = tightest.w >= HEIGHT.fromPx ? HEIGHT.most : HEIGHT.least;
  const plan = { ...tightest, height, rank: Math.min(RANK.most, wanted), ease: 0 };
  const fits = () => arrange(rules, plan).height <= room.height + 0.01;
  while (plan.rank > RANK.least && !fits()) plan.rank = Math.max(RANK.least, plan.rank - 0.01);
  // A caption does not shrink with its card, so it may need more than its share.
  while (plan.w > 1 && !fits()) plan.w *= 0.99;
  plan.ease = MOST_EASE;
  while (plan.ease > 0 && !fits()) plan.ease -= 1 / 32;
  return arrange(rules, plan);
}

/**
 * The measures of a card, named as the style sheet reads them.
 * @param {Plan} plan
 */
function cardMeasures({ w, rank: share = RANK.least, height = HEIGHT.least, ease = 0 }) {
  const [rank, pad] = [w * share, w * PAD];
  const tightest = rank + 2 * pad + w * 0.03;
  const h = w * (height + (HEIGHT.most - height) * ease);
  const step = tightest + (h * 0.75 - tightest) * ease;
  const lift = Math.min(w * 0.14, step - rank - pad - Math.max(3, w * 0.05));
  return { h, step, pad, rank, lift };
}

/**
 * Between the pile and the waste lies the pile's top card, or the fan of cards dealt together.
 * @param {HouseRules} rules
 */
const wasteCell = ({ pile_top_plays, draw }) => (pile_top_plays || draw === 3 ? 2 : 1);

/**
 * Under a face-down pile stands its count, so the passes left need a place of their own.
 * @param {HouseRules} rules
 */
const passesApart = ({ passes, pile_top_plays }) => Boolean(passes) && !pile_top_plays;

/**
 * The cards outside the pyramid: columns, or a row of places for the pile and the waste.
 * @param {Rules} rules
 * @param {Plan} plan
 */
function restOf(rules, plan) {
  const { house_rules, layout } = rules;
  const { h, rank, step } = cardMeasures(plan);
  const abreast = extentOf(layout, "pyramid").across;
  if (hasPile(rules)) {
    const across = wasteCell(house_rules) + (passesApart(house_rules) ? 2 : 1);
    // The pile is tapped most of all, so on a phone it takes some of any spare height.
    const wanted = plan.w < 70 && !plan.beside ? 1 + 0.45 * (plan.ease ?? 0) ** 2 : 1;
    const growth = Math.max(1, Math.min(wanted, (abreast * (1 + GAP)) / (across * 1.3)));
    const size = { w: plan.w * growth, h: h * growth, rank: rank * growth };
    const line = Math.max(plan.rem ?? 16, Math.min(plan.label ?? 0, size.w * 0.3)) * 1.25;
    const caption = Math.max(line - plan.w * 0.1, plan.w * 0.3);
    return { size, across, pitch: size.w * 1.3, height: size.h + caption };
  }
  const { across, down } = extentOf(layout, "column");
  // With one column too many, the columns are a little narrower so that the pyramid need not be.
  const squeeze = !plan.beside && across === abreast + 1 && abreast > 5 ? abreast / across : 1;
  const pitch = plan.w * (1 + GAP) * squeeze;
  const w = pitch - plan.w * GAP;
  const size = { w, h, rank: Math.min(rank, w * RANK.most) };
  return { size, across, pitch, height: down && h + (down - 1) * step };
}

/**
 * Where both edges of the pyramid are clear of cards, so that a button can stand there. That is
 * beside its point, whether that is at the top or at the bottom.
 * @param {Layout} layout
 * @param {{h: number, step: number}} measures
 * @returns {number | undefined} How far down that is. Undefined if there is no such place.
 */
function clearEdge(layout, { h, step }) {
  const { across, down } = extentOf(layout, "pyramid");
  const corner = Math.max(CORNER.cards, across * CORNER.share);
  const atEdge = layout.slots
    .filter(({ area, x }) => area === "pyramid" && Math.min(x, across - 1 - x) < corner)
    .map(({ y }) => y * step);
  const lowest = (down - 1) * step + h - CORNER.px;
  if (atEdge.every((top) => top >= Math.min(h, CORNER.px))) return 0;
  return atEdge.every((top) => top + h <= lowest) ? lowest : undefined;
}

/**
 * @param {Rules} rules
 * @param {Plan} plan
 * @returns {Arrangement}
 */
export function arrange(rules, plan) {
  const { w, beside, ease = 0 } = plan;
  const { house_rules } = rules;
  const measures = cardMeasures(plan);
  const { h, rank, step } = measures;
  const pitch = w * (1 + GAP);
  const cornerAt = clearEdge(rules.layout, measures);
  // With no clear edge, the button gets a strip of its own above the cards.
  const [margin, side] = [w * 0.1, w * 0.03];
  const top = cornerAt === undefined ? Math.max(margin, CORNER.px) : margin;
  // Beside the pyramid, the count of passes needs room to its left.
  const passesBeneath = house_rules.passes && !passesApart(house_rules);
  const rest = restOf(rules, plan);
  const apart = rest.across && w * (beside ? (passesBeneath ? 0.8 : 0.3) : 0.18 + 0.2 * ease);

  const { across, down } = extentOf(rules.layout, "pyramid");
  const pyramid = { width: across * pitch, height: (down - 1) * step + h };
  const restWidth = rest.across * rest.pitch;
  const inner = beside ? pyramid.width + apart + restWidth : Math.max(pyramid.width, restWidth);
  const pyramidLeft = side + (beside ? 0 : (inner - pyramid.width) / 2);
  const restLeft = side + (inner - restWidth) / (beside ? 1 : 2);
  const restTop =
    top + (beside ? Math.max(0, pyramid.height - rest.height) : pyramid.height + apart);

  /** @type {(column: number, row?: number) => import("./arrangement.js").Spot} */
  const inRest = (column, row = 0) => ({
    x: restLeft + (column + 0.5) * rest.pitch - rest.size.w / 2,
    y: restTop + row * step,
    ...rest.size,
  });

  const waste = wasteCell(house_rules);
  const wasteShown = house_rules.draw ?? 1;

  /** @type {Arrangement["spotOf"]} */
  function spotOf(card) {
    if (card.area === "waste") return inRest(waste);
    if (card.area === "pile") return inRest(waste - 1);
    const { x, y } = slotOf(rules.layout, card);
    if (card.area === "column") return inRest(x, y);
    return { x: pyramidLeft + (x + 0.5) * pitch - w / 2, y: top + y * step, w, h, rank };
  }

  return {
    view: "whole",
    measures: { ...measures, w },
    width: inner + 2 * side,
    height: Math.max(top + pyramid.height, restTop + rest.height) + margin,
    cornerAt: cornerAt ? top + cornerAt + 4 : undefined,
    dealButton: inRest(0),
    passes: passesApart(house_rules) ? inRest(waste + 1) : undefined,
    wasteShown,
    spotOf,
    // The top of the waste keeps its spot, and the cards under it fan out towards the pile.
    spotsIn:
      ({ table }) =>
      (card) => {
        const spot = spotOf(card);
        const depth = card.area === "waste" ? (table.pile?.waste_count ?? 0) - 1 - card.row : 0;
        return { ...spot, x: spot.x - Math.min(depth, wasteShown - 1) * FAN * spot.w };
      },
  };
}
