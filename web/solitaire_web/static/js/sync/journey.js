// Fetches the Journey, and keeps it for play with no connection. Its tables never change.

import { request } from "../api/client.js";
import { nullIfFailed } from "../api/errors.js";
import { gamesWithUnsent } from "../storage/games.js";
import { keepStars } from "../storage/journey.js";
import { MAX_WAIT_MS, within } from "./games.js";
import { flush } from "./outbox.js";

/**
 * Reads the list of chapters, and the player's stars and place as the server has them.
 * @param {App} app
 * @returns {Promise<Course>}
 */
export async function fetchCourse(app) {
  const { storage } = app;
  const owner = storage.get("owner");
  await flush(app);
  const { chapters, last_table } = await request(app, "GET /journey");
  const course = chapters.map(({ id, tables }) => ({ id, tables: tables.map((each) => each.id) }));
  storage.set("course", course);
  // The browser may have become another player's while the answer was on its way.
  if (owner !== storage.get("owner")) return course;
  const tables = chapters.flatMap((chapter) => chapter.tables);
  const shown = storage.get("stars") ?? {};
  keepStars(storage, Object.fromEntries(tables.map(({ id, stars }) => [id, stars ?? 0])));
  // A move that was made meanwhile is later than anything in the answer.
  if (gamesWithUnsent(storage).length === 0) {
    const games = Object.fromEntries(tables.map(({ id, game_id }) => [id, game_id ?? undefined]));
    storage.set("place", { last: last_table, games });
  }
  if (tables.some(({ id, stars }) => (shown[id] ?? 0) > (stars ?? 0))) {
    storage.set("unsent-stars", true);
  }
  return course;
}

/**
 * The stored course will do if the server is slow or out of reach.
 * @param {App} app
 */
export async function latestCourse(app) {
  const stored = app.storage.get("course");
  if (!stored) return fetchCourse(app);
  if (app.state.connectionProblem || app.state.sessionStatus !== "known") return stored;
  return (await within(MAX_WAIT_MS, fetchCourse(app).catch(nullIfFailed))) ?? stored;
}

/** @type {(app: App, id: ChapterId) => Promise<Schemas["HeldTable"][]>} */
export async function tablesOf(app, id) {
  const stored = app.storage.get(`chapter:${id}`);
  if (stored) return stored;
  const { tables } = await request(app, "GET /journey/{id}", { id });
  app.storage.set(`chapter:${id}`, tables);
  return tables;
}
