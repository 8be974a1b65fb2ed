// The drawings on a card. Ranks are strokes, not type, so they look the same on every device.

import { rankSign } from "../words/names.js";
import { el, svg } from "./dom.js";

/** @type {Record<string, [width: number, path: string]>} Each is 100 high. */
const SIGNS = {
  A: [78, "M9 91 39 9 69 91M20 67H58"],
  2: [70, "M11 29C12 3 59 1 59 31C59 53 25 64 10 91H61"],
  3: [70, "M11 21C21 2 58 5 58 28C58 42 45 48 31 48C47 48 61 55 61 70C61 96 19 97 9 78"],
  4: [76, "M52 91V9L9 68H67"],
  5: [70, "M57 9H18L14 48C31 34 61 40 61 65C61 95 20 98 9 79"],
  6: [70, "M53 11C25 3 9 28 9 62C9 82 20 91 35 91C50 91 61 80 61 65C61 34 15 33 9 62"],
  7: [70, "M9 9H61C44 34 31 60 28 91"],
  8: [70, "M35 47C4 44 5 9 35 9S66 44 35 47C0 50 0 91 35 91S70 50 35 47"],
  9: [70, "M17 89C45 97 61 72 61 38C61 18 50 9 35 9C20 9 9 20 9 35C9 66 55 67 61 38"],
  10: [90, "M8 19 17 9V91M62 9C47 9 42 28 42 50S47 91 62 91 82 72 82 50 77 9 62 9"],
  J: [64, "M30 9H55V66C55 98 12 98 9 72"],
  Q: [82, "M39 9C17 9 9 30 9 50S17 91 39 91 69 70 69 50 61 9 39 9M45 65 73 92"],
  K: [74, "M10 9V91M62 9 11 60M30 44 65 91"],
  B: [72, "M10 48H36C67 48 67 9 36 9H10V91H38C71 91 71 48 36 48"],
  D: [76, "M10 9V91H30C56 91 67 74 67 50S56 9 30 9Z"],
  R: [74, "M10 91V9H37C69 9 69 54 37 54H10M38 54 65 91"],
  V: [78, "M9 9 39 91 69 9"],
};

/** @type {Record<string, string>} */
const SUITS = {
  C: "M50 3A22 22 0 0 1 66 40A22 22 0 1 1 55 67C56 81 60 90 68 97H32C40 90 44 81 45 67A22 22 0 1 1 34 40A22 22 0 0 1 50 3",
  D: "M50 0Q68 28 92 50Q68 72 50 100Q32 72 8 50Q32 28 50 0",
  H: "M50 96C38 77 3 58 3 31C3 14 15 5 28 5C39 5 47 12 50 23C53 12 61 5 72 5C85 5 97 14 97 31C97 58 62 77 50 96",
  S: "M50 1C62 22 93 36 93 59C93 72 84 79 74 79C66 79 59 75 55 69C56 82 60 90 68 97H32C40 90 44 82 45 69C41 75 34 79 26 79C16 79 7 72 7 59C7 36 38 22 50 1",
};

/** @type {Record<string, string>} A feathered cap, a tiara and a crown. */
const COURTS = {
  J: "M52 32C56 12 74 2 94 4C90 20 76 32 60 36ZM18 46C16 18 70 14 74 46ZM8 46H84L78 57H14Z",
  Q: "M20 57 10 28Q28 44 36 40Q46 34 50 18Q54 34 64 40Q72 44 90 28L80 57ZM43 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M3 21a6 6 0 1 0 12 0a6 6 0 1 0-12 0M85 21a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
  K: "M15 46 6 10 30 28 50 2 70 28 94 10 85 46ZM15 46H85V57H15Z",
};

/**
 * @param {string} className
 * @param {string} viewBox
 * @param {string} d
 */
export const drawing = (className, viewBox, d) =>
  svg("svg", { class: className, viewBox, "aria-hidden": "true" }, svg("path", { d }));

/**
 * @param {string} suit
 * @param {string} className
 */
export const suitDrawing = (suit, className) => drawing(className, "0 0 100 100", SUITS[suit]);

/**
 * A rank as the player's language writes it, 100 high. A letter that has no strokes is set in type.
 * @param {string} rank
 * @returns {[width: number, shape: SVGElement]}
 */
export function rankShape(rank) {
  const sign = rankSign(rank);
  const [width, d] = SIGNS[sign] ?? [80];
  const type = { y: 96, textLength: width, lengthAdjust: "spacingAndGlyphs" };
  return [width, d ? svg("path", { d }) : svg("text", type, sign)];
}

/**
 * The standard face has its rank in both top corners, with a pip between them. The large face has
 * one rank, and its suit.
 * @param {string} card
 * @param {boolean} large
 */
export function faceDrawings([rank, suit], large) {
  const sign = () => {
    const [width, shape] = rankShape(rank);
    return svg("svg", { class: "rank", viewBox: `0 0 ${width} 100`, "aria-hidden": "true" }, shape);
  };
  if (large) return [sign(), suitDrawing(suit, "suit")];
  const top = el("span", { class: "corners" }, sign(), suitDrawing(suit, "pip"), sign());
  const court = rank in COURTS ? [drawing("court", "0 0 100 60", COURTS[rank])] : [];
  return [top, ...court, suitDrawing(suit, "suit")];
}
