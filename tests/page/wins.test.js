import assert from "node:assert/strict";
import { test } from "node:test";
import { monthOf, resultOn } from "../../web/solitaire_web/static/js/game/calendar.js";
import { praiseFor, suggestionsAfter } from "../../web/solitaire_web/static/js/game/wins.js";

const GAME = { variant: "giza", level: "easy", daily: null, cursor: 30 };
const CLEAN = { without_hints: true, without_undo: true };
const stats = (won, streak = null) => ({
  variants: { giza: { levels: { easy: { won } } } },
  streak,
});

test("praise claims only what is known", () => {
  for (const [known, praise] of [
    [{}, null],
    [{ result: { without_hints: null, without_undo: null }, stats: stats(2) }, null],
    [{ result: { ...CLEAN, without_hints: false } }, null],
    [{ result: CLEAN, stats: stats(1) }, "first"],
    [{ result: CLEAN, stats: stats(2) }, "unaided"],
    [{ result: { ...CLEAN, without_undo: null } }, "unaided"],
    [{ lost: true }, "turned"],
    [{ fewest: 30 }, "shortest"],
    [{ fewest: 28 }, "moves"],
  ]) {
    assert.equal(praiseFor(GAME, known), praise);
  }
});

test("the next level is offered after three wins at this one, if there is one", () => {
  const next = (level, wins, variant = "giza") =>
    suggestionsAfter({ ...GAME, level }, { stats: stats(9, { variant, level, wins }) }, false)[1];
  assert.equal(next("easy", 3), "next-level");
  assert.equal(next("easy", 2), "today");
  assert.equal(next("hard", 3), "today");
  assert.equal(next("easy", 3, "dozen"), "today");
});

test("a month has its own days, and a win in any game fills one", () => {
  const { blanks, dates, week } = monthOf("2028-02-10");
  assert.deepEqual([blanks, dates.length, week[0]], [1, 29, "2028-01-31"]);
  const results = [false, true].map((won) => ({ day: dates[0], won }));
  assert.equal(resultOn(results, dates[0]).won, true);
});
