// Settings that play offers at the moment when they would help. A browser makes each offer once.

import { hasPile } from "../../game/rules.js";
import { showMessage, showNotice } from "../../state/actions.js";
import { messageOf } from "../../state/display.js";
import { changeSettings } from "../../state/game-actions.js";
import { recordOf } from "../../storage/game-records.js";
import { heldGame } from "../../storage/games.js";
import { t } from "../../words/translate.js";

const OFTEN = { times: 3, withinMs: 5 * 60_000 };
const WINS_BEFORE_QUICK_PLAY = 3;

/**
 * An offer waits for another time, rather than push aside advice, an ending or another offer.
 * @type {(app: App, once: "steady-offered" | "quick-offered", words: MessageKey, button: Suggestion) => void}
 */
function offer(app, once, words, button) {
  const { mode, pages, settings } = app.state;
  if (settings.simple) return;
  if (app.storage.get(once) || mode.kind !== "play" || mode.selection.hint || pages.length) return;
  if (messageOf(app).suggestions.some((each) => !["waste", "idea", "learn"].includes(each))) return;
  app.storage.set(once, true);
  showMessage(app, t(words), { suggestions: [button] });
}

/** @param {App} app */
export function offerSteadyTaps(app) {
  /** @type {number[]} */
  let times = [];
  app.watch(({ bouncedAt, settings }, before) => {
    if (bouncedAt === before.bouncedAt || settings.steady_taps) return;
    times = [...times.filter((at) => bouncedAt - at < OFTEN.withinMs), bouncedAt];
    if (times.length < OFTEN.times) return;
    offer(app, "steady-offered", "settings.steady_taps.offer", "steady-taps");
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
  app.watch(({ game, settings }, before) => {
    if (!game || game.id === before.game?.id || game.line.length > 0 || game.journey) return;
    if (settings.one_tap_pairs || settings.deal_to_match || !hasPile(game.rules)) return;
    if (storage.ids("record:").filter(isWin).length < WINS_BEFORE_QUICK_PLAY) return;
    // The greeting comes first, and a page that dealt the game closes.
    setTimeout(() => offer(app, "quick-offered", "settings.quick.offer", "quick-play"));
  });
}

/**
 * At a first loss, to tell of the next one at once. The Journey's lost tables have buttons enough.
 * @param {App} app
 */
export function offerWarning(app) {
  /** @type {string | null} The offer stands for as long as that game is shown to be lost. */
  let offeredOn = null;

  function add() {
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

  app.watch(({ message }, before) => message !== before.message && add());
  add();
}

/** @type {(offer: Suggestion, change: Partial<Preferences>, done: MessageKey) => (app: App) => void} */
export const accepting = (offer, change, done) => (app) => {
  const suggestions = app.state.message.suggestions.filter((each) => each !== offer);
  changeSettings(app, change);
  showMessage(app, null, { suggestions });
  showNotice(app, t(done));
};
