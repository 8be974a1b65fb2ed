// Many players drag cards. A drag picks its card up, and dropping it on another card taps that.

const DRAG_PX = 12;

/**
 * @param {HTMLElement} surface
 * @param {(element: Element | null) => TableCard | undefined} cardAt
 * @param {(card: TableCard) => unknown} tap
 */
export function listenForDrags(surface, cardAt, tap) {
  /** @type {{from: Element, x: number, y: number, moved: boolean} | null} */
  let press = null;
  const isHeld = (/** @type {Element} */ part) => Boolean(part.closest("[data-mark='picked']"));

  addEventListener("pointerdown", ({ target, clientX: x, clientY: y, isPrimary, button }) => {
    const from = /** @type {Element} */ (target).closest("[data-card]");
    press = from && isPrimary && button === 0 ? { from, x, y, moved: false } : null;
  });
  addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
    if (!press || press.moved || !buttons) return;
    press.moved = Math.hypot(clientX - press.x, clientY - press.y) > DRAG_PX;
    const card = cardAt(press.from);
    if (press.moved && card && !isHeld(press.from)) tap(card);
  });
  addEventListener("pointerup", ({ clientX, clientY }) => {
    const under = press?.moved && isHeld(press.from) && document.elementFromPoint(clientX, clientY);
    const card = under && !isHeld(under) && cardAt(under);
    if (card) tap(card);
    // The click that may follow comes at once.
    setTimeout(() => {
      if (press?.moved) press = null;
    });
  });
  surface.addEventListener("click", (event) => press?.moved && event.stopImmediatePropagation(), {
    capture: true,
  });
}
