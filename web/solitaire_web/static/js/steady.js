// "Steady taps": a second tap on the same spot, just after the first, is a finger's bounce.

import { settings } from "./settings.js";

const BOUNCE_MS = 600;
const BOUNCE_PX = 30;

/** @type {{at: number, x: number, y: number, button: Element | null} | undefined} */
let last;

/** @param {MouseEvent} event */
function ignoreBounce(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  // A detail of 0 is a key press or a screen reader.
  if (!settings.steady_taps || event.detail === 0 || !button) return;
  const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, button };
  const near =
    last && (last.button === button || Math.hypot(tap.x - last.x, tap.y - last.y) < BOUNCE_PX);
  if (last && near && tap.at - last.at < BOUNCE_MS) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    last = tap;
  }
}

export function steadyTheTaps() {
  addEventListener("click", ignoreBounce, { capture: true });
}
