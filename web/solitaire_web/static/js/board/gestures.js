// Decides what a finger or a mouse meant: a tap, a drag, a scroll, a bounce, or nothing.
//
// It is a state machine with no DOM. board/touches.js tells it what happens, and does what it says.

/** A press that stays this close to where it began is a tap there, wherever it lifts. */
const SLIP_PX = 24;
/** From this distance on, a card follows the finger. */
const DRAG_PX = 8;
/** A page that moved this recently is still coasting from a swipe, and a touch only stops it. */
const COASTING_MS = 100;
/**
 * With Steady taps a slip may be longer. For `ms` after a press, another within `px` of it is a
 * bounce, and so is one within `tremorMs` of a bounce.
 */
const STEADY = { slipPx: 44, ms: 600, px: 32, tremorMs: 350 };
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
 * Where the last press and its bounces landed and lifted, and until when more may follow.
 * @template C
 * @typedef {{control: C | undefined, points: Point[], until: number}} Shake
 */
/**
 * @template C
 * @typedef {object} Recogniser
 * @property {Press<C>} [press]
 * @property {Point & {target: Target<C>, at: number}} [lastTap] Or the last drop.
 * @property {Shake<C>} [shake]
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
  const { press, lastTap, shake, coastingAt } = state;
  if (input.type === "down") {
    const { target, x, y, at, canScroll = false } = input;
    const stopping = coastingAt !== undefined && at - coastingAt < COASTING_MS;
    const bouncing = steady ? isShaking(shake, input) : isDoubleTap(lastTap, input);
    const phase = stopping ? "stopping" : bouncing ? "bouncing" : "pressing";
    // If the last press got no "up" event, as when its button was removed, cancel it.
    const next = {
      lastTap,
      shake,
      press: { target, from: { x, y }, phase, canScroll, scrolled: false },
    };
    return [/** @type {Recogniser<C>} */ (next), press ? { type: "cancel" } : null];
  }
  if (input.type === "scrolled") {
    if (press) return [{ ...state, press: { ...press, scrolled: true } }, null];
    const coasting = coastingAt !== undefined && input.at - coastingAt < COASTING_MS;
    return [coasting ? { ...state, coastingAt: input.at } : state, null];
  }
  if (!press) return [state, null];
  if (input.type === "move") return moved(state, press, input, steady);
  if (input.type !== "up") return [{ lastTap, shake }, { type: "cancel" }];

  const gesture = lifted(press, input, steady);
  const [{ target, scrolled }, { x, y, at }] = [press, input];
  if (gesture.type === "scroll") return [{ lastTap, ...(scrolled && { coastingAt: at }) }, gesture];
  const acted = target && (gesture.type === "tap" || gesture.type === "drop");
  // A browser may follow a near miss with a click on the nearest control, which is no bounce.
  const missed = !target && !input.over && gesture.type !== "bounce";
  const next = {
    lastTap: acted ? { target, x, y, at } : lastTap,
    shake: missed ? shake : shakeAfter(shake, press, { x, y, at }),
  };
  return [next, gesture];
}

/**
 * @template C
 * @param {Shake<C> | undefined} shake
 * @param {Press<C>} press
 * @param {Point & {at: number}} end
 * @returns {Shake<C>}
 */
function shakeAfter(shake, { target, from, phase }, end) {
  if (phase !== "bouncing" || !shake)
    return { control: target?.control, points: [from, end], until: end.at + STEADY.ms };
  const until = Math.max(shake.until, end.at + STEADY.tremorMs);
  return { ...shake, points: [...shake.points, from, end], until };
}

/**
 * @template C
 * @param {Recogniser<C>} state
 * @param {Press<C>} press
 * @param {Point & {over: C | null}} to
 * @param {boolean} steady
 * @returns {[Recogniser<C>, Gesture<C> | null]}
 */
function moved(state, press, { x, y, over }, steady) {
  const { target, from, canScroll } = press;
  const by = { x: x - from.x, y: y - from.y };
  let { phase } = press;
  const isFar = distance(from, { x, y }) > (steady ? STEADY.slipPx : DRAG_PX);
  if (phase === "pressing" && target?.draggable && isFar) {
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
 * @param {boolean} steady
 * @returns {Gesture<C>}
 */
function lifted({ target, from, phase, scrolled }, end, steady) {
  const stayedNear = distance(from, end) <= (steady ? STEADY.slipPx : SLIP_PX);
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
 * Whether a press is a bounce, under Steady taps. Near enough, it is one whichever control it hits.
 * @template C
 * @param {Shake<C> | undefined} shake
 * @param {Point & {at: number, target: Target<C> | null}} down
 */
function isShaking(shake, down) {
  if (!shake || down.at >= shake.until) return false;
  const isNear = shake.points.some((point) => distance(point, down) < STEADY.px);
  return isNear || (down.target !== null && down.target.control === shake.control);
}

/**
 * Whether a press is the second of a double tap, on a button that has just come under the finger.
 * @template C
 * @param {Recogniser<C>["lastTap"]} last
 * @param {Point & {at: number, target: Target<C> | null, deliberate?: boolean}} down
 */
function isDoubleTap(last, down) {
  const { target } = down;
  if (!last || !target || down.deliberate) return false;
  const same = last.target.control === target.control;
  const swapped = same ? target.toggles : target.fresh && (last.target.fleeting || target.fleeting);
  const isClose = down.at - last.at < DOUBLE_TAP.ms && distance(last, down) < DOUBLE_TAP.px;
  return Boolean(swapped) && isClose;
}
