import assert from "node:assert/strict";
import { test } from "node:test";
import { readDealNumber } from "../../web/solitaire_web/static/js/model/deal-numbers.js";
import {
  addStep,
  freshGame,
  keepGame,
  keptGame,
  noteShown,
  unsent,
} from "../../web/solitaire_web/static/js/model/kept-games.js";
import { reconcile } from "../../web/solitaire_web/static/js/model/lines.js";
import { createShelf } from "../../web/solitaire_web/static/js/model/shelf.js";
import { newStorage, newTab } from "./browsers.js";

/** "ab|c" is two moves played, and one under Redo. */
const line = (text) => ({
  line: [...text.replace("|", "")],
  cursor: text.includes("|") ? text.indexOf("|") : text.length,
});
const MOVES = [{ move: "x" }];

for (const [name, base, ours, theirs, verdict, more] of [
  ["an undo and redo elsewhere changes nothing", "ab", "abcd", "ab", "resend"],
  ["an undo elsewhere does not erase new moves", "ab", "abcd", "a|b", "resend"],
  ["moves that both made are not a conflict", "ab", "abcd", "abc", "resend"],
  ["moves that arrived are not sent again", "ab", "abcd", "abcdx", "catch up"],
  ["an undo gives way to new moves", "ab", "a|b", "abx", "catch up"],
  ["one crossed tap catches up", "ab", "abc", "abx", "catch up"],
  ["two moves of another way are kept", "ab", "abcd", "abx", "keep both"],
  ["a winning tap is kept", "ab", "abc", "ax", "keep both", { won: true }],
  ["going back to try a move is kept", "ab", "ac", "abx", "keep both", { taken: [{ to: 1 }] }],
]) {
  test(name, () => {
    const played = { ...line(ours), taken: MOVES, won: false, ...more };
    assert.equal(reconcile(line(base), played, line(theirs)), verdict);
  });
}

test("a tab that closes while settling leaves no step to be played twice", () => {
  const { shelf } = newTab(newStorage());
  for (const id of ["one", "two", "three"]) addStep(shelf, "game", { move: "draw" }, id);
  const left = unsent(shelf, { id: "game", through: "two" });
  assert.deepEqual(left, [{ id: "three", step: { move: "draw" } }]);
});

test("old games leave the browser, but never one with unsent steps", () => {
  const { shelf } = newTab(newStorage());
  for (let count = 0; count < 30; count += 1) {
    keepGame(shelf, freshGame(`game${count}`, {}));
    if (count === 0) addStep(shelf, "game0", { move: "draw" });
    noteShown(shelf, `game${count}`);
  }
  assert.ok(keptGame(shelf, "game0"));
  assert.equal(keptGame(shelf, "game1"), null);
});

test("a shelf with no storage works, and does not claim to last", () => {
  const shelf = createShelf(() => assert.fail("Storage is turned off"), "test:");
  shelf.set("step:a", 1);
  assert.deepEqual([shelf.names("step:"), shelf.get("step:a")], [["step:a"], 1]);
  assert.equal(shelf.isDurable(), false);
});

test("a deal number is read as people write it", () => {
  for (const typed of [
    "12345",
    " 12,345 ",
    "#12 345",
    "12.345",
    "12345.",
    "12345).",
    "１２３４５",
  ]) {
    assert.equal(readDealNumber(typed), 12345, typed);
  }
  for (const typed of ["", "12.34", "1e5", "-5", "1000000000000"]) {
    assert.equal(readDealNumber(typed), 0, typed);
  }
});
