// The Menu button. Under Simple it takes a second tap, in another place, and a move withdraws that.

import { ending } from "../../play/outcome.js";
import { showMessage } from "../../state/actions.js";
import { messageOf } from "../../state/display.js";
import { openPage, setMode } from "../../state/navigation.js";
import { t } from "../../words/translate.js";

/** @param {App} app */
const otherSuggestions = (app) => messageOf(app).suggestions.filter((it) => it !== "open-menu");

/** @param {App} app */
export function pressMenu(app) {
  const { mode, settings } = app.state;
  if (!settings.simple || mode.kind !== "play") return openPage(app, "menu");
  setMode(app, { ...mode, selection: {} });
  showMessage(app, t("simple.menu"), { suggestions: [...otherSuggestions(app), "open-menu"] });
}

/** @param {App} app */
export function confirmMenu(app) {
  const { game } = app.state;
  showMessage(app, game && ending(game), { suggestions: otherSuggestions(app), interim: true });
  openPage(app, "menu");
}
