// The modes, and the way back from each. test_playing.py runs this beside a real server.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { cardsOf } from "../../web/solitaire_web/static/js/game/rules.js";
import { practise } from "../../web/solitaire_web/static/js/modes/puzzle.js";
import { keepAwake } from "../../web/solitaire_web/static/js/play/awake.js";
import { openTable } from "../../web/solitaire_web/static/js/play/journey.js";
import { displayOf } from "../../web/solitaire_web/static/js/state/display.js";
import { takeStep } from "../../web/solitaire_web/static/js/state/game-actions.js";
import {
  goBack,
  openPage,
  perform,
  trailOf,
} from "../../web/solitaire_web/static/js/state/navigation.js";
import { recordOf } from "../../web/solitaire_web/static/js/storage/game-records.js";
import { fetchRound } from "../../web/solitaire_web/static/js/sync/practice.js";
import {
  adviceInWords,
  blame,
  hintInWords,
  proofInWords,
} from "../../web/solitaire_web/static/js/words/advice.js";
import { inFull } from "../../web/solitaire_web/static/js/words/rulebook.js";
import { playMove, said, seeded, suggested, tap } from "./browsers.js";
import { useLanguage } from "./translations.js";
import { onServer, PYRAMID_1, visit } from "./visits.js";

const marks = (tab) => Object.fromEntries(displayOf(tab).marks);
const ask = (tab, question) => onServer(tab, `games/${tab.state.game.id}/${question}`);

async function after(query, moves) {
  const tab = await visit(query);
  for (const move of moves.split(" ")) playMove(tab, move);
  return tab;
}
const lostDozen = () => after("variant=dozen&deal=5514", "5S+7H AH+JH 4H+8D 3H+9S 5C+7D 5H+7C");

/** A game of Pyramid is on show, and another that was lost has become a puzzle. */
async function withPuzzles() {
  const lost = await lostDozen();
  await ask(lost, "deck");
  const tab = await visit(PYRAMID_1, lost.device);
  return [tab, await fetchRound(tab)];
}

test("no code outside the modes asks which one is on", () => {
  const scripts = new URL("../../web/solitaire_web/static/js/", import.meta.url);
  const asking = readdirSync(scripts, { recursive: true })
    .filter((name) => name.endsWith(".js") && !name.startsWith("modes"))
    .filter((name) => /[mM]ode\)?\??\.kind/.test(readFileSync(new URL(name, scripts), "utf8")));
  assert.deepEqual(asking, []);
});

test("Back goes one step at a time, and finds each place as it was left", async () => {
  const tab = await lostDozen();
  await perform(tab, "hint");
  const lost = said(tab);
  await perform(tab, "review");
  const advice = said(tab);
  perform(tab, "why");
  const proof = said(tab);
  await perform(tab, "show-me");
  perform(tab, "next");
  perform(tab, "steps");
  const { id } = tab.state.game;
  assert.deepEqual(trailOf(tab.state), [`review/${id}`, "why", `show/${id}/2`, "steps"]);
  const onTheWayBack = [1, 2, 3, 4].map(() => goBack(tab) ?? said(tab));
  assert.match(onTheWayBack[0], /^Preview\. Step 2 of/);
  assert.deepEqual(onTheWayBack.slice(1), [proof, advice, lost]);
  assert.equal(tab.state.game.cursor, 6);
});

test("Hint in a preview says that it is one, and goes no further", async () => {
  const tab = await visit(PYRAMID_1);
  await perform(tab, "show-me");
  const step = said(tab);
  await perform(tab, "hint");
  assert.match(said(tab), /preview/);
  assert.ok(said(tab).endsWith(step));
  assert.equal(tab.state.game.cursor, 0);
});

test("an answer that comes after its mode has ended is dropped, and is no help", async () => {
  for (const command of ["hint", "review", "show-me"]) {
    const [tab, round] = await withPuzzles();
    const asked = perform(tab, command);
    practise(tab, round, 0);
    await asked;
    assert.match(said(tab), /^Which move keeps the win/);
    goBack(tab);
    assert.deepEqual([marks(tab), recordOf(tab.storage, tab.state.game.id).hinted], [{}, false]);
  }
});

