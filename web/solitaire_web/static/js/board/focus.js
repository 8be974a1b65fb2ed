// Keyboard focus on the table: one tab stop, arrows between cards, and never lost.

import { byId } from "./dom.js";

const PLAYABLE = "[data-card]:not(.covered), .pile:not([hidden])";
const READABLE = "[data-card], .pile:not([hidden])";

/** @param {string} selector */
const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...byId("table").querySelectorAll(selector)]);

/**
 * Where a card belongs, even while it is on its way there.
 * @param {HTMLElement} element
 */
function spotOf({ style }) {
  const [x, y] = ["--x", "--y"].map((name) => Number.parseFloat(style.getPropertyValue(name)));
  return { x, y };
}

/**
 * @param {HTMLElement[]} elements
 * @param {{x: number, y: number}} to
 * @returns {HTMLElement | undefined}
 */
function nearest(elements, to) {
  const distance = (/** @type {HTMLElement} */ element) =>
    Math.hypot(spotOf(element).x - to.x, spotOf(element).y - to.y);
  return [...elements].sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {HTMLElement | undefined} stop */
function makeTabStop(stop) {
  for (const button of all("button")) button.tabIndex = button === stop ? 0 : -1;
}

function focusedOnTable() {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && focused.matches("#table button") ? focused : undefined;
}

export function keepOneTabStop() {
  byId("table").addEventListener("focusin", () => makeTabStop(focusedOnTable()));
}

/**
 * Makes a change to the table. If the focused card leaves, the focus moves to the nearest card,
 * preferring one that was already playable, since newly uncovered ones are announced anyway. If it
 * is buried in the waste, the focus moves to the card dealt onto it.
 * @param {() => void} change
 */
export function keepFocusOnTable(change) {
  const focused = focusedOnTable();
  const spot = focused && spotOf(focused);
  const card = focused?.dataset.card;
  const known = all(PLAYABLE);
  change();
  if (focused && spot && !all(READABLE).includes(focused)) {
    const same = all(READABLE).find(({ dataset }) => dataset.card && dataset.card === card);
    const playable = all(PLAYABLE);
    const staying = playable.filter((stop) => known.includes(stop));
    const buried = focused.matches(":disabled:not(.leaving)");
    const successor = same ?? nearest(buried || staying.length === 0 ? playable : staying, spot);
    // With no card left it rests on the table itself, where one more Enter does nothing.
    (successor ?? byId("table")).focus({ preventScroll: true });
  }
  if (!all(READABLE).some((button) => button.tabIndex === 0)) makeTabStop(all(PLAYABLE)[0]);
}

/**
 * Left and right go through the cards in turn; up and down go to the nearest that way.
 * @param {string} key
 * @param {boolean} coveredToo
 */
export function moveFocus(key, coveredToo) {
  const from = focusedOnTable();
  // A cleared table has no card, and the next game is what is left to choose.
  const stop =
    all("[tabindex='0']:not([hidden], .leaving)")[0] ?? byId("suggestions").querySelector("button");
  if (!from) return stop?.focus();
  const here = spotOf(from);
  const stops = all(coveredToo ? READABLE : PLAYABLE);
  if (key === "ArrowUp" || key === "ArrowDown") {
    const way = key === "ArrowUp" ? -1 : 1;
    return nearest(
      stops.filter((stop) => Math.sign(spotOf(stop).y - here.y) === way),
      here,
    )?.focus();
  }
  // Available cards are taken left to right within the pyramid, and then within the rest.
  const part = (/** @type {HTMLElement} */ stop) => Number(stop.dataset.area !== "pyramid");
  const line = (/** @type {HTMLElement} */ stop) => (coveredToo ? spotOf(stop).y : 0);
  const order = [...new Set([...stops, from])].sort(
    (a, b) => part(a) - part(b) || line(a) - line(b) || spotOf(a).x - spotOf(b).x,
  );
  order.at((order.indexOf(from) + (key === "ArrowLeft" ? -1 : 1)) % order.length)?.focus();
}

export const focusedCard = () => focusedOnTable()?.dataset.card;

export const focusTable = () =>
  (all("[tabindex='0']")[0] ?? byId("hint")).focus({ preventScroll: true });

/** @param {Suggestion} suggestion */
export function focusSuggestion(suggestion) {
  /** @type {HTMLElement | null} */ (
    document.querySelector(`[data-suggestion="${suggestion}"]`)
  )?.focus();
}

/** To be called before a change. If what has the focus is gone after it, the table gets it. */
export function keepFocusOnScreen() {
  const focused = document.activeElement;
  if (!focused?.closest("#screen") || focusedOnTable()) return;
  queueMicrotask(() => {
    const now = document.activeElement ?? focused;
    const isGone =
      now === document.body ||
      getComputedStyle(now).visibility === "hidden" ||
      now.matches("[hidden]");
    if (isGone || (now.id === "table" && all(PLAYABLE).length > 0)) focusTable();
  });
}
