// Moves that release 1.0 left unsent in this browser. It kept them as `unsent:GAME`, with the
// revision that they began from, and with neither the deck nor the line.

import { hasCode } from "../api/errors.js";
import { applySteps } from "../game/lines.js";
import { normalizeMove, openingPosition, rulesOf } from "../game/rules.js";
import { addStep, confirmedGame, savedGame, saveGame, unsentSteps } from "../storage/games.js";
import { readGame } from "./refresh-game.js";

/**
 * Moves a game's old steps into the outbox.
 * @param {App} app
 * @param {string} id
 */
export async function adoptOldSteps(app, id) {
  const { storage } = app;
  try {
    const answer = await readGame(app, id);
    const { deck } = answer.dealt;
    const queue = storage.get(`unsent:${id}`) ?? [];
    const saved = savedGame(storage, id);
    if (saved && unsentSteps(storage, saved).length > 0) return storage.remove(`unsent:${id}`);

    const firstArrived = queue[0]?.id === answer.change_id;
    const steps = queue
      .slice(firstArrived ? 1 : 0)
      .map(({ step }) => ("move" in step ? { move: normalizeMove(step.move) } : { to: step.to }));
    const game = confirmedGame(answer, answer.dealt);
    const revision = firstArrived ? answer.revision : (queue[0]?.revision ?? answer.revision);
    const start = openingPosition(rulesOf(app.state.variants, game), deck);
    const base = revision === answer.revision ? game : likelyBase(start, game, revision, steps);
    saveGame(storage, { ...game, ...base, revision });
    for (const step of steps) addStep(storage, id, step);
  } catch (error) {
    if (!hasCode(error, "unknown_game")) throw error;
  }
  storage.remove(`unsent:${id}`);
}

/**
 * The game has changed since the steps were taken. They began at the latest point of its line
 * from which the most of them can be played; that was at most `revision` moves in.
 * @param {Position} start
 * @param {Line} now
 * @param {number} revision
 * @param {Step[]} steps
 * @returns {Line}
 */
function likelyBase(start, now, revision, steps) {
  let best = { line: now.line, cursor: 0, fits: -1 };
  const latest = Math.min(revision, now.line.length);
  for (let cursor = latest; cursor >= 0 && best.fits < steps.length; cursor -= 1) {
    const line = now.line.slice(0, steps[0] && "to" in steps[0] ? latest : cursor);
    const fits = applySteps(start, { line, cursor }, steps).taken.length;
    if (fits > best.fits) best = { line, cursor, fits };
  }
  return { line: best.line, cursor: best.cursor };
}
