// Sends what the shelf holds for the server: settings, every game's play, the open game.
// Any tab may do it, also at the same time as another, and nothing leaves the shelf unconfirmed.

import { gamesToRecheck, gamesWithUnsent, keptGame, sendAgain } from "../storage/games.js";
import { isForeign } from "../storage/owner.js";
import { gamesWithUnsentRecord } from "../storage/game-records.js";
import { requestFor, settleChoices, unsentChoices } from "../storage/settings.js";
import { reread } from "../state/store.js";
import { catchUp } from "./refresh-game.js";
import { isTurnedAway, Refused, refusedAs } from "../api/errors.js";
import { adoptOldSteps, oldStepsFor } from "./old-steps.js";
import { readPlayer } from "./player.js";
import { request } from "../api/client.js";
import { createGame, sendRecord, sendSteps } from "./send-steps.js";

/**
 * Resolves once the outbox is empty, and fails as the first unanswered request does.
 * @param {App} app
 */
export function flush(app) {
  app.wire.sending ??= drain(app).finally(() => {
    app.wire.sending = null;
  });
  return app.wire.sending;
}

/** @param {App} app */
export const isEmpty = (app) => jobs(app).length === 0;

/**
 * @param {App} app
 * @returns {{id: string, send: () => Promise<void>}[]}
 */
function jobs(app) {
  const { shelf } = app;
  const settings = unsentChoices(shelf);
  const opened = keptGame(shelf, shelf.get("opened"));
  return [
    ...(Object.keys(settings).length ? [{ id: "", send: () => sendSettings(app, settings) }] : []),
    ...oldStepsFor(shelf).map((id) => ({ id, send: () => adoptOldSteps(app, id) })),
    ...gamesWithUnsent(shelf).map((game) => ({ id: game.id, send: () => sendSteps(app, game) })),
    // After the steps, which decide whether a win is in the game or in a copy of it.
    ...gamesWithUnsentRecord(shelf).map((id) => ({ id, send: () => sendRecord(app, id) })),
    ...gamesToRecheck(shelf).map((id) => ({ id, send: () => recheck(app, id) })),
    ...(opened ? [{ id: opened.id, send: () => sendOpened(app, opened) }] : []),
  ];
}

/** @param {App} app */
async function drain(app) {
  // What the server turns down stays on the shelf for another time, and holds up nothing else.
  const refused = new Set();
  for (;;) {
    if (isForeign(app.shelf)) await readPlayer(app);
    const job = jobs(app).find(({ id }) => !refused.has(id));
    if (!job) return;
    try {
      await job.send();
    } catch (error) {
      if (!(error instanceof Refused) || isTurnedAway(error)) throw error;
      refused.add(job.id);
      app.set({ liveStep: null, news: { kind: "refused", id: job.id, detail: error.message } });
    }
    reread(app);
  }
}

/**
 * @param {App} app
 * @param {import("../storage/settings.js").Choices} choices
 */
async function sendSettings(app, choices) {
  const epoch = app.shelf.get("player")?.epoch;
  await request(app, "PATCH", "me/settings", requestFor(app.shelf, choices));
  // For the times of the choices, by which they can be sent again after a restore.
  const me = await readPlayer(app);
  if (me.epoch === epoch) settleChoices(app.shelf, choices);
}

/**
 * @param {App} app
 * @param {string} id
 */
async function recheck(app, id) {
  const game = keptGame(app.shelf, id);
  if (game) await catchUp(app, game);
  app.shelf.remove(`recheck:${id}`);
}

/**
 * @param {App} app
 * @param {KeptGame} game
 */
async function sendOpened(app, game) {
  try {
    if (game.revision === null) await createGame(app, game);
    else await request(app, "POST", `games/${game.id}/open`);
  } catch (error) {
    if (refusedAs(error, "id_taken")) return sendAgain(app.shelf, game);
    // The watch finds out what has become of a game that the server lacks.
    if (!refusedAs(error, "unknown_game")) throw error;
  }
  if (app.shelf.get("opened") === game.id) app.shelf.remove("opened");
  app.wire.delivered += 1;
}
