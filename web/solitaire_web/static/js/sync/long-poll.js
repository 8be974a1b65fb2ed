// Keeps up with the player's other screens. A visible tab holds one request open, which the server
// answers when something changes, or after a while. A hidden tab asks nothing.

import { keptGame, unsent } from "../storage/games.js";
import { reread } from "../state/store.js";
import { catchUp } from "./refresh-game.js";
import { explain } from "../api/errors.js";
import { flush, isEmpty } from "./outbox.js";
import { takePlayer } from "./player.js";
import { request } from "../api/client.js";
import { openSession } from "./session.js";

// Under the minute after which proxies hang up, and at most two requests in any minute.
const WAIT_SECONDS = 40;
const RETRIES_MS = [1000, 2000, 4000, 8000, 15_000, 31_000];
const DAY_MS = 24 * 3600 * 1000;

/** @param {App} app */
export function startWatching(app) {
  let round = new AbortController();
  const restart = () => {
    round.abort();
    round = new AbortController();
    void watch(app, round.signal);
  };
  app.watch((state, before) => {
    const begun = Boolean(state.me) !== Boolean(before.me);
    const changed = state.standing !== before.standing || state.printable !== before.printable;
    if (begun || changed || state.game?.id !== before.game?.id) restart();
  });
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, restart);
  document.addEventListener("visibilitychange", restart);
  // Wifi can come back with no event to say so, and a player who is here should not wait for it.
  for (const event of ["click", "focus"]) {
    addEventListener(event, () => app.state.trouble === "offline" && restart());
  }
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
async function watch(app, signal) {
  const { game, me, standing, printable } = app.state;
  if (!game || !me || standing !== "known" || printable || document.hidden) return;
  let seen = "";
  let failures = 0;
  while (!signal.aborted) {
    try {
      if (Date.now() - app.wire.sessionAt > DAY_MS) await openSession(app);
      const { delivered } = app.wire;
      const waiting = seen && `&seen=${seen}&wait=${WAIT_SECONDS}`;
      const options = { signal, heldMs: seen ? WAIT_SECONDS * 1000 : 0 };
      const now = await request(app, "GET", `me?game=${game.id}${waiting}`, undefined, options);
      seen = "";
      if (delivered !== app.wire.delivered) continue;
      if (await takeIn(app, now, game)) seen = now.mark;
      failures = 0;
    } catch (error) {
      explain(error);
      seen = "";
      failures += 1;
      await pause(app, RETRIES_MS[Math.min(failures, RETRIES_MS.length) - 1]);
    }
  }
}

/**
 * Ends early once some other request has got through.
 * @param {App} app
 * @param {number} ms
 */
async function pause(app, ms) {
  const cutOff = app.state.trouble;
  for (let waited = 0; waited < ms && (app.state.trouble || !cutOff); waited += 500) {
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
}

/**
 * @param {App} app
 * @param {Schemas["Me"]} me
 * @param {ShownGame} game
 * @returns {Promise<boolean>} False if the answer was out of date, so that it must be asked again.
 */
export async function takeIn(app, me, game) {
  const { shelf } = app;
  await takePlayer(app, me);
  // The server still knows this browser, so a request to leave that seemed to fail did fail.
  app.set({ me, leaving: null });
  reread(app);
  const kept = () => keptGame(shelf, game.id) ?? { ...game, revision: -1 };
  const told = () => !shelf.get("opened") && unsent(shelf, kept()).length === 0;
  if (isEmpty(app) && me.revision !== kept().revision) await catchUp(app, kept());
  // The server has yet to hear what this browser did, so its view of the player is old.
  if (!isEmpty(app)) {
    await flush(app);
    if (isEmpty(app)) return false;
    // It refuses something for now, which need not keep this game behind.
    if (told() && me.revision !== kept().revision) await catchUp(app, kept());
  }
  // A game that was deleted has its own news, which leads to the next.
  if (app.state.game?.id !== game.id || me.revision === null || !told()) return true;
  // Two screens that went different ways each stay with their own line.
  const here = [game.id, kept().last_fork, kept().copy_of].includes(me.current_game_id);
  app.set({ elsewhere: here ? null : me.current_game_id });
  return true;
}
