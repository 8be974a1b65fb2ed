// The Menu button. Under Simple it takes a second tap, in another place, and a move withdraws that.

import { showMessage, showNotice } from "../../state/actions.js";
import { messageOf } from "../../state/display.js";
import { openPage, setMode } from "../../state/navigation.js";
import { t } from "../../words/translate.js";

/** @param {App} app */
const otherSuggestions = (app) => messageOf(app).suggestions.filter((it) => it !== "open-menu");

/** @param {App} app */
export function pressMenu(app) {
  const { mode, message, settings } = app.state;
  if (!settings.simple || mode.kind !== "play") return openPage(app, "menu");
  setMode(app, { ...mode, selection: {} });
  showMessage(app, message.words, { suggestions: [...otherSuggestions(app), "open-menu"] });
  showNotice(app, t("simple.menu"));
}

/** @param {App} app */
export function confirmMenu(app) {
  showMessage(app, app.state.message.words, { suggestions: otherSuggestions(app), interim: true });
  openPage(app, "menu");
}
