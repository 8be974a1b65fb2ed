// Decides what a finger or a mouse meant: a tap, a drag, a scroll, a bounce, or nothing.
//
// It is a state machine with no DOM. board/touches.js tells it what happens, and does what it says.

/** A press that stays this close to where it began is a tap there, wherever it lifts. */
const SLIP_PX = 24;
/** From this distance on, a card follows the finger. */
const DRAG_PX = 8;
/** A page that moved this recently is still coasting from a swipe, and a touch only stops it. */
const COASTING_MS = 100;
const STEADY = { ms: 600, px: 30 };
const DOUBLE_TAP = { ms: 400, px: 24 };

/** @typedef {{x: number, y: number}} Point */
/**
 * What is known of a control when it is pressed.
 * @template C
 * @typedef {object} Target
 * @property {C} control
 * @property {boolean} [draggable]
 * @property {boolean} [fresh] At the last tap it was not there, or lay elsewhere, or was covered.
 * @property {boolean} [fleeting] It may come and go, as any button but a card does.
 * @property {boolean} [toggles] A second press does something else, as Hint's does.
 */
/**
 * `over` is the control under the pointer. `deliberate`: the system counts this as a new click.
 * @template C
 * @typedef {{at: number} & (
 *   | ({type: "down", target: Target<C> | null, canScroll?: boolean, deliberate?: boolean} & Point)
 *   | ({type: "move" | "up", over: C | null} & Point)
 *   | {type: "scrolled" | "cancel"}
 * )} Input
 */
/**
 * Every press ends in exactly one of these, other than `drag`.
 * @template C
 * @typedef {{type: "tap", control: C}
 *   | {type: "drag", control: C, by: Point, over: C | null}
 *   | {type: "drop", control: C, onto: C | null}
 *   | {type: "scroll" | "bounce" | "cancel"}} Gesture
 */
/**
 * @template C
 * @typedef {object} Press
 * @property {Target<C> | null} target
 * @property {Point} from
 * @property {"pressing" | "dragging" | "swiping" | "bouncing" | "stopping"} phase
 * @property {boolean} canScroll
 * @property {boolean} scrolled The page has moved under it.
 */
/**
 * @template C
 * @typedef {object} Recogniser
 * @property {Press<C>} [press]
 * @property {Point & {target: Target<C>, at: number}} [lastTap] Or the last drop.
 * @property {number} [coastingAt] When the page last moved by a swipe.
 */

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @template C
 * @param {Recogniser<C>} state At first, `{}`.
 * @param {Input<C>} input
 * @param {boolean} steady The player has chosen Steady taps.
 * @returns {[Recogniser<C>, Gesture<C> | null]}
 */
export function recognise(state, input, steady) {
  const { press, lastTap, coastingAt } = state;
  if (input.type === "down") {
    const { target, x, y, at, canScroll = false } = input;
    const stopping = coastingAt !== undefined && at - coastingAt < COASTING_MS;
    const phase = stopping
      ? "stopping"
      : isBounce(lastTap, input, steady)
        ? "bouncing"
        : "pressing";
    // If the last press got no "up" event, as when its button was removed, cancel it.
    const next = { lastTap, press: { target, from: { x, y }, phase, canScroll, scrolled: false } };
    return [/** @type {Recogniser<C>} */ (next), press ? { type: "cancel" } : null];
  }
  if (input.type === "scrolled") {
    if (press) return [{ ...state, press: { ...press, scrolled: true } }, null];
    const coasting = coastingAt !== undefined && input.at - coastingAt < COASTING_MS;
    return [coasting ? { ...state, coastingAt: input.at } : state, null];
  }
  if (!press) return [state, null];
  if (input.type === "move") return moved(state, press, input);
  if (input.type !== "up") return [{ lastTap }, { type: "cancel" }];

  const gesture = lifted(press, input);
  const { target } = press;
  if (target && (gesture.type === "tap" || gesture.type === "drop")) {
    return [{ lastTap: { target, x: input.x, y: input.y, at: input.at } }, gesture];
  }
  const swiped = gesture.type === "scroll" && press.scrolled;
  return [swiped ? { lastTap, coastingAt: input.at } : { lastTap }, gesture];
}

/**
 * @template C
 * @param {Recogniser<C>} state
 * @param {Press<C>} press
 * @param {Point & {over: C | null}} to
 * @returns {[Recogniser<C>, Gesture<C> | null]}
 */
function moved(state, press, { x, y, over }) {
  const { target, from, canScroll } = press;
  const by = { x: x - from.x, y: y - from.y };
  let { phase } = press;
  if (phase === "pressing" && target?.draggable && distance(from, { x, y }) > DRAG_PX) {
    phase = canScroll && Math.abs(by.y) > Math.abs(by.x) ? "swiping" : "dragging";
  }
  const next = { ...state, press: { ...press, phase } };
  if (phase !== "dragging" || !target) return [next, null];
  return [next, { type: "drag", control: target.control, by, over }];
}

/**
 * @template C
 * @param {Press<C>} press
 * @param {Point & {over: C | null}} end
 * @returns {Gesture<C>}
 */
function lifted({ target, from, phase, scrolled }, end) {
  const stayedNear = distance(from, end) <= SLIP_PX;
  if (phase === "bouncing") return { type: "bounce" };
  if (phase === "stopping" || (scrolled && !stayedNear && phase !== "dragging")) {
    return { type: "scroll" };
  }
  if (!target) return { type: "cancel" };
  const { control } = target;
  if (stayedNear || end.over === control) return { type: "tap", control };
  return phase === "dragging" ? { type: "drop", control, onto: end.over } : { type: "cancel" };
}

/**
 * Whether a press looks like an accident that Steady taps would have ignored. Dealing or undoing
 * quickly does not, but putting a card back the moment that it was picked up does.
 * @template C
 * @param {Recogniser<C>} state
 * @param {Point & {at: number, target: Target<C> | null}} down
 */
export function seemsUnsteady({ lastTap }, down) {
  if (!lastTap || !down.target?.draggable) return false;
  return down.target.control === lastTap.target.control && down.at - lastTap.at < DOUBLE_TAP.ms;
}

/**
 * Whether a press is the last one's second touch, and not meant at all.
 * @template C
 * @param {Recogniser<C>["lastTap"]} last
 * @param {Point & {at: number, target: Target<C> | null, deliberate?: boolean}} down
 * @param {boolean} steady
 */
function isBounce(last, down, steady) {
  const { target } = down;
  if (!last || !target) return false;
  const [gap, apart] = [down.at - last.at, distance(last, down)];
  const same = last.target.control === target.control;
  // A control that was already there to be pressed is meant, however near it is.
  if (steady) return gap < STEADY.ms && (same || (Boolean(target.fresh) && apart < STEADY.px));
  // For everyone: a double tap must not reach a button that has just come under the finger.
  const swapped = same ? target.toggles : target.fresh && (last.target.fleeting || target.fleeting);
  return Boolean(swapped) && !down.deliberate && gap < DOUBLE_TAP.ms && apart < DOUBLE_TAP.px;
}
