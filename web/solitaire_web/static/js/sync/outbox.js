// Sends what the shelf holds for the server: settings, every game's play, the open game.
// Any tab may do it, also at the same time as another, and nothing leaves the shelf unconfirmed.

import { request } from "../api/client.js";
import { ApiError, hasCode, isUnauthorized } from "../api/errors.js";
import { reloadFromStorage } from "../state/store.js";
import { gamesWithUnsentRecord } from "../storage/game-records.js";
import { gamesToRecheck, gamesWithUnsent, savedGame, sendAgain } from "../storage/games.js";
import { isForeign } from "../storage/owner.js";
import { requestFor, settleChoices, unsentChoices } from "../storage/settings.js";
import { adoptOldSteps, oldStepsFor } from "./old-steps.js";
import { readPlayer } from "./player.js";
import { refreshGame } from "./refresh-game.js";
import { createGame, sendRecord, sendSteps } from "./send-steps.js";

/**
 * Resolves once the outbox is empty, and fails as the first unanswered request does.
 * @param {App} app
 */
export function flush(app) {
  app.connection.sending ??= drain(app).finally(() => {
    app.connection.sending = null;
  });
  return app.connection.sending;
}

/** @param {App} app */
export const isOutboxEmpty = (app) => jobs(app).length === 0;

/**
 * @param {App} app
 * @returns {{id: string, send: () => Promise<void>}[]}
 */
function jobs(app) {
  const { storage } = app;
  const settings = unsentChoices(storage);
  const opened = savedGame(storage, storage.get("opened"));
  return [
    ...(Object.keys(settings).length ? [{ id: "", send: () => sendSettings(app, settings) }] : []),
    ...oldStepsFor(storage).map((id) => ({ id, send: () => adoptOldSteps(app, id) })),
    ...gamesWithUnsent(storage).map((game) => ({ id: game.id, send: () => sendSteps(app, game) })),
    // After the steps, which decide whether a win is in the game or in a copy of it.
    ...gamesWithUnsentRecord(storage).map((id) => ({ id, send: () => sendRecord(app, id) })),
    ...gamesToRecheck(storage).map((id) => ({ id, send: () => recheck(app, id) })),
    ...(opened ? [{ id: opened.id, send: () => sendOpened(app, opened) }] : []),
  ];
}

/** @param {App} app */
async function drain(app) {
  // What the server turns down stays on the shelf for another time, and holds up nothing else.
  const refused = new Set();
  for (;;) {
    if (isForeign(app.storage)) await readPlayer(app);
    const job = jobs(app).find(({ id }) => !refused.has(id));
    if (!job) return;
    try {
      await job.send();
    } catch (error) {
      if (!(error instanceof ApiError) || isUnauthorized(error)) throw error;
      refused.add(job.id);
      app.set({
        latestStepId: null,
        syncNotice: { kind: "refused", id: job.id, detail: error.message },
      });
    }
    reloadFromStorage(app);
  }
}

/**
 * @param {App} app
 * @param {import("../storage/settings.js").Choices} choices
 */
async function sendSettings(app, choices) {
  const epoch = app.storage.get("player")?.epoch;
  await request(app, "PATCH", "me/settings", requestFor(app.storage, choices));
  // For the times of the choices, by which they can be sent again after a restore.
  const me = await readPlayer(app);
  if (me.epoch === epoch) settleChoices(app.storage, choices);
}

/**
 * @param {App} app
 * @param {string} id
 */
async function recheck(app, id) {
  const game = savedGame(app.storage, id);
  if (game) await refreshGame(app, game);
  app.storage.remove(`recheck:${id}`);
}

/**
 * @param {App} app
 * @param {SavedGame} game
 */
async function sendOpened(app, game) {
  try {
    if (game.revision === null) await createGame(app, game);
    else await request(app, "POST", `games/${game.id}/open`);
  } catch (error) {
    if (hasCode(error, "id_taken")) return sendAgain(app.storage, game);
    // The watch finds out what has become of a game that the server lacks.
    if (!hasCode(error, "unknown_game")) throw error;
  }
  if (app.storage.get("opened") === game.id) app.storage.remove("opened");
  app.connection.delivered += 1;
}
