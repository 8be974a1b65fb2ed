// A second tap on the same spot, just after the first, may be a finger's bounce.

import { settings } from "./settings.js";

const STEADY = { ms: 600, px: 30 };
const DOUBLE_TAP = { ms: 400, px: 16 };

/** @typedef {{at: number, x: number, y: number, button: Element, inDialog: boolean, single: boolean}} Tap */

/** @type {Tap | undefined} */
let last;

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function isBounce(first, second) {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  const same = first.button === second.button;
  const gap = second.at - first.at;
  if (settings.steady_taps) return gap < STEADY.ms && (same || distance < STEADY.px);
  // For everyone: a double tap must not reach a button that a dialog has just put under the finger.
  const swapped = !same && (first.inDialog || second.inDialog);
  return swapped && !second.single && gap < DOUBLE_TAP.ms && distance < DOUBLE_TAP.px;
}

/** @param {MouseEvent} event */
function ignoreBounce(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  // A detail of 0 is a key press or a screen reader.
  if (event.detail === 0 || !button) return;
  const inDialog = Boolean(button.closest("dialog"));
  // A mouse counts its own double clicks. Not every touch screen does.
  const single = event.detail === 1 && !matchMedia("(pointer: coarse)").matches;
  const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, button, inDialog, single };
  if (last && isBounce(last, tap)) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    last = tap;
  }
}

export function steadyTheTaps() {
  addEventListener("click", ignoreBounce, { capture: true });
}
