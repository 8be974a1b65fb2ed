// Changing between the whole table and the close-up.

import { changeSettings } from "../state/store.js";
import { t } from "../words/translate.js";
import { showMessage } from "./messages.js";

/**
 * @param {App} app
 * @param {import("../board/screen.js").View} view
 */
export function changeView(app, view) {
  if (view === "larger") setLargerCards(app, true);
  else app.set({ overview: view === "whole" });
}

/**
 * @param {App} app
 * @param {boolean} larger_cards
 */
export function setLargerCards(app, larger_cards) {
  app.set({ overview: false });
  changeSettings(app, { larger_cards });
  // Words that explain marks on the table stay.
  const { lesson, preview } = app.state.overlay;
  if (!lesson && !preview) showMessage(app, t(larger_cards ? "view.larger.on" : "view.larger.off"));
}
