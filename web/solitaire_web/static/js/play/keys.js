// The keys. Enter and Space need nothing here, because every card is a button.

import { dialogIsOpen } from "../board/dom.js";
import { moveFocus } from "../board/focus.js";
import { hint } from "./coach.js";
import { putBack, readAvailable, redo, tapPile, undo } from "./taps.js";

/** @type {Record<string, (app: App) => unknown>} */
const SHORTCUTS = { D: tapPile, H: hint, U: undo, R: redo, A: readAvailable };

/**
 * @param {KeyboardEvent} event
 * @param {Partial<Preferences>} settings
 */
function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }, settings) {
  const letter = key.toUpperCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return { Z: shiftKey ? redo : undo, Y: redo }[letter];
  if (key === "Escape") return putBack;
  if (key.startsWith("Arrow")) return () => moveFocus(key, shiftKey);
  return settings.shortcuts === false ? undefined : SHORTCUTS[letter];
}

/** @param {App} app */
export function listenToKeys(app) {
  addEventListener("keydown", (event) => {
    if (dialogIsOpen() || document.activeElement?.id === "message") return;
    const act = actionFor(event, app.state.settings);
    // A key that is held a moment too long must not play twice.
    const held = event.repeat && !event.key.startsWith("Arrow");
    if (act || (held && event.key === "Enter")) event.preventDefault();
    if (!held) act?.(app);
  });
}
