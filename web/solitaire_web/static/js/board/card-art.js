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

/** @type {(heights: number[]) => number[][]} A pip on each side, at each height. */
const onBothSides = (heights) => heights.flatMap((y) => [20, 80].map((x) => [x, y]));
/** @type {(heights: number[]) => number[][]} */
const inTheMiddle = (heights) => heights.map((y) => [50, y]);

/** @type {Record<string, number[][]>} Where each pip stands in a picture that is 100 by 102. */
const PIPS = {
  2: inTheMiddle([22, 80]),
  3: inTheMiddle([16, 51, 86]),
  4: onBothSides([22, 80]),
  5: [...onBothSides([18, 84]), ...inTheMiddle([51])],
  6: onBothSides([16, 51, 86]),
  7: [...onBothSides([16, 51, 86]), ...inTheMiddle([33])],
  8: [...onBothSides([16, 51, 86]), ...inTheMiddle([33, 69])],
  9: [...onBothSides([12, 38, 64, 90]), ...inTheMiddle([51])],
  T: [...onBothSides([12, 38, 64, 90]), ...inTheMiddle([25, 77])],
};
/** The disc that each court figure holds, which its file leaves empty for the suit. */
const HELD_SUIT = { x: 50, y: 78, size: 30 };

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

/** @type {(suit: string, at: {x: number, y: number, size: number}) => SVGElement} */
const pip = (suit, { x, y, size }) =>
  svg("path", {
    d: SUITS[suit],
    transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`,
  });

/** @typedef {Preferences["card_face"] | "large"} Face */

/**
 * A court figure or counted pips. None where the card shows just its one large suit.
 * @param {string} card
 * @param {Face} face
 */
function picture([rank, suit], face) {
  const frame = { viewBox: "0 0 100 102", "aria-hidden": "true" };
  if ("JQK".includes(rank)) {
    const figure = svg("image", { href: `static/art/court-${rank}.svg`, width: 100, height: 102 });
    return [svg("svg", { class: "picture court", ...frame }, figure, pip(suit, HELD_SUIT))];
  }
  if (face !== "pips" || !(rank in PIPS)) return [];
  const count = PIPS[rank].length;
  const size = count > 8 ? 24 : count > 4 ? 28 : 33;
  const pips = PIPS[rank].map(([x, y]) => pip(suit, { x, y, size }));
  return [svg("svg", { class: "picture pips", ...frame }, ...pips)];
}

/**
 * The standard faces have their rank in both top corners, with a pip between them. The large face
 * has one rank, and its suit.
 * @param {string} card
 * @param {Face} face
 */
function faceDrawings(card, face) {
  const [rank, suit] = card;
  const sign = () => {
    const [width, shape] = rankShape(rank);
    return svg("svg", { class: "rank", viewBox: `0 0 ${width} 100`, "aria-hidden": "true" }, shape);
  };
  if (face === "large") return [sign(), suitDrawing(suit, "suit")];
  const top = el("span", { class: "corners" }, sign(), suitDrawing(suit, "pip"), sign());
  // The plain suit is always there, because high contrast shows it in place of the picture.
  return [top, ...picture(card, face), suitDrawing(suit, "suit")];
}

/** @type {(card: string, face: Face) => HTMLElement} */
export const cardFace = (card, face) =>
  el("span", { class: face === "large" ? "face large" : "face" }, ...faceDrawings(card, face));
