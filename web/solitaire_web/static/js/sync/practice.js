// Fetches the puzzles for Practice.

import { request } from "../api/client.js";
import { NetworkError } from "../api/errors.js";
import { heldPuzzles, holdPuzzles } from "../storage/puzzles.js";
import { t } from "../words/translate.js";
import { flush } from "./outbox.js";

/** @typedef {Stored["puzzles"] & Omit<Schemas["Practice"], "puzzles">} Round */

/**
 * Today's puzzles, or those that are held if the server is out of reach.
 * @param {App} app
 * @returns {Promise<Round>}
 */
export async function fetchRound(app) {
  const { storage } = app;
  const { language, today, connectionProblem } = app.state;
  const held = { ...heldPuzzles(storage), more: 0, waiting: 0 };
  if (connectionProblem && held.puzzles.length > 0) return held;
  try {
    await flush(app);
    const { puzzles, more, waiting } = await request(app, "GET /me/practice", { query: { today } });
    holdPuzzles(storage, { language, puzzles });
    return { ...heldPuzzles(storage), more, waiting };
  } catch (error) {
    if (!(error instanceof NetworkError)) throw error;
    if (held.puzzles.length > 0) return held;
    throw Object.assign(error, { message: t("practice.needs-server") });
  }
}
