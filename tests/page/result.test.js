import assert from "node:assert/strict";
import { test } from "node:test";
import { choicesMade, helpUsed } from "../../web/solitaire_web/static/js/words/result.js";
import { useLanguage } from "./translations.js";

useLanguage("en");

const timeline = (count, complete = true) => ({ points: Array(count).fill({}), complete });
const unaided = { without_hints: true, without_undo: true };

test("getting every choice right is praised only when it was done unaided", () => {
  const said = (help) => choicesMade({ ...help, timeline: timeline(5) });
  assert.equal(said(unaided), "5 choices could have lost it. You got all 5.");
  for (const help of [{ without_hints: false }, { without_undo: false }, { without_hints: null }]) {
    assert.equal(said({ ...unaided, ...help }), "5 choices could have lost it.");
  }
});

test("a result claims no more than is known", () => {
  assert.match(choicesMade({ ...unaided, timeline: timeline(0) }), /^No single move/);
  assert.equal(
    choicesMade({ ...unaided, timeline: timeline(2, false) }),
    "At least 2 choices mattered.",
  );
  assert.equal(helpUsed({ without_hints: null, without_undo: false }), "With undo.");
});
