// Keeps up with the player's other screens. A visible tab holds one request open, which the server
// answers when something changes, or after a while. A hidden tab asks nothing.

import { request } from "../api/client.js";
import { nullIfFailed } from "../api/errors.js";
import { setPlayer, setState } from "../state/actions.js";
import { reloadFromStorage } from "../state/game-actions.js";
import { addToRecord } from "../storage/game-records.js";
import { savedGame, unsentSteps } from "../storage/games.js";
import { flush, isOutboxEmpty } from "./outbox.js";
import { savePlayer } from "./player.js";
import { refreshGame } from "./refresh-game.js";
import { backOff } from "./sender.js";
import { openSession } from "./session.js";

// Under the minute after which proxies hang up, and at most two requests in any minute.
const WAIT_SECONDS = 40;
const RETRIES_MS = [1000, 2000, 4000, 8000, 15_000, 31_000];
const DAY_MS = 24 * 3600 * 1000;

/**
 * WebKit waits for the poll before it prints, so there is none while a recovery key is on show.
 * @param {State} state
 */
const mayPrint = ({ pages }) => pages.at(-1)?.address === "key";

/** @param {App} app */
export function startLongPoll(app) {
  let round = new AbortController();
  const restart = () => {
    round.abort();
    round = new AbortController();
    void poll(app, round.signal);
  };
  app.watch((state, before) => {
    const begun = Boolean(state.me) !== Boolean(before.me);
    const changed =
      state.sessionStatus !== before.sessionStatus || mayPrint(state) !== mayPrint(before);
    if (begun || changed || state.game?.id !== before.game?.id) restart();
  });
  restart();
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, restart);
  document.addEventListener("visibilitychange", restart);
  // Wifi can come back with no event to say so, and a player who is here should not wait for it.
  for (const event of ["click", "focus"]) {
    addEventListener(event, () => app.state.connectionProblem === "offline" && restart());
  }
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
async function poll(app, signal) {
  const { game, me, sessionStatus } = app.state;
  if (!game || !me || sessionStatus !== "known" || mayPrint(app.state) || document.hidden) return;
  let seen = "";
  let failures = 0;
  while (!signal.aborted) {
    try {
      if (Date.now() - app.connection.sessionAt > DAY_MS) await openSession(app);
      const { delivered } = app.connection;
      const query = {
        game: game.id,
        ...(seen && { seen, wait: WAIT_SECONDS, own: app.storage.tab }),
      };
      const extraMs = seen ? WAIT_SECONDS * 1000 : 0;
      const now = await request(app, "GET /me", { query, extraMs, signal });
      seen = "";
      if (delivered !== app.connection.delivered) continue;
      if (await applyPoll(app, now, game)) seen = now.mark;
      failures = 0;
    } catch (error) {
      nullIfFailed(error);
      seen = "";
      failures += 1;
      await pause(app, backOff(RETRIES_MS, failures));
    }
  }
}

/**
 * Ends early once some other request has got through.
 * @param {App} app
 * @param {number} ms
 */
async function pause(app, ms) {
  const cutOff = app.state.connectionProblem;
  for (let waited = 0; waited < ms && (app.state.connectionProblem || !cutOff); waited += 500) {
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
}

/**
 * @param {App} app
 * @param {Me} me
 * @param {ShownGame} game
 * @returns {Promise<boolean>} False if the answer was out of date, so that it must be asked again.
 */
export async function applyPoll(app, me, game) {
  const { storage } = app;
  await savePlayer(app, me);
  setPlayer(app, me);
  // A win here must know of help on another screen, which changes no revision.
  if (me.hinted && savedGame(storage, game.id)) addToRecord(storage, game.id, { hinted: true });
  reloadFromStorage(app);
  const saved = () => savedGame(storage, game.id) ?? { ...game, revision: -1 };
  const isAllSent = () => !storage.get("opened") && unsentSteps(storage, saved()).length === 0;
  if (isOutboxEmpty(app) && me.revision !== saved().revision) await refreshGame(app, saved());
  // The server has yet to hear what this browser did, so its view of the player is old.
  if (!isOutboxEmpty(app)) {
    await flush(app);
    if (isOutboxEmpty(app)) return false;
    // The server is refusing something else for now. This game can still be brought up to date.
    if (isAllSent() && me.revision !== saved().revision) await refreshGame(app, saved());
  }
  // If the game was deleted, `refreshGame` has posted a notice, and that opens the next one.
  if (app.state.game?.id !== game.id || me.revision === null || !isAllSent()) return true;
  // After a fork each screen stays with its own line, so the other line is not offered.
  const here = [game.id, saved().last_fork, saved().copy_of].includes(me.current_game_id);
  setState(app, { gameElsewhere: here ? null : me.current_game_id });
  return true;
}
