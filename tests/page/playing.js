// What taps, deals and sessions do, with no browser. test_playing.py runs this beside a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { usualKind } from "../../web/solitaire_web/static/js/game/deal-kinds.js";
import { newGame, resume } from "../../web/solitaire_web/static/js/play/deals.js";
import { displayOf } from "../../web/solitaire_web/static/js/state/display.js";
import { changeSettings } from "../../web/solitaire_web/static/js/state/game-actions.js";
import { actsOf, perform } from "../../web/solitaire_web/static/js/state/navigation.js";
import { makeLink } from "../../web/solitaire_web/static/js/sync/account.js";
import { prefetch } from "../../web/solitaire_web/static/js/sync/games.js";
import { flush } from "../../web/solitaire_web/static/js/sync/outbox.js";
import { join, startAfresh } from "../../web/solitaire_web/static/js/sync/session.js";
import { inFull } from "../../web/solitaire_web/static/js/words/rulebook.js";
import { t } from "../../web/solitaire_web/static/js/words/translate.js";
import { cardOn, playMove, said, suggested, tap } from "./browsers.js";
import { onServer, PYRAMID_1, visit } from "./visits.js";

const GIZA_RULES = { cover_pairs: false, clear_all: false };

test("a first visit has its table after two rounds of requests", async () => {
  for (const query of ["", PYRAMID_1]) {
    const { requests } = (await visit(query)).device;
    assert.deepEqual(
      requests.filter(({ hadTable }) => !hadTable).map(({ address }) => address),
      ["api/v1/variants", "api/v1/session", "api/v1/games?with_deck=true"],
    );
  }
});

test("two taps remove a pair, and the move is sent asking for the short answer", async () => {
  const tab = await visit(PYRAMID_1);
  tap(tab, "8C");
  assert.equal(displayOf(tab).marks.get("8C"), "picked");
  tap(tab, "5H");
  assert.deepEqual((await onServer(tab, `games/${tab.state.game.id}`)).moves, ["5H+8C"]);
  const sent = tab.device.requests.find(({ address }) => address.endsWith("/steps"));
  assert.equal(sent.headers.Prefer, "return=minimal");
  assert.equal(tab.storage.get(`game:${tab.state.game.id}`).revision, 1);
});

test("a covered card, a wrong partner and a second tap make no move", async () => {
  const tab = await visit(PYRAMID_1);
  tap(tab, "4D");
  assert.match(said(tab), /covered/);
  tap(tab, "8C", "7H");
  assert.match(said(tab), /make 15, not 13/);
  assert.equal(displayOf(tab).selection.picked.card, "8C");
  tap(tab, "8C");
  assert.deepEqual([displayOf(tab).selection, tab.state.game.moves], [{}, []]);
});

test("a drag pairs its own two cards, whatever was picked up", async () => {
  const tab = await visit(PYRAMID_1);
  tap(tab, "8C");
  actsOf(tab.state.mode).drop(tab, tab.state.mode, cardOn(tab, "6S"), cardOn(tab, "7H"));
  assert.deepEqual(tab.state.game.moves, ["6S+7H"]);
});

test("Undo and Redo move along the line, and a hint is shown before it is played", async () => {
  const tab = await visit(PYRAMID_1);
  tap(tab, "pile");
  perform(tab, "undo");
  assert.deepEqual([tab.state.game.line, tab.state.game.cursor], [["draw"], 0]);
  perform(tab, "redo");
  await perform(tab, "hint");
  const hinted = displayOf(tab).selection.hint.move;
  assert.deepEqual(tab.state.game.moves, ["draw"]);
  await perform(tab, "hint");
  const game = await onServer(tab, `games/${tab.state.game.id}`);
  assert.deepEqual([game.moves, game.hinted, game.undone], [["draw", hinted], true, true]);
});

test("the move that a review marks can be made on its table", async () => {
  const tab = await visit("variant=pyramid&deal=463");
  tap(tab, "6D", "7H");
  await perform(tab, "review");
  tap(tab, ...[...displayOf(tab).marks].flatMap(([card, mark]) => (mark === "play" ? card : [])));
  assert.equal((await onServer(tab, `games/${tab.state.game.id}/hint`)).verdict, "winnable");
});

test("New game works offline, keeps the old game, and offers the way back", async () => {
  const tab = await visit();
  const { id } = tab.state.game;
  tap(tab, "pile");
  await prefetch(tab);
  tab.device.online = false;
  await newGame(tab);
  assert.notEqual(tab.state.game.id, id);
  assert.deepEqual(suggested(tab), ["back-to-last"]);
  tab.device.online = true;
  await resume(tab, tab.state.lastUnfinished);
  assert.deepEqual([tab.state.game.id, tab.state.game.moves], [id, ["draw"]]);
});

