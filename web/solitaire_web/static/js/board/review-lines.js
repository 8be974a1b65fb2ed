// Joins the card that a review says to keep to the cards that it is kept for, wherever those lie.

import { cardFace } from "./card-art.js";
import { el, fill, set, setLengths, svg } from "./dom.js";

/** @typedef {import("./arrangement.js").Box} Box */

export const createLinesLayer = () => el("div", { class: "lines", "aria-hidden": "true" });

/**
 * @param {HTMLElement} layer
 * @param {Display} display
 * @param {Arrangement} arrangement
 * @param {import("./cards.js").CardButtons} cardButtons
 */
export function drawLines(layer, display, arrangement, cardButtons) {
  const { coaching, table } = display;
  const kept = table.cards.find(({ card }) => card === coaching.kept?.card);
  const partners = coaching.kept?.partners ?? [];
  if (!kept || partners.length === 0) return void fill(layer);
  const spotOf = arrangement.spotsIn(display);
  const faceUp = table.cards.filter(({ card }) => partners.includes(card));
  // The close-up has no covered cards, so those are drawn over its map, large enough to read.
  const absent = faceUp.filter(({ card, area }) => area !== "waste" && !cardButtons.has(card));
  const standIns = absent.map(({ card }, index) => ({
    card,
    box: standInBox(arrangement, index, absent.length),
  }));

  /** @type {(card: TableCard) => Box} */
  function visiblePart(card) {
    const spot = spotOf(card);
    const strip =
      card.area !== "waste" && card.covered_by.length > 0 && arrangement.view === "whole";
    return strip ? { ...spot, h: arrangement.measures.step } : spot;
  }
  const ends = [
    ...faceUp.filter((card) => !absent.includes(card)).map(visiblePart),
    ...standIns.map(({ box }) => box),
    ...(faceUp.length < partners.length ? [arrangement.dealButton] : []),
  ];
  const lines = ends.flatMap((end) => lineBetween(visiblePart(kept), end));
  fill(
    layer,
    ...standIns.map(({ card, box }) => {
      const face = cardFace(card, "large");
      const standIn = el("span", { class: `card stand-in suit-${card[1]}` }, face);
      setLengths(standIn, { ...box, rank: box.h * 0.56, pad: box.h * 0.07 });
      return set(standIn, { "data-mark": "kept-for" });
    }),
    svg("svg", { width: arrangement.width, height: arrangement.height }, ...lines),
  );
}

/**
 * @param {Arrangement} arrangement
 * @param {number} index
 * @param {number} count
 * @returns {Box}
 */
function standInBox({ map, measures }, index, count) {
  const room = map ?? { x: 0, y: 0, w: 0, h: 0 };
  const edge = 4;
  const w = Math.min(measures.w, (room.w - edge) / count - edge);
  const h = Math.min(measures.h, w * 1.3, room.h - 2 * edge);
  return { x: room.x + edge + index * (w + edge), y: room.y + edge, w, h };
}

/**
 * From the edge of one card to the edge of the other, so that it crosses neither's rank.
 * @param {Box} from
 * @param {Box} to
 */
function lineBetween(from, to) {
  const [start, end] = [nearEdge(from, to), nearEdge(to, from)];
  // Cards that lie on one another, as in the waste, have no line to show.
  if (from.x === to.x && from.y === to.y) return [];
  const d = `M${start.x} ${start.y}L${end.x} ${end.y}`;
  const dots = [start, end].map(({ x, y }) => svg("circle", { cx: x, cy: y, r: from.w * 0.07 }));
  return [svg("path", { d, class: "outline" }), svg("path", { d }), ...dots];
}

/** @type {(box: Box, other: Box) => {x: number, y: number}} */
function nearEdge(box, other) {
  const centre = { x: box.x + box.w / 2, y: box.y + box.h / 2 };
  const way = { x: other.x + other.w / 2 - centre.x, y: other.y + other.h / 2 - centre.y };
  const reach = Math.min(box.w / 2 / Math.abs(way.x), box.h / 2 / Math.abs(way.y), 1);
  return { x: centre.x + way.x * reach, y: centre.y + way.y * reach };
}