test("a review does not open over a page that was opened meanwhile", async () => {
  const tab = await lostDozen();
  const asked = perform(tab, "review");
  openPage(tab, "menu");
  await asked;
  assert.deepEqual(trailOf(tab.state), ["menu"]);
});

test("a puzzle outlasts a move in the game and a change of language, and leaves the game alone", async () => {
  const [tab, round] = await withPuzzles();
  practise(tab, round, 0);
  tap(tab, "5H", "7C");
  takeStep(tab, { move: "draw" });
  assert.deepEqual(displayOf(tab).menu, []);
  for (const command of ["restart", "show-me", "review", "undo"]) await perform(tab, command);
  useLanguage("de");
  const german = said(tab);
  useLanguage("en");
  assert.match(german, /Heben Sie die Herz.5 für die Pik.7 auf/);
  assert.deepEqual([tab.state.game.moves, trailOf(tab.state).length], [["draw"], 1]);
});

test("Show me and Practice keep the screen awake, though the game stands still", async ({
  mock,
}) => {
  const [tab, round] = await withPuzzles();
  await perform(tab, "show-me");
  mock.timers.enable({ apis: ["setTimeout"] });
  const request = mock.fn(async () => ({ release() {} }));
  keepAwake(tab, { request });
  for (const act of [() => perform(tab, "next"), () => practise(tab, round, 0)]) {
    request.mock.resetCalls();
    act();
    assert.equal(request.mock.callCount(), 1);
  }
});

test("a move on another screen ends a review, which was of the game as it stood", async () => {
  const tab = await lostDozen();
  await perform(tab, "review");
  takeStep(tab, { to: 2 });
  assert.deepEqual(trailOf(tab.state), []);
});

test("a review opens on the move that lost, and steps to the other traps", async () => {
  const tab = await visit("variant=dozen&deal=660075");
  for (const move of [...(await ask(tab, "solution")).solution.slice(0, 12), "QD+KS"])
    playMove(tab, move);
  await perform(tab, "review");
  while (!suggested(tab).includes("other-traps")) await new Promise(setImmediate);
  const advice = said(tab);
  perform(tab, "other-traps");
  assert.match(said(tab), /^Trap 1 of 1: the 4 of hearts and the 8 of hearts/);
  assert.deepEqual(marks(tab), { "4H": "trap", "8H": "trap" });
  tap(tab, "4H", "8H");
  assert.equal(tab.state.game.cursor, 13);
  goBack(tab);
  assert.equal(said(tab), advice);
});

test("that nothing has gone wrong is said even while a hint is on show", async () => {
  const tab = await visit("variant=pyramid&deal=1");
  await perform(tab, "hint");
  await perform(tab, "review");
  assert.match(said(tab), /^Nothing has gone wrong/);
});

test("Keep stays through moves and a reload, until the card can no longer be misspent", async () => {
  const first = await after("variant=pyramid&deal=463", "6D+7H");
  await perform(first, "review");
  const { better, keep, keep_for } = await ask(first, "review");
  playMove(first, better);
  const tab = await visit("", first.device);
  assert.equal(marks(tab)[keep], "keep");
  assert.match(said(tab), /Keep the 6 of diamonds for/);
  for (const move of (await ask(tab, "solution")).solution) {
    if (cardsOf(move).includes(keep)) assert.ok(cardsOf(move).includes(keep_for[0]));
    playMove(tab, move);
    if (tab.state.game.moves.flatMap(cardsOf).includes(keep))
      assert.doesNotMatch(said(tab), /Keep/);
  }
  assert.equal(tab.state.game.table.status, "won");
});