test("a link to no deal says so, and deals another", async () => {
  const tab = await visit("variant=pyramid&deal=x");
  assert.match(said(tab), /link/);
  assert.equal(tab.state.game.level, "easy");
  assert.equal(tab.browser.query().size, 0);
});

test("a linked device opens the same game", async () => {
  const [computer, phone] = [await visit(PYRAMID_1), await visit()];
  tap(computer, "pile");
  const me = await join(phone, { link_code: (await makeLink(computer)).code });
  assert.equal(me.current_game_id, computer.state.game.id);
});

test("a browser that lost its cookie is not made a new player, and can bring its games", async () => {
  const first = await visit(PYRAMID_1);
  tap(first, "pile");
  await flush(first);
  const tab = await visit("", { ...first.device, cookie: "" });
  assert.deepEqual([tab.state.sessionStatus, tab.state.game.id], ["unknown", first.state.game.id]);
  await startAfresh(tab, true);
  assert.deepEqual(
    (await onServer(tab, "games")).items.map(({ deal }) => deal),
    [1],
  );
});

test("the page and the API list each game's rules in the same sentences", async () => {
  for (const variant of (await visit()).state.variants) {
    assert.deepEqual(inFull(variant).map(String), variant.rules);
  }
});

test("a move is told only to a screen reader, and what can't be seen is shown", async () => {
  const tab = await visit(PYRAMID_1);
  const told = () => [tab.state.message.words?.toString() ?? "", String(tab.state.message.aloud)];
  tap(tab, "8C", "5H");
  assert.deepEqual(told(), [
    "",
    "Removed the 8 of clubs and the 5 of hearts. Uncovered the 5 of spades.",
  ]);
  tap(tab, "pile");
  assert.deepEqual(told(), ["", "Dealt the 2 of diamonds."]);
  perform(tab, "restart");
  assert.match(told()[0], /Redo still has your moves/);
});

test("a new deal recites the rules only until that game has been won", async () => {
  const tab = await visit(PYRAMID_1);
  await newGame(tab);
  assert.match(said(tab), /add up to 13/);
  const { solution } = await onServer(tab, `games/${tab.state.game.id}/solution`);
  for (const move of solution) playMove(tab, move);
  await newGame(tab);
  assert.equal(said(tab), String(t("greet.new")));
  await newGame(tab, { ...usualKind(tab.state), variant: "giza", house_rules: GIZA_RULES });
  assert.match(said(tab), /Pairs make 13/);
});

test("the note climbs through a run of pairs, and a wrong pair shakes its head", async () => {
  const tab = await visit(PYRAMID_1);
  const heard = [];
  tab.browser.playSound = (name, run) => name === "remove" && heard.push(run);
  tab.browser.shake = (...cards) => heard.push(cards);
  changeSettings(tab, { sounds: true });
  tap(tab, "8C", "7H", "5H", "6S", "7H");
  tap(tab, "pile");
  tap(tab, "2D", "JS");
  assert.deepEqual(heard, [["8C", "7H"], 1, 2, 1]);
});

test("a tap pairs only the card that is shown as picked up", async () => {
  const tab = await visit(PYRAMID_1);
  tap(tab, "6S", "8C", "4D", "5H", "8C", "5H");
  assert.deepEqual([tab.state.game.moves, [...displayOf(tab).marks]], [[], [["6S", "picked"]]]);
  tap(tab, "7H");
  assert.deepEqual(tab.state.game.moves, ["6S+7H"]);
});

test("a link to a deal that was left is no other screen's game", async () => {
  const first = await visit(PYRAMID_1);
  tap(first, "pile");
  await flush(first);
  await visit("variant=pyramid&deal=2", first.device);
  const tab = await visit(PYRAMID_1, first.device);
  assert.equal(tab.state.me.current_game_id, first.state.game.id);
});

test("a link to a game resumes the one that was begun, which is welcomed even at its start", async () => {
  const first = await visit("variant=dozen&deal=1");
  playMove(first, first.state.game.table.legal_moves[0]);
  perform(first, "undo");
  await flush(first);
  await visit(PYRAMID_1, first.device);
  const tab = await visit("variant=dozen", first.device);
  assert.equal(tab.state.game.id, first.state.game.id);
  assert.match(said(tab), /^Welcome back/);
});
