import assert from "node:assert/strict";
import { test } from "node:test";
import { NetworkError } from "../../web/solitaire_web/static/js/api/errors.js";
import { pileMove, RANKS } from "../../web/solitaire_web/static/js/game/rules.js";
import { watchForLosses } from "../../web/solitaire_web/static/js/modes/play/losses.js";
import { accepting, offerWarning } from "../../web/solitaire_web/static/js/modes/play/offers.js";
import { showMessage } from "../../web/solitaire_web/static/js/state/actions.js";
import {
  changeSettings,
  openGame,
  takeStep,
} from "../../web/solitaire_web/static/js/state/game-actions.js";
import { recordOf } from "../../web/solitaire_web/static/js/storage/game-records.js";
import { newSavedGame } from "../../web/solitaire_web/static/js/storage/games.js";
import { savedVariants } from "../../web/solitaire_web/static/js/storage/upgrades.js";
import { newTab, newWebStorage, said, suggested } from "./browsers.js";

const OWN = { passes: null, draw: 1, pile_top_plays: false, cover_pairs: false, clear_all: false };
const pairs = ["AQ", "2J", "3T", "49", "58", "67"].map((pair) => [...pair]);
const variants = savedVariants({
  get: () => [{ id: "pyramid", columns: 0, pairs, house_rules: OWN }],
});
// The Kings are in the pile, so the game is never stuck. The bottom row has a Six and a Seven.
const DECK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const PILE = 24;
const LOST = { verdict: "unwinnable", rewind_to: 0 };
const WAY_BACK = ["go-back", "review"];

function playing({ draw = 1, webStorage = newWebStorage() } = {}) {
  const tab = newTab(webStorage, { state: { variants } });
  const deal = { variant: "pyramid", house_rules: { ...OWN, draw }, deck: DECK, winnable: null };
  openGame(tab, newSavedGame("game", { ...deal, layout: variants[0].layout }));
  return tab;
}

function walking(answer, options) {
  const tab = Object.assign(playing(options), { asked: 0 });
  watchForLosses(tab, async () => {
    tab.asked += 1;
    if (answer instanceof Error) throw answer;
    return answer;
  });
  return tab;
}

/** Gives the suggestions of each message that came while dealing. */
async function turnPile(tab, times) {
  const told = [];
  for (let turn = 0; turn < times; turn += 1) {
    const { game, message } = tab.state;
    takeStep(tab, { move: pileMove(game.positions[game.cursor]) });
    await new Promise(setImmediate);
    if (tab.state.message !== message) told.push(tab.state.message.suggestions);
  }
  return told;
}

for (const draw of [1, 3]) {
  test(`a loss is told once, after a whole pass by ${draw}s, and is no hint`, async () => {
    const tab = walking(LOST, { draw });
    assert.deepEqual(await turnPile(tab, PILE / draw - 1), []);
    assert.deepEqual(await turnPile(tab, 1), [WAY_BACK]);
    assert.deepEqual(await turnPile(tab, 2 * PILE + 2), []);
    assert.equal(tab.asked, 1);
    assert.deepEqual(Object.keys(recordOf(tab.storage, "game")), ["playedAt"]);
    takeStep(tab, { to: 0 });
    assert.deepEqual(await turnPile(tab, PILE / draw), [WAY_BACK]);
  });
}

test("a removal begins the pass again", async () => {
  const tab = walking(LOST);
  await turnPile(tab, 10);
  takeStep(tab, { move: "6S+7S" });
  assert.deepEqual(await turnPile(tab, PILE), []);
  assert.deepEqual(await turnPile(tab, 1), [WAY_BACK]);
});

test("nothing is said without proof, and the solver is asked once in a pass", async () => {
  for (const verdict of ["winnable", "unknown"]) {
    const tab = walking({ verdict, rewind_to: null });
    assert.deepEqual(await turnPile(tab, 2 * PILE + 5), []);
    assert.equal(tab.asked, 2);
  }
  assert.deepEqual(await turnPile(walking(new NetworkError("offline")), PILE + 2), []);
});

test("a deal that never could be won has no way back, and no offer of a warning", async () => {
  const tab = walking({ verdict: "unwinnable", rewind_to: null });
  offerWarning(tab);
  assert.deepEqual(await turnPile(tab, 2 * PILE + 2), [["deal-another"]]);
  assert.match(said(tab), /never could be won/);
});

test("the warning is offered beside the way back, at the first loss only", () => {
  const webStorage = newWebStorage();
  const lose = (tab) => {
    takeStep(tab, { move: "draw" });
    showMessage(tab, null, { suggestions: WAY_BACK });
    return suggested(tab);
  };
  const [tab, later] = [playing({ webStorage }), playing({ webStorage })];
  offerWarning(tab);
  assert.deepEqual(lose(tab), [...WAY_BACK, "warn-me"]);
  assert.deepEqual(lose(tab), [...WAY_BACK, "warn-me"], "One more deal does not take it away.");
  accepting("warn-me", { warn_on_loss: true }, "settings.warn_on_loss.on")(tab);
  assert.equal(tab.state.settings.warn_on_loss, true);
  assert.deepEqual(suggested(tab), WAY_BACK);
  changeSettings(later, { warn_on_loss: false });
  offerWarning(later);
  assert.deepEqual(lose(later), WAY_BACK);
});
