// Empties the outbox whenever this tab or another fills it, and then stocks up for play offline.

import { reread } from "../model/store.js";
import { explain } from "./failures.js";
import { stockUp } from "./games.js";
import { flush, isEmpty } from "./outbox.js";
import { OWNER } from "./session.js";

const RETRIES_MS = [1000, 1000, 2000, 2000, 3000, 5000];
const AFTER_A_REFUSAL_MS = 60_000;
// The tab that was tapped sends its own steps. Another steps in if they are still there by then.
const FOR_ANOTHER_TAB_MS = 1500;

/** @param {App} app */
export function startSending(app) {
  let failures = 0;
  let timer = 0;
  let stocking = false;

  /** @param {number} ms */
  function sendIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(send, ms);
  }

  async function send() {
    if (app.state.standing !== "known" || !app.state.me) return;
    try {
      await flush(app);
    } catch (error) {
      explain(error);
      failures += 1;
      return sendIn(RETRIES_MS[Math.min(failures, RETRIES_MS.length) - 1]);
    }
    failures = 0;
    if (!isEmpty(app)) return sendIn(AFTER_A_REFUSAL_MS);
    if (stocking || document.hidden || app.state.trouble) return;
    stocking = true;
    const { game, settings } = app.state;
    await stockUp(app).catch(explain);
    stocking = false;
    // What was opened or chosen meanwhile needs its own win, and its own deals.
    if (app.state.game !== game || app.state.settings !== settings) sendIn(0);
  }

  app.watch((state, before) => {
    const changed = state.game !== before.game || state.settings !== before.settings;
    const back = state.me && (!before.me || (before.trouble && !state.trouble));
    if (changed || back || state.standing !== before.standing) sendIn(0);
  });
  addEventListener("storage", ({ key }) => {
    // What is on show here belongs to the player whose browser this was.
    if (key?.endsWith(`${location.pathname}:${OWNER}`)) return location.reload();
    const before = app.state.game;
    reread(app);
    const { game } = app.state;
    if (game && game !== before) app.set({ news: { kind: "caught-up", id: game.id } });
    sendIn(FOR_ANOTHER_TAB_MS);
  });
  addEventListener("online", send);
  document.addEventListener("visibilitychange", send);
}
