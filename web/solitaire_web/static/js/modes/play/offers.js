// Settings that play offers at the moment when they would help. A browser makes each offer once.

import { hasPile } from "../../game/rules.js";
import { showMessage } from "../../state/actions.js";
import { messageOf } from "../../state/display.js";
import { changeSettings } from "../../state/game-actions.js";
import { recordOf } from "../../storage/game-records.js";
import { heldGame } from "../../storage/games.js";
import { t } from "../../words/translate.js";

const OFTEN = { times: 3, withinMs: 5 * 60_000 };
const WINS_BEFORE_QUICK_PLAY = 3;

/**
 * An offer must not push aside advice, an ending or another offer.
 * @param {App} app
 */
function isQuietMoment(app) {
  const { mode, pages } = app.state;
  const standing = ["waste", "idea", "learn"];
  const offering = messageOf(app).suggestions.some((each) => !standing.includes(each));
  return mode.kind === "play" && !mode.selection.hint && pages.length === 0 && !offering;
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

/**
 * In place of the greeting of a new game that has a pile.
 * @param {App} app
 */
export function offerQuickPlay(app) {
  const { storage } = app;
  const isWin = (/** @type {string} */ id) =>
    recordOf(storage, id).win && !heldGame(storage, id)?.journey;
  app.watch(async ({ game, settings }, before) => {
    if (!game || game.id === before.game?.id || game.line.length > 0 || game.journey) return;
    if (settings.one_tap_pairs || settings.deal_to_match || storage.get("quick-offered")) return;
    if (
      !hasPile(game.rules) ||
      storage.ids("record:").filter(isWin).length < WINS_BEFORE_QUICK_PLAY
    )
      return;
    // The greeting comes first, and a page that dealt the game closes.
    await new Promise((resolve) => setTimeout(resolve));
    if (app.state.game !== game || !isQuietMoment(app)) return;
    storage.set("quick-offered", true);
    showMessage(app, t("settings.quick.offer"), { suggestions: ["quick-play"] });
  });
}

/**
 * At a first loss, to tell of the next one at once. The Journey's lost tables have buttons enough.
 * @param {App} app
 */
export function offerWarning(app) {
  /** @type {string | null} The offer stands for as long as that game is shown to be lost. */
  let offeredOn = null;

  function offer() {
    const { game, message, settings } = app.state;
    const shown = messageOf(app).suggestions;
    // The way back is suggested only where a move is proved to have lost the game.
    if (settings.warn_on_loss || !shown.includes("go-back") || shown.includes("warn-me")) return;
    if (!game || game.journey || (game.id !== offeredOn && app.storage.get("warning-offered")))
      return;
    app.storage.set("warning-offered", true);
    offeredOn = game.id;
    showMessage(app, message.words, { ...message, suggestions: [...shown, "warn-me"] });
  }

  app.watch(({ message }, before) => message !== before.message && offer());
  offer();
}

/** @type {(offer: Suggestion, change: Partial<Preferences>, done: MessageKey) => (app: App) => void} */
export const accepting = (offer, change, done) => (app) => {
  const suggestions = app.state.message.suggestions.filter((each) => each !== offer);
  changeSettings(app, change);
  showMessage(app, t(done), { suggestions });
};
