// Joins the card that a review says to keep to the card that it is kept for, wherever that lies.

import { cardFace } from "./card-art.js";
import { el, fill, setLengths, svg } from "./dom.js";

/** @typedef {import("./arrangement.js").Box} Box */

export const createLinesLayer = () => el("div", { class: "lines", "aria-hidden": "true" });

/**
 * @param {HTMLElement} layer
 * @param {Display} display
 * @param {Arrangement} arrangement
 * @param {import("./cards.js").CardButtons} cardButtons
 */
export function drawLines(layer, display, arrangement, cardButtons) {
  const { card, partner } = display.coaching.kept ?? {};
  const [kept, faceUp] = [card, partner].map((id) =>
    display.table.cards.find((c) => c.card === id),
  );
  fill(layer);
  if (!kept || !partner) return;

  const spotOf = arrangement.spotsIn(display);
  // The close-up has no covered cards, so a picture stands in for one.
  if (faceUp && faceUp.area !== "waste" && !cardButtons.has(partner)) {
    const look = { class: `card stand-in suit-${partner[1]}`, "data-mark": "kept-for" };
    setLengths(layer.appendChild(el("span", look, cardFace(partner, "large"))), spotOf(faceUp));
  }
  /** @type {(card: TableCard) => Box} */
  function visiblePart(card) {
    const spot = spotOf(card);
    const strip =
      card.area !== "waste" && card.covered_by.length > 0 && arrangement.view === "whole";
    return strip ? { ...spot, h: arrangement.measures.step } : spot;
  }
  const line = lineBetween(
    visiblePart(kept),
    faceUp ? visiblePart(faceUp) : arrangement.dealButton,
  );
  layer.append(svg("svg", { width: arrangement.width, height: arrangement.height }, ...line));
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
