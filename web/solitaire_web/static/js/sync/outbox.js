// The outbox: everything in storage that the server has yet to hear, and the sending of it.
//
// Any tab may send it, even at the same time as another. Nothing is removed until it is confirmed.

import { request } from "../api/client.js";
import { ApiError, describeError, hasCode, isUnauthorized, NetworkError } from "../api/errors.js";
import { postSyncNotice } from "../state/actions.js";
import { reloadFromStorage } from "../state/game-actions.js";
import { gamesWithUnsentRecord } from "../storage/game-records.js";
import { gamesToRecheck, gamesWithUnsent, savedGame, sendAgain } from "../storage/games.js";
import { knownStars } from "../storage/journey.js";
import { isForeign } from "../storage/owner.js";
import { settingsRequest, settleChoices, unsentChoices } from "../storage/settings.js";
import { readPlayer } from "./player.js";
import { refreshGame } from "./refresh-game.js";
import { createGame, sendRecord, sendSteps } from "./send-steps.js";

/**
 * Sends everything that the server will take. It throws at the first network error.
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
    ...storage.ids("unsent:").map((id) => ({ id, send: () => adoptOldSteps(app, id) })),
    ...gamesWithUnsent(storage).map((game) => ({ id: game.id, send: () => sendSteps(app, game) })),
    // After the steps, which decide whether a win is in the game or in a copy of it.
    ...gamesWithUnsentRecord(storage).map((id) => ({ id, send: () => sendRecord(app, id) })),
    ...gamesToRecheck(storage).map((id) => ({ id, send: () => recheck(app, id) })),
    ...(storage.get("unsent-stars") ? [{ id: "stars", send: () => sendStars(app) }] : []),
    ...(opened ? [{ id: opened.id, send: () => sendOpened(app, opened) }] : []),
    ...storage.keys("answer:").map((key) => ({ id: key, send: () => sendAnswer(app, key) })),
  ];
}

/** @param {App} app */
async function drain(app) {
  // What the server turns down stays in the outbox for later, and does not hold up the rest.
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
      postSyncNotice(app, { kind: "refused", id: job.id, detail: describeError(error) });
    }
    reloadFromStorage(app);
  }
}

/**
 * Hardly any browser holds these, so their code is fetched only when it is needed.
 * @param {App} app
 * @param {string} id
 */
async function adoptOldSteps(app, id) {
  const module = await import("./old-steps.js").catch(() => null);
  if (!module) throw new NetworkError("offline");
  await module.adoptOldSteps(app, id);
}

/**
 * @param {App} app
 * @param {import("../storage/settings.js").Choices} choices
 */
async function sendSettings(app, choices) {
  const epoch = app.storage.get("player")?.epoch;
  try {
    await request(app, "PATCH /me/settings", { body: settingsRequest(app.storage, choices) });
  } catch (error) {
    if (!(error instanceof ApiError) || error.problem.status !== 422) throw error;
    // A choice that only a later release knows is dropped, and must not hold up the others.
    const each = Object.entries(choices).map(([name, value]) => ({ [name]: value }));
    if (each.length > 1) for (const choice of each) await sendSettings(app, choice);
  }
  // This saves when each choice was made, which we need to send it again after a restore.
  const me = await readPlayer(app);
  if (me.epoch === epoch) settleChoices(app.storage, choices);
}

/** @param {App} app */
async function sendStars(app) {
  await request(app, "POST /me/stars", { body: { stars: knownStars(app.storage) } });
  app.storage.remove("unsent-stars");
}

/**
 * @param {App} app
 * @param {`answer:${string}`} key
 */
async function sendAnswer(app, key) {
  const [id, body] = [key.slice("answer:".length), app.storage.get(key)];
  try {
    if (body) await request(app, "POST /me/practice/{id}/answers", { id, body });
  } catch (error) {
    // The puzzle has gone or changed since it was fetched, so no later try could do better.
    const status = error instanceof ApiError && error.problem.status;
    if (![404, 409, 422].includes(status || 0)) throw error;
  }
  app.storage.remove(key);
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
    else await request(app, "POST /games/{id}/open", { id: game.id });
  } catch (error) {
    if (hasCode(error, "id_taken")) return sendAgain(app.storage, game);
    // The long poll finds out what has become of a game that the server lacks.
    if (!hasCode(error, "unknown_game")) throw error;
  }
  if (app.storage.get("opened") === game.id) app.storage.remove("opened");
  app.connection.delivered += 1;
}
