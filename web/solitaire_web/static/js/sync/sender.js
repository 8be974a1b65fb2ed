// Empties the outbox whenever this tab or another fills it, and then stocks up for play offline.

import { describeError } from "../api/errors.js";
import { reloadFromStorage } from "../state/store.js";
import { OWNER } from "../storage/owner.js";
import { prefetch } from "./games.js";
import { flush, isOutboxEmpty } from "./outbox.js";

const RETRIES_MS = [1000, 1000, 2000, 2000, 3000, 5000];
// Most refusals are of a server that is busy for a moment.
const AFTER_A_REFUSAL_MS = [2000, 5000, 15_000, 60_000];
// The tab that was tapped sends its own steps. Another steps in if they are still there by then.
const FOR_ANOTHER_TAB_MS = 1500;

/** @param {App} app */
export function startSending(app) {
  let failures = 0;
  let refusals = 0;
  let timer = 0;
  let prefetching = false;

  /** @param {number} ms */
  function sendIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(send, ms);
  }

  async function send() {
    if (app.state.sessionStatus !== "known" || !app.state.me) return;
    try {
      await flush(app);
    } catch (error) {
      describeError(error);
      failures += 1;
      return sendIn(RETRIES_MS[Math.min(failures, RETRIES_MS.length) - 1]);
    }
    failures = 0;
    refusals = isOutboxEmpty(app) ? 0 : Math.min(refusals + 1, AFTER_A_REFUSAL_MS.length);
    if (refusals) return sendIn(AFTER_A_REFUSAL_MS[refusals - 1]);
    if (prefetching || document.hidden || app.state.connectionProblem) return;
    prefetching = true;
    const { game, settings } = app.state;
    await prefetch(app).catch(describeError);
    prefetching = false;
    // What was opened or chosen meanwhile needs its own win, and its own deals.
    if (app.state.game !== game || app.state.settings !== settings) sendIn(0);
  }

  app.watch((state, before) => {
    const changed = state.game !== before.game || state.settings !== before.settings;
    const back = state.me && (!before.me || (before.connectionProblem && !state.connectionProblem));
    const helped = state.overlay !== before.overlay && !state.overlay.picked && !isOutboxEmpty(app);
    if (changed || back || helped || state.sessionStatus !== before.sessionStatus) sendIn(0);
  });
  addEventListener("storage", ({ key }) => {
    // What is on show here belongs to the player whose browser this was.
    if (key?.endsWith(`${location.pathname}:${OWNER}`)) return location.reload();
    const before = app.state.game;
    reloadFromStorage(app);
    const { game } = app.state;
    if (game && game !== before) app.set({ syncNotice: { kind: "caught-up", id: game.id } });
    sendIn(FOR_ANOTHER_TAB_MS);
  });
  addEventListener("online", send);
  document.addEventListener("visibilitychange", send);
}
