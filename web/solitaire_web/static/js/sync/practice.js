// Fetches the puzzles for Practice.

import { request } from "../api/client.js";
import { NetworkError } from "../api/errors.js";
import { heldPuzzles, holdPuzzles } from "../storage/puzzles.js";
import { t } from "../words/translate.js";
import { flush } from "./outbox.js";

/**
 * Today's puzzles, or those that are held if the server is out of reach.
 * @param {App} app
 * @returns {Promise<Schemas["Practice"]>}
 */
export async function fetchRound(app) {
  const { storage } = app;
  const { today, connectionProblem } = app.state;
  const held = { puzzles: heldPuzzles(storage), more: 0, waiting: 0 };
  if (connectionProblem && held.puzzles.length > 0) return held;
  try {
    await flush(app);
    const round = await request(app, "GET /me/practice", { query: { today } });
    holdPuzzles(storage, round.puzzles);
    return { ...round, puzzles: heldPuzzles(storage) };
  } catch (error) {
    if (!(error instanceof NetworkError)) throw error;
    if (held.puzzles.length > 0) return held;
    throw new NetworkError(error.problem, t("practice.needs-server"));
  }
}
