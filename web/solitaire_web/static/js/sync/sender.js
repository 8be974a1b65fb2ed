// Decides when to empty the outbox, tries again after a failure, and then prefetches for offline play.

import { nullIfFailed } from "../api/errors.js";
import { postSyncNotice } from "../state/actions.js";
import { reloadFromStorage } from "../state/game-actions.js";
import { gamesWithUnsentRecord } from "../storage/game-records.js";
import { prefetch } from "./games.js";
import { flush, isOutboxEmpty } from "./outbox.js";

const AFTER_A_FAILURE_MS = [1000, 1000, 2000, 2000, 3000, 5000];
// Most refusals come from a server that is busy for a moment.
const AFTER_A_REFUSAL_MS = [2000, 5000, 15_000, 60_000];
// The tab that was tapped sends its own steps. Another sends them if they are still there by then.
const FOR_ANOTHER_TAB_MS = 1500;

/** @type {(delays: number[], tries: number) => number} */
export const backOff = (delays, tries) => delays[Math.min(tries, delays.length) - 1];

/** @param {App} app */
export function sendSoon(app, ms = 0) {
  clearTimeout(app.connection.sender.timer);
  app.connection.sender.timer = setTimeout(() => send(app), ms);
}

/** @param {App} app */
async function send(app) {
  const { sender } = app.connection;
  if (app.state.sessionStatus !== "known" || !app.state.me) return;
  const failed = (await flush(app).catch(nullIfFailed)) === null;
  sender.failures = failed ? sender.failures + 1 : 0;
  if (failed) return sendSoon(app, backOff(AFTER_A_FAILURE_MS, sender.failures));
  if (sender.refusals && isOutboxEmpty(app)) postSyncNotice(app, { kind: "all-sent" });
  sender.refusals = isOutboxEmpty(app) ? 0 : sender.refusals + 1;
  if (sender.refusals) return sendSoon(app, backOff(AFTER_A_REFUSAL_MS, sender.refusals));

  const { game, settings, connectionProblem } = app.state;
  if (!game || sender.prefetching || app.browser.isHidden() || connectionProblem) return;
  sender.prefetching = true;
  await prefetch(app).catch(nullIfFailed);
  sender.prefetching = false;
  // A game or a setting that was chosen meanwhile needs its own win, and its own deals.
  if (app.state.game !== game || app.state.settings !== settings) sendSoon(app);
}

/**
 * A move calls `sendSoon` itself. This covers every other reason to send.
 * @param {App} app
 */
export function startSending(app) {
  app.watch((state, before) => {
    const reconnected = before.connectionProblem && !state.connectionProblem;
    if (
      state.game?.id !== before.game?.id ||
      state.settings !== before.settings ||
      state.syncNotice !== before.syncNotice ||
      state.sessionStatus !== before.sessionStatus ||
      (state.me && (!before.me || reconnected)) ||
      (state.mode !== before.mode && gamesWithUnsentRecord(app.storage).length > 0)
    ) {
      sendSoon(app);
    }
  });
  addEventListener("storage", ({ key }) => {
    // Another tab has made this browser a different player's, so the table on show is not theirs.
    if (key && app.storage.keyOf(key) === "owner") return location.reload();
    const before = app.state.game;
    reloadFromStorage(app);
    const { game } = app.state;
    if (game && game !== before) postSyncNotice(app, { kind: "caught-up", id: game.id });
    sendSoon(app, FOR_ANOTHER_TAB_MS);
  });
  sendSoon(app);
  addEventListener("online", () => sendSoon(app));
  document.addEventListener("visibilitychange", () => sendSoon(app));
}
