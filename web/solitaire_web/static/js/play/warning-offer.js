// Offers, at a first loss, to tell of the next one at once. A browser makes the offer only once.

import { showMessage } from "../state/actions.js";
import { suggestionsOf } from "../state/display.js";
import { changeSettings } from "../state/game-actions.js";
import { t } from "../words/translate.js";

/** @param {App} app */
export function offerWarning(app) {
  /** @type {string | null} The offer stands for as long as that game is shown to be lost. */
  let offeredOn = null;

  function offer() {
    const { game, message, settings } = app.state;
    const shown = suggestionsOf(app.state);
    // The way back is suggested only where a move is proved to have lost the game.
    if (settings.warn_on_loss || !shown.includes("go-back") || shown.includes("warn-me")) return;
    if (!game || (game.id !== offeredOn && app.storage.get("warning-offered"))) return;
    app.storage.set("warning-offered", true);
    offeredOn = game.id;
    showMessage(app, message.words, { ...message, suggestions: [...shown, "warn-me"] });
  }

  app.watch(({ message }, before) => message !== before.message && offer());
  offer();
}

/** @param {App} app */
export function acceptWarning(app) {
  const suggestions = app.state.message.suggestions.filter((each) => each !== "warn-me");
  changeSettings(app, { warn_on_loss: true });
  showMessage(app, t("settings.warn_on_loss.on"), { suggestions });
}
