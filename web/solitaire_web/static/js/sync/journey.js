// Fetches the Journey, and keeps it for play with no connection. Its tables never change.

import { request } from "../api/client.js";
import { nullIfFailed } from "../api/errors.js";
import { MAX_WAIT_MS, within } from "./games.js";
import { flush } from "./outbox.js";

/**
 * Reads the list of chapters, and the stars as they stand on the server.
 * @param {App} app
 * @returns {Promise<Course>}
 */
export async function fetchCourse(app) {
  const owner = app.storage.get("owner");
  await flush(app);
  const { chapters } = await request(app, "GET /journey");
  const course = chapters.map(({ id, tables }) => ({ id, tables: tables.map((each) => each.id) }));
  const stars = chapters.flatMap(({ tables }) => tables.map(({ id, stars }) => [id, stars ?? 0]));
  app.storage.set("course", course);
  // The browser may have become another player's while the answer was on its way.
  if (owner === app.storage.get("owner")) app.storage.set("stars", Object.fromEntries(stars));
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