test("where wins differ over a card's partner, the advice names none", async () => {
  const tab = await after("variant=dozen&deal=59842", "2S+TC 3D+9D 6C+6D 3S+9H 5H+7S QC+KC");
  await perform(tab, "review");
  assert.match(said(tab), /^Move 6 lost the game: [^.]+\. Keep the Queen of clubs for later\./);
});

test("a Journey table's lesson is one tap away, and its review begins with it", async () => {
  const tab = await visit();
  await openTable(tab, "waiting-2");
  tap(tab, "TS");
  assert.ok(suggested(tab).includes("idea"));
  tap(tab, "3D", "5D", "8S");
  await perform(tab, "review");
  assert.match(said(tab), /^Two cards that lie on .* Keep the 5 of diamonds/);
  perform(tab, "why");
  assert.match(said(tab), /can reach are the 5 of spades, the 5 of clubs and the 5 of hearts/);
  assert.deepEqual([marks(tab)["5H"], marks(tab)["5D"]], ["named", "keep"]);
});

test("the review of Two partners counts the cards held down, all the way up", async () => {
  const tab = await visit();
  await openTable(tab, "two-partners-1");
  for (const move of ["KS", "KH", "draw", "draw", "5C+8C"]) playMove(tab, move);
  await perform(tab, "review");
  // They lie directly on two cards and on one.
  assert.match(said(tab), /8 of hearts holds down 5 cards, and the 8 of clubs only 3\./);
});

test("How to play has a Journey table's own rules", async () => {
  const tab = await visit();
  await openTable(tab, "few-passes-1");
  assert.match(inFull(displayOf(tab).rules).join(), /pile twice/);
  await openTable(tab, "thirteen-1");
  assert.doesNotMatch(inFull(displayOf(tab).rules).join(), /pile|column/);
});

test("a newcomer is told each rule when it first matters, and not once it has been used", async () => {
  const rules = [
    ["tuts-tomb&deal=1", /pair with the one card that covers/],
    ["triangle&deal=1", /top card can be played/],
    ["giza&deal=2", /Jack\s11/],
  ];
  for (const [variant, rule] of rules) {
    const [tab, told] = [await visit(`variant=${variant}`), []];
    for (const move of (await ask(tab, "solution")).solution) {
      told.push(rule.test(said(tab)));
      playMove(tab, move);
    }
    assert.ok(told.includes(true), variant);
    assert.ok(told.filter(Boolean).length < told.length / 2, variant);
  }
});

test("Learn by playing stays until the first pair", async () => {
  const tab = await visit();
  for (const move of (await ask(tab, "solution")).solution) {
    assert.deepEqual(suggested(tab), ["learn"]);
    playMove(tab, move);
    if (cardsOf(move).length === 2) break;
  }
  assert.deepEqual(suggested(tab), []);
});

test("the page words hints and reviews as the API does", async () => {
  const [luck, codes] = [seeded(1), new Set()];
  for (const variant of ["giza", "three-pass", "classic", "pyramid"]) {
    for (const deal of [1, 2, 4]) {
      const tab = await visit(`variant=${variant}&deal=${deal}`);
      for (
        let hint = {};
        hint.verdict !== "unwinnable" && tab.state.game.table.status === "playing";
      ) {
        const { positions, cursor, table } = tab.state.game;
        hint = await ask(tab, "hint");
        assert.equal(String(hintInWords(hint, positions[cursor])), hint.message);
        codes.add(hint.why.code);
        playMove(tab, luck.of(table.legal_moves.slice(0, 2)));
      }
      const review = await ask(tab, "review");
      if (!review.played) continue;
      const { line, positions } = tab.state.game;
      const told = [
        { ...review, moves: line.slice(0, review.rewind_to) },
        positions[review.rewind_to],
      ];
      assert.equal(`${blame(...told)} ${proofInWords(...told)}`, review.message);
      if (review.keep) assert.equal(String(adviceInWords(...told)), review.advice);
      codes.add(review.why.code);
    }
  }
  assert.ok(codes.size >= 7, [...codes].join());
});
