// Asks the server what is known of a game that has been won.

import { request } from "../api/client.js";
import { describeError } from "../api/errors.js";
import { monthOf, praiseFor } from "../game/wins.js";
import { recordOf } from "../storage/game-records.js";
import { flush } from "./outbox.js";

/** Words that came later than this would change under the player's eyes. */
const MAX_WAIT_MS = 2500;

/** @typedef {import("../game/wins.js").WinFacts & {dailies?: Schemas["DailyResult"][]}} WinFacts */

/**
 * As much as can be learned in a moment.
 * @param {App} app
 * @param {ShownGame} game
 */
export async function fetchWinFacts(app, game) {
  const lost = Boolean(app.storage.get(`lost:${game.id}`));
  /** @type {WinFacts} */
  const known = { lost, hinted: recordOf(app.storage, game.id).helpAt !== undefined };
  if (app.state.connectionProblem || app.state.sessionStatus !== "known") return known;
  const late = new AbortController();
  await Promise.race([
    gather(app, game, known, late.signal).catch(describeError),
    new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS)),
  ]);
  late.abort();
  return known;
}

/**
 * @param {App} app
 * @param {ShownGame} game
 * @param {WinFacts} known Filled as the answers come.
 * @param {AbortSignal} signal
 */
async function gather(app, game, known, signal) {
  /** @type {(method: "GET" | "POST", path: string, body?: object) => Promise<any>} */
  const ask = async (method, path, body) =>
    signal.aborted ? null : request(app, method, path, body, { extraMs: MAX_WAIT_MS, signal });
  await flush(app);
  const record = await ask("GET", `games/${game.id}`);
  if (record?.status !== "won") return;
  const dates = game.daily && monthOf(game.daily).dates;
  known.record = record;
  [known.stats, known.dailies] = await Promise.all([
    ask("GET", `me/stats?today=${app.state.today}`),
    dates ? ask("GET", `me/dailies?first=${dates[0]}&last=${dates.at(-1)}`) : undefined,
  ]);
  if (praiseFor(game, known)) return;
  const { variant, house_rules, deck } = game;
  const answer = await ask("POST", "solve", {
    variant,
    house_rules,
    deck: deck.join(" "),
    shortest: true,
  });
  if (answer?.shortest) known.fewest = answer.solution.length;
}
