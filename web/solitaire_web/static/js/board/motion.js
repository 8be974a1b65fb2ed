// The cards' scripted animations. Reduced motion turns them all off.
//
// Only a card's face moves. Its button is at once where the card will end up, and takes taps there.

import { el, set, setLengths } from "./dom.js";

/** @typedef {import("./cards.js").CardButton} CardButton */
/** @typedef {{x: number, y: number}} Point */

const DEALING_MS = { each: 380, all: 1000 };
const GLIDE = "cubic-bezier(0.25, 0.7, 0.3, 1)";

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
async function animate(element, frames, timing) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  await Promise.allSettled([element.animate(frames, { fill: "backwards", ...timing }).finished]);
}

/** @param {Element} button */
const faceOf = (button) => /** @type {Element} */ (button.querySelector(".face"));

/**
 * Animates a card's face, and then removes the card if it has departed.
 * @param {HTMLElement} button
 * @param {"under" | "over"} layer Whether it keeps its place among the other cards, or passes over them.
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
async function move(button, layer, frames, timing) {
  set(button, { "data-moving": layer });
  await animate(faceOf(button), frames, timing);
  if (button.matches(".leaving")) button.remove();
  else set(button, { "data-moving": null });
}

/** @type {(spot: Point, point: Point) => string} Takes what lies at the spot to the point. */
const shift = (spot, { x, y }) => `translate(${x - spot.x}px, ${y - spot.y}px)`;

/** @param {CardButton} card */
export const appear = ({ button }) =>
  void move(button, "under", [{ opacity: 0, offset: 0 }], { duration: 180 });

/** @param {CardButton} card */
export const vanish = ({ button }) =>
  void move(button, "under", [{ opacity: 0 }], { duration: 200 });

/**
 * The cards fly to their places one by one. Any tap or key puts them there at once.
 * @param {CardButton[]} cards
 * @param {Point} from
 */
export function dealOut(cards, from) {
  const gap = Math.min(50, (DEALING_MS.all - DEALING_MS.each) / cards.length);
  // All end together. Each card that ended by itself would make the browser paint the table again.
  const duration = DEALING_MS.each + (cards.length - 1) * gap;
  for (const [order, { button, spot }] of cards.entries()) {
    const atThePile = { transform: `${shift(spot, from)} rotate(-14deg)`, opacity: 0 };
    const inPlace = { transform: "none", opacity: 1 };
    const frames = [
      atThePile,
      { ...atThePile, offset: (order * gap) / duration, easing: GLIDE },
      { ...inPlace, offset: (order * gap + DEALING_MS.each) / duration },
      inPlace,
    ];
    void move(button, "under", frames, { id: "dealing", duration });
  }
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, skipDealing);
}

function skipDealing() {
  for (const each of document.getAnimations()) if (each.id === "dealing") each.finish();
}

/**
 * Turns a card over on its way from the pile, or back to it.
 * @param {CardButton} card
 * @param {Point} pile
 * @param {boolean} returning
 */
export function flip({ button, spot }, pile, returning) {
  /** @type {(from: number) => Keyframe[]} */
  const halfTurn = (from) =>
    [pile, spot].map((point, half) => ({
      transform: `${shift(spot, point)} perspective(${spot.w * 5}px) rotateY(${from + 180 * half}deg)`,
    }));
  /** @type {KeyframeAnimationOptions} */
  const timing = {
    duration: returning ? 340 : 260,
    easing: "ease-in-out",
    direction: returning ? "reverse" : "normal",
  };
  const back = el("span", { class: "card-back" });
  button.append(back);
  void animate(back, halfTurn(0), timing).then(() => back.remove());
  void move(button, "over", halfTurn(-180), timing);
}

/**
 * The cards of a move come together, show their sum and leave. Undone, they do it backwards.
 * @param {CardButton[]} cards Two, or one that goes alone.
 * @param {number} sum
 * @param {number} tableWidth
 * @param {boolean} undone
 */
export function meet(cards, sum, tableWidth, undone) {
  const sorted = [...cards].sort((a, b) => a.spot.x - b.spot.x);
  const [first, last] = [sorted[0].spot, sorted[sorted.length - 1].spot];
  const { w, h } = first;
  const reach = (cards.length - 1) * w * 0.5;
  const x = Math.min(Math.max((first.x + last.x) / 2, reach), tableWidth - w - reach);
  const y = (first.y + last.y) / 2;
  /** @type {KeyframeAnimationOptions} */
  const timing = undone ? { duration: 420, direction: "reverse" } : { duration: 720 };

  for (const [index, { button, spot }] of sorted.entries()) {
    const side = 2 * index - (cards.length - 1);
    /** @type {(rise: number, scale: number) => string} */
    const at = (rise, scale) =>
      `${shift(spot, { x: x + side * reach * scale, y: y - rise })} rotate(${side * 5}deg) scale(${scale})`;
    // It starts from wherever it has been lifted or dragged to.
    const { transform } = getComputedStyle(faceOf(button));
    const frames = [
      { transform, easing: GLIDE },
      { transform: at(0, 1.04), offset: 0.36 },
      { transform: at(0, 1.04), offset: 0.66, opacity: 1, easing: "ease-in" },
      { transform: at(h * 0.6, 0.75), opacity: 0 },
    ];
    void move(button, "over", frames, timing);
  }

  const badge = el("b", { class: "sum", "aria-hidden": "true" }, String(sum));
  setLengths(badge, { x: x + w / 2, y: y + h * 0.68 });
  sorted[0].button.parentElement?.append(badge);
  const frames = [
    { transform: "scale(0.3)", opacity: 0 },
    { transform: "scale(0.3)", opacity: 0, offset: 0.2, easing: GLIDE },
    { transform: "none", opacity: 1, offset: 0.42 },
    { transform: "none", opacity: 1, offset: 0.66, easing: "ease-in" },
    { transform: `translateY(${-h * 0.65}px) scale(0.75)`, opacity: 0 },
  ];
  void animate(badge, frames, timing).then(() => badge.remove());
}

/**
 * A small shake of the head, by cards that can't do what was asked.
 * @param {string[]} cards
 */
export function shake(...cards) {
  for (const card of cards) {
    const button = document.querySelector(`[data-card="${card}"]`);
    if (!button) continue;
    const lift = button.matches("[data-mark=picked]") ? "calc(var(--lift) * -1)" : "0px";
    const frames = [0, -7, 6, -4, 2, 0].map((by) => ({ transform: `translate(${by}%, ${lift})` }));
    void animate(faceOf(button), frames, { duration: 380, easing: "ease-in-out" });
  }
}
