// Sends what the shelf holds for the server: settings, the steps of every game, the open game.
// Any tab may do it, also at the same time as another, and nothing leaves the shelf unconfirmed.

import { gamesWithUnsent, keptGame } from "../model/kept-games.js";
import { settleSettings, unsentSettings } from "../model/settings.js";
import { reread } from "../model/store.js";
import { isTurnedAway, Refused, refusedAs } from "./failures.js";
import { adoptOldSteps, oldStepsFor } from "./old-steps.js";
import { request } from "./requests.js";
import { createGame, sendSteps } from "./steps.js";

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
  const settings = unsentSettings(shelf);
  const opened = keptGame(shelf, shelf.get("opened"));
  return [
    ...(Object.keys(settings).length ? [{ id: "", send: () => sendSettings(app, settings) }] : []),
    ...oldStepsFor(shelf).map((id) => ({ id, send: () => adoptOldSteps(app, id) })),
    ...gamesWithUnsent(shelf).map((game) => ({ id: game.id, send: () => sendSteps(app, game) })),
    ...(opened ? [{ id: opened.id, send: () => sendOpened(app, opened) }] : []),
  ];
}

/** @param {App} app */
async function drain(app) {
  // What the server turns down stays on the shelf for another time, and holds up nothing else.
  const refused = new Set();
  for (;;) {
    const job = jobs(app).find(({ id }) => !refused.has(id));
    if (!job) return;
    try {
      await job.send();
    } catch (error) {
      if (!(error instanceof Refused) || isTurnedAway(error)) throw error;
      refused.add(job.id);
      app.set({ news: { kind: "refused", id: job.id, detail: error.message } });
    }
    reread(app);
  }
}

/**
 * @param {App} app
 * @param {Partial<Preferences>} change
 */
async function sendSettings(app, change) {
  settleSettings(app.shelf, await request(app, "PATCH", "me/settings", change), change);
  app.wire.delivered += 1;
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
    // The watch tells the player of a game that has gone.
    if (!refusedAs(error, "unknown_game")) throw error;
  }
  if (app.shelf.get("opened") === game.id) app.shelf.remove("opened");
  app.wire.delivered += 1;
}
