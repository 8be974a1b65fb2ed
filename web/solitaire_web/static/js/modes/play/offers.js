// Offers Steady taps to a player whose taps keep bouncing. A browser makes the offer only once.

import { showMessage } from "../../state/actions.js";
import { suggestionsOf } from "../../state/display.js";
import { changeSettings } from "../../state/game-actions.js";
import { t } from "../../words/translate.js";

const OFTEN = { times: 3, withinMs: 5 * 60_000 };

/**
 * The offer must not push aside advice, an ending or another offer.
 * @param {App} app
 */
function isQuietMoment({ state, browser }) {
  const { hinted, nudged } = state.overlay;
  const offering = suggestionsOf(state).some((suggestion) => suggestion !== "waste");
  return !(hinted || nudged || offering || browser.dialogIsOpen());
}

/** @param {App} app */
export function offerSteadyTaps(app) {
  /** @type {number[]} */
  let times = [];
  app.watch(({ bouncedAt, settings }, before) => {
    if (bouncedAt === before.bouncedAt || settings.steady_taps) return;
    times = [...times.filter((at) => bouncedAt - at < OFTEN.withinMs), bouncedAt];
    if (times.length < OFTEN.times || app.storage.get("steady-offered")) return;
    if (!isQuietMoment(app)) return;
    app.storage.set("steady-offered", true);
    showMessage(app, t("settings.steady_taps.offer"), { suggestions: ["steady-taps"] });
  });
}

/** @param {App} app */
export function acceptSteadyTaps(app) {
  changeSettings(app, { steady_taps: true });
  showMessage(app, t("settings.steady_taps.on"));
}
