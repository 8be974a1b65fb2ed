import assert from "node:assert/strict";
import { test } from "node:test";
import { readDealNumber } from "../../web/solitaire_web/static/js/game/deal-numbers.js";
import {
  commonLength,
  reconcile,
  reconcileAfterRestore,
} from "../../web/solitaire_web/static/js/game/lines.js";
import {
  addStep,
  newSavedGame,
  noteShown,
  savedGame,
  saveGame,
  unsentSteps,
} from "../../web/solitaire_web/static/js/storage/games.js";
import { createLocalStore } from "../../web/solitaire_web/static/js/storage/local-store.js";
import { newTab, newWebStorage } from "./browsers.js";

/** "ab|c" is two moves played, and one under Redo. */
const line = (text) => ({
  line: [...text.replace("|", "")],
  cursor: text.includes("|") ? text.indexOf("|") : text.length,
});

for (const [name, base, ours, theirs, verdict, untouched] of [
  ["an undo and redo elsewhere changes nothing", "ab", "abcd", "ab", "resend"],
  ["an undo elsewhere does not erase new moves", "ab", "abcd", "a|b", "resend"],
  ["moves that both made are not a conflict", "ab", "abcd", "abc", "resend"],
  ["moves that arrived are not sent again", "ab", "abcd", "abcdx", "catch up"],
  ["an undo gives way to new moves", "ab", "a|b", "abx", "catch up"],
  ["a move of another way is kept", "ab", "abc", "abx", "keep both"],
  ["going back to try a move is kept", "ab", "ac", "abx", "keep both"],
  [
    "a move played anew is kept, though the other screen dropped it",
    "ab",
    "ab",
    "ax",
    "keep both",
    1,
  ],
]) {
  const played = {
    ...line(ours),
    untouched: untouched ?? commonLength(line(base).line, line(ours).line),
  };
  test(name, () => assert.equal(reconcile(line(base), played, line(theirs)), verdict));
}

for (const [name, ours, theirs, verdict] of [
  ["moves that a restore lost are sent again", "abcd", "ab", "resend"],
  ["moves that another screen has sent again are not", "abc", "abcd", "catch up"],
  ["a line that was begun after a restore stays beside ours", "abcd", "abx", "keep both"],
]) {
  test(name, () => assert.equal(reconcileAfterRestore(line(ours), line(theirs)), verdict));
}

test("a tab that closes while settling leaves no step to be played twice", () => {
  const { storage } = newTab(newWebStorage());
  const [, two, three] = [1, 2, 3].map(() => addStep(storage, "game", { move: "draw" }));
  const left = unsentSteps(storage, { id: "game", through: two });
  assert.deepEqual(left, [{ id: three, step: { move: "draw" } }]);
});

test("old games leave the browser, but never one with unsent steps", () => {
  const { storage } = newTab(newWebStorage());
  for (let count = 0; count < 230; count += 1) {
    saveGame(storage, newSavedGame(`game${count}`, {}));
    if (count === 0) addStep(storage, "game0", { move: "draw" });
    noteShown(storage, `game${count}`);
  }
  assert.ok(savedGame(storage, "game0"));
  assert.equal(savedGame(storage, "game1"), null);
});

test("a shelf with no storage works, and does not claim to last", () => {
  const storage = createLocalStore(() => assert.fail("Storage is turned off"), "test:");
  storage.set("step:a", 1);
  assert.deepEqual([storage.keys("step:"), storage.get("step:a")], [["step:a"], 1]);
  assert.equal(storage.isDurable(), false);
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

test("every watcher sees each change in order, also one that another watcher makes", () => {
  const tab = newTab(newWebStorage());
  const seen = [];
  tab.watch(({ today }) => today === "one" && tab.update({ today: "two" }));
  tab.watch(({ today }, before) => seen.push([before.today, today]));
  tab.update({ today: "one" });
  assert.deepEqual(seen, [
    ["", "one"],
    ["one", "two"],
  ]);
});
