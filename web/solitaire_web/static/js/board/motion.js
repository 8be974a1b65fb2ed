// Every scripted animation. Reduced motion turns them all off.

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 */
async function animate(element, frames, duration, delay = 0) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const timing = { duration, delay, easing: "ease-out", fill: /** @type {const} */ ("backwards") };
  await Promise.allSettled([element.animate(frames, timing).finished]);
}

/** @param {Element} card */
const faceOf = (card) => card.firstElementChild ?? card;

/**
 * @param {Element} card
 * @param {{x: number, y: number}} from
 */
export const slideIn = (card, { x, y }) =>
  animate(card, [{ transform: `translate(${x}px, ${y}px)`, offset: 0 }], 200);

/**
 * @param {Element} card
 * @param {number} order
 */
export const dealIn = (card, order) =>
  animate(faceOf(card), [{ opacity: 0, transform: "translateY(-35%)", offset: 0 }], 200, order * 8);

/** @param {Element} card */
export const fadeIn = (card) =>
  animate(faceOf(card), [{ opacity: 0, transform: "scale(1.15)", offset: 0 }], 180);

/** @param {Element} card */
export async function leave(card) {
  await animate(faceOf(card), [{ opacity: 0, transform: "translateY(-30%) scale(1.2)" }], 280);
  card.remove();
}
