// Gives the page's touches and mouse presses to the gesture recogniser, and carries out its verdict.
//
// A tap becomes a `click`, in place of the browser's own. So every control listens only for clicks,
// which keys and screen readers also make. Touch events are used, not pointer events, because they
// go on to the end of a press that the browser takes for a scroll.

import { setState } from "../state/actions.js";
import { recognise, seemsUnsteady } from "./gestures.js";

const CONTROLS = "button, label:not(.field), summary";

/**
 * @typedef {object} Dragging What the table does with a card that is dragged.
 * @property {(card: HTMLElement, by: {x: number, y: number}, over: HTMLElement | null) => void} follow
 * @property {(card: HTMLElement, onto: HTMLElement | null) => void} drop
 * @property {() => void} letGo
 */

/** @type {(element: EventTarget | null) => HTMLElement | null} */
const controlOf = (element) => (element instanceof Element ? element.closest(CONTROLS) : null);

/** @param {HTMLElement} control */
const placeOf = (control) => {
  const { x, y } = control.getBoundingClientRect();
  return [x, y].map(Math.round).join();
};

/** Where each control lies that can be pressed now. */
function pressable() {
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const controls = /** @type {HTMLElement[]} */ ([...layer.querySelectorAll(CONTROLS)]);
  const free = controls.filter(
    (control) =>
      !control.matches(".covered, :disabled") && getComputedStyle(control).visibility === "visible",
  );
  return new Map(free.map((control) => [control, placeOf(control)]));
}

/**
 * @param {Store} store
 * @param {Dragging} dragging
 */
export function listenToTouches(store, dragging) {
  /** @type {import("./gestures.js").Recogniser<HTMLElement>} */
  let state = {};
  let atLastTap = pressable();
  let justLifted = false;
  let unsteady = false;

  /**
   * @param {import("./gestures.js").Input<HTMLElement>} input
   * @returns {boolean} Whether it ended a press on a control, so that no click of the browser's may.
   */
  function handle(input) {
    const onControl = Boolean(state.press?.target);
    if (input.type === "down") unsteady = seemsUnsteady(state, input);
    const [next, gesture] = recognise(state, input, Boolean(store.state.settings.steady_taps));
    state = next;
    if (!gesture) return false;
    if (gesture.type === "drag") {
      dragging.follow(gesture.control, gesture.by, gesture.over);
      return false;
    }
    if (gesture.type === "tap" || gesture.type === "drop") atLastTap = pressable();
    if (gesture.type === "drop") dragging.drop(gesture.control, gesture.onto);
    dragging.letGo();
    if (gesture.type === "tap") gesture.control.click();
    // After the click, whose message would replace any that this leads to.
    if (gesture.type === "bounce" || (gesture.type === "tap" && unsteady))
      setState(store, { bouncedAt: input.at });
    return onControl;
  }

  /** @type {(event: Event, point: Touch | MouseEvent, byTouch: boolean) => boolean} */
  function down(event, { clientX: x, clientY: y }, byTouch) {
    const control = controlOf(event.target);
    const target = control && {
      control,
      draggable: control.matches("[data-card]:not(.covered)"),
      fresh: atLastTap.get(control) !== placeOf(control),
      fleeting: !control.matches("[data-card]"),
      toggles: control.matches("#hint, #view, #back, #new-game"),
    };
    const canScroll = byTouch && document.documentElement.scrollHeight > innerHeight;
    // A mouse counts its own double clicks. Not every touch screen does.
    const deliberate =
      event instanceof MouseEvent && event.detail === 1 && !matchMedia("(pointer: coarse)").matches;
    return handle({ type: "down", at: event.timeStamp, x, y, target, canScroll, deliberate });
  }

  /** @type {(type: "move" | "up", event: Event, point: Touch | MouseEvent) => boolean} */
  const follow = (type, event, { clientX: x, clientY: y }) =>
    Boolean(state.press) &&
    handle({ type, at: event.timeStamp, x, y, over: controlOf(document.elementFromPoint(x, y)) });

  /** @param {Event} event */
  const cancel = (event) => handle({ type: "cancel", at: event.timeStamp });
  /** @param {Event} event */
  const scrolled = (event) => handle({ type: "scrolled", at: event.timeStamp });

  addEventListener("touchstart", (event) =>
    // A second finger is a pinch.
    event.touches.length > 1 ? cancel(event) : down(event, event.touches[0], true),
  );
  addEventListener("touchmove", (event) => follow("move", event, event.touches[0]));
  addEventListener("touchend", (event) => {
    if (follow("up", event, event.changedTouches[0]) && event.cancelable) event.preventDefault();
  });
  addEventListener("touchcancel", cancel);
  addEventListener("blur", cancel);
  addEventListener("scroll", scrolled, { capture: true });
  visualViewport?.addEventListener("scroll", scrolled);

  addEventListener("mousedown", (event) => {
    // On a Mac, a press with Ctrl opens a menu.
    if (event.button === 0 && !event.ctrlKey) down(event, event, false);
  });
  addEventListener("mousemove", (event) => follow("move", event, event));
  addEventListener("mouseup", (event) => {
    justLifted = follow("up", event, event);
    // The browser's own click, if it makes one, comes before any timer.
    setTimeout(() => {
      justLifted = false;
    });
  });
  addEventListener(
    "click",
    (event) => {
      // Block only the browser's own click after a mouseup. Keys and screen readers click too.
      if (!justLifted || !event.isTrusted || event.detail === 0) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    },
    { capture: true },
  );
}
