// Changing between the whole table and the close-up.

import { setOverview, showMessage } from "../state/actions.js";
import { changeSettings } from "../state/game-actions.js";
import { t } from "../words/translate.js";

/**
 * @param {App} app
 * @param {import("../board/screen.js").View} view
 */
export function changeView(app, view) {
  if (view === "larger") setLargerCards(app, true);
  else setOverview(app, view === "whole");
}

/**
 * @param {App} app
 * @param {boolean} larger_cards
 */
export function setLargerCards(app, larger_cards) {
  setOverview(app, false);
  changeSettings(app, { larger_cards });
  // Words that explain marks on the table stay.
  const { lesson, preview } = app.state.overlay;
  if (lesson || preview) return;
  const { suggestions } = app.state.message;
  showMessage(app, t(larger_cards ? "view.larger.on" : "view.larger.off"), { suggestions });
}
