// Changing between the whole table and the close-up.

import { setState, showNotice } from "../state/actions.js";
import { displayOf } from "../state/display.js";
import { changeSettings } from "../state/game-actions.js";
import { t } from "../words/translate.js";

/**
 * @param {App} app
 * @param {import("../board/screen.js").View} view
 */
export function changeView(app, view) {
  if (view === "larger") setLargerCards(app, true);
  else setState(app, { overview: view === "whole" });
}

/**
 * @param {App} app
 * @param {boolean} larger_cards
 */
export function setLargerCards(app, larger_cards) {
  setState(app, { overview: false });
  changeSettings(app, { larger_cards });
  // Words that explain marks on the table stay.
  if (displayOf(app)?.marks.size) return;
  showNotice(app, t(larger_cards ? "view.larger.on" : "view.larger.off"));
}
