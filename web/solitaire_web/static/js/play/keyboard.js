// The keys. Enter and Space need nothing here, because every card is a button.

import { byId, dialogIsOpen } from "../board/dom.js";
import { moveFocus } from "../board/focus.js";
import { hasPile } from "../game/rules.js";
import { putBack, readAvailable, redo, tapPile, undo } from "../modes/picking.js";
import { hintForTable } from "../modes/show/show.js";
import { setUsingKeyboard, showMessage } from "../state/actions.js";
import { sentences, t } from "../words/translate.js";

/** @type {Record<string, (app: App) => unknown>} */
const SHORTCUTS = { D: tapPile, H: hintForTable, U: undo, R: redo, A: readAvailable };

/**
 * @param {KeyboardEvent} event
 * @param {Partial<Preferences>} settings
 * @param {(app: App) => unknown} lookThroughWaste
 */
function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }, settings, lookThroughWaste) {
  const letter = key.toUpperCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return { Z: shiftKey ? redo : undo, Y: redo }[letter];
  if (key === "Escape") return putBack;
  if (key.startsWith("Arrow")) return () => moveFocus(key, shiftKey);
  if (settings.shortcuts === false) return undefined;
  return letter === "W" && settings.look_through_waste ? lookThroughWaste : SHORTCUTS[letter];
}

/**
 * @param {App} app
 * @param {(app: App) => unknown} lookThroughWaste It opens a dialog, which this folder can't.
 */
export function listenToKeys(app, lookThroughWaste) {
  let keysTold = false;
  addEventListener("pointerdown", () => app.state.usingKeyboard && setUsingKeyboard(app, false));
  byId("table").addEventListener("focusin", () => {
    const { usingKeyboard, overlay, game, settings } = app.state;
    if (keysTold || !usingKeyboard || !game || overlay.picked || overlay.hinted || overlay.preview)
      return;
    keysTold = true;
    const letters =
      settings.shortcuts !== false && t(hasPile(game.rules) ? "keys.pile" : "keys.letters");
    showMessage(app, sentences(t("keys.moving"), letters));
  });
  addEventListener("keydown", (event) => {
    if (!app.state.usingKeyboard) setUsingKeyboard(app, true);
    if (dialogIsOpen()) return;
    const act = actionFor(event, app.state.settings, lookThroughWaste);
    // A key that is held a moment too long must not play twice.
    const held = event.repeat && !event.key.startsWith("Arrow");
    if (act || (held && event.key === "Enter")) event.preventDefault();
    if (!held) act?.(app);
  });
}
