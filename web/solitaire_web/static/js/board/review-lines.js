// Joins the card that a review says to keep to the card that it is kept for, wherever that lies.

import { el, fill, svg } from "./dom.js";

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
  // The close-up's cards are not where they lie on the table, so a line there would mislead.
  if (!kept || !partner || arrangement.view !== "whole") return;

  const spotOf = arrangement.spotsIn(display);
  const { width, height, measures } = arrangement;
  /** @type {(card: TableCard) => Box} */
  function visiblePart(card) {
    const spot = spotOf(card);
    const isStrip = card.area !== "waste" && card.covered_by.length > 0;
    return isStrip ? { ...spot, h: measures.step } : spot;
  }
  const line = lineBetween(
    visiblePart(kept),
    faceUp ? visiblePart(faceUp) : arrangement.dealButton,
  );
  // The line passes behind every rank.
  const ranks = [...cardButtons.values()].map(({ spot: { x, y, w, rank } }) =>
    svg("rect", { x: x + w * 0.05, y, width: w * 0.9, height: rank + measures.pad * 1.6 }),
  );
  const all = { x: 0, y: 0, width, height };
  const mask = svg(
    "mask",
    { id: "ranks", maskUnits: "userSpaceOnUse" },
    svg("rect", all),
    ...ranks,
  );
  layer.append(
    svg(
      "svg",
      { width, height },
      mask,
      svg("g", { mask: "url(#ranks)" }, ...line.slice(0, 2)),
      ...line.slice(2),
    ),
  );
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
