// A second tap on the same spot, just after the first, may be a finger's bounce.

const STEADY = { ms: 600, px: 30 };
const DOUBLE_TAP = { ms: 400, px: 16 };

/** @typedef {{at: number, x: number, y: number, control: Element, fleeting: boolean, single: boolean}} Tap */

/**
 * @param {Tap} first
 * @param {Tap} second
 * @param {Partial<Preferences>} settings
 */
function isBounce(first, second, settings) {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  const same = first.control === second.control;
  const gap = second.at - first.at;
  if (settings.steady_taps) return gap < STEADY.ms && (same || distance < STEADY.px);
  // For everyone: a double tap must not reach a button that has just come under the finger.
  // Nor may it play a hint that nobody has read.
  const swapped = same ? second.control.id === "hint" : first.fleeting || second.fleeting;
  return swapped && !second.single && gap < DOUBLE_TAP.ms && distance < DOUBLE_TAP.px;
}

/**
 * @param {MouseEvent} event
 * @param {Element} control
 * @returns {Tap}
 */
const tapOf = (event, control) => ({
  at: event.timeStamp,
  x: event.clientX,
  y: event.clientY,
  control,
  fleeting: Boolean(control.closest("dialog, #offers")),
  // A mouse counts its own double clicks. Not every touch screen does.
  single: event.detail === 1 && !matchMedia("(pointer: coarse)").matches,
});

/** @param {Store} store */
export function steadyTheTaps(store) {
  /** @type {Tap | undefined} */
  let last;
  let pressed = false;

  /** @param {MouseEvent} event */
  function ignoreBounce(event) {
    const control = /** @type {Element} */ (event.target).closest("button, label, summary");
    // Keys and screen readers click too, and a label passes its click on. None of those is a tap.
    const tapped = pressed && event.detail > 0;
    pressed = false;
    if (!tapped || !control) return;
    const tap = tapOf(event, control);
    if (last && isBounce(last, tap, store.state.settings)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = tap;
    }
  }

  addEventListener("pointerdown", () => {
    pressed = true;
  });
  addEventListener("click", ignoreBounce, { capture: true });
}
