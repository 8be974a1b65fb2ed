// The keys. Enter and Space need nothing here, because every card is a button.

import { dialogIsOpen } from "../board/dom.js";
import { moveFocus } from "../board/focus.js";
import { settings } from "../model/settings.js";
import { hint } from "./coach.js";
import { putBack, readAvailable, redo, tapPile, undo } from "./taps.js";

/** @type {Record<string, {does: string, act: () => unknown}>} */
export const SHORTCUTS = {
  D: { does: "Deal a card", act: tapPile },
  H: { does: "Hint", act: hint },
  U: { does: "Undo", act: undo },
  R: { does: "Redo", act: redo },
  A: { does: "Read out all the available cards", act: readAvailable },
};

/** @param {KeyboardEvent} event */
function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  const letter = key.toUpperCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return { Z: shiftKey ? redo : undo, Y: redo }[letter];
  if (key === "Escape") return putBack;
  if (key.startsWith("Arrow")) return () => moveFocus(key, shiftKey);
  return settings.shortcuts === false ? undefined : SHORTCUTS[letter]?.act;
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (dialogIsOpen() || document.activeElement?.id === "message") return;
    const act = actionFor(event);
    // A key that is held a moment too long must not play twice.
    const held = event.repeat && !event.key.startsWith("Arrow");
    if (act || (held && event.key === "Enter")) event.preventDefault();
    if (!held) act?.();
  });
}
