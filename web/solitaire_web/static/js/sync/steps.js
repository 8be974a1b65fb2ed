// Brings one game's unsent steps to the server, whatever has become of the game there.

import {
  confirmedGame,
  forgetGame,
  keepApart,
  keepGame,
  keptGame,
  playedOn,
  settle,
  unsent,
} from "../model/kept-games.js";
import { lineOf, reconcile, stepsBetween } from "../model/lines.js";
import { isWon } from "../model/rules.js";
import { reread } from "../model/store.js";
import { refusedAs } from "./failures.js";
import { request } from "./requests.js";

// The server takes 2,000 steps at once: a run, and as many again to lead up to it.
const RUN = 1000;

/**
 * @param {App} app
 * @param {KeptGame} game
 */
export async function createGame(app, { id, variant, house_rules, deal, deck, level, daily }) {
  const cards = deal ? { deal } : { deck: deck.join(" ") };
  await request(app, "PUT", `games/${id}`, { variant, house_rules, level, daily, ...cards });
  const kept = keptGame(app.shelf, id);
  if (kept?.revision === null) keepGame(app.shelf, { ...kept, revision: 0 });
}

/**
 * Sends one run of steps.
 * @param {App} app
 * @param {KeptGame} game
 * @param {Game} [theirs] The server's game, where that has changed and the steps are to go anyway.
 * @returns {Promise<void>}
 */
export async function sendSteps(app, game, theirs) {
  const run = unsent(app.shelf, game).slice(0, RUN);
  const change_id = run[run.length - 1].id;
  const lead = theirs ? stepsBetween(lineOf(theirs), game) : [];
  const steps = [...lead, ...playedOn(app.state.variants, game, run).taken];
  if (steps.length === 0) return settle(app.shelf, game, change_id);
  /** @type {Game | null} */
  let answer = null;
  try {
    if (game.revision === null) return await createGame(app, game);
    const { revision } = theirs ?? game;
    const hinted = app.shelf.get(`hinted:${game.id}`) ?? undefined;
    const change = { steps, revision, change_id, hinted };
    answer = await request(app, "POST", `games/${game.id}/steps`, change);
  } catch (error) {
    const gone = refusedAs(error, "unknown_game") || refusedAs(error, "id_taken");
    if (refusedAs(error, "stale_revision")) answer = error.problem.game ?? null;
    else if (!gone) throw error;
  }
  const kept = keptGame(app.shelf, game.id);
  // Otherwise another tab has dealt with these steps meanwhile.
  if (kept?.through === game.through) await takeAnswer(app, kept, answer);
}

/**
 * @param {App} app
 * @param {KeptGame} game
 * @param {Game | null} theirs Null if the server has no such game.
 */
async function takeAnswer(app, game, theirs) {
  const entries = unsent(app.shelf, game);
  if (entries.length === 0) return;
  // A refusal that carries one of our labels follows a reply that was lost.
  const arrived = entries.find(({ id }) => id === theirs?.change_id);
  if (theirs && arrived) return settle(app.shelf, confirmedGame(theirs, game.deck), arrived.id);

  const ours = playedOn(app.state.variants, game, entries);
  const won = isWon(ours.positions[ours.line.length]);
  const verdict = theirs ? reconcile(game, { ...ours, won }, lineOf(theirs)) : "keep both";
  if (theirs && verdict === "resend" && stepsBetween(lineOf(theirs), game).length <= RUN) {
    return sendSteps(app, game, theirs);
  }
  if (verdict !== "catch up") {
    const to = keepApart(app.shelf, game, entries);
    // On the shelf, so that the player is told even if this tab is hidden or about to close.
    app.shelf.set(`parting:${to}`, { from: game.id, to, deleted: !theirs });
  }
  if (theirs) settle(app.shelf, confirmedGame(theirs, game.deck), entries[entries.length - 1].id);
  else forgetGame(app.shelf, game.id);
  if (verdict === "catch up") {
    reread(app);
    app.set({ news: { kind: "crossed", id: game.id } });
  }
}
