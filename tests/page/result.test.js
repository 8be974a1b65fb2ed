import assert from "node:assert/strict";
import { test } from "node:test";
import { helpUsed, trapsMet } from "../../web/solitaire_web/static/js/words/result.js";
import { useLanguage } from "./translations.js";

useLanguage("en");

const timeline = (count, complete = true) => ({
  points: [{ traps: Array(count).fill("") }],
  complete,
});
const unaided = { without_hints: true, without_undo: true };

test("avoiding every trap is praised only when it was done unaided", () => {
  const said = (help) => String(trapsMet({ ...help, timeline: timeline(5) }));
  assert.equal(said(unaided), "There were 5 traps on the way. You avoided them all.");
  for (const help of [{ without_hints: false }, { without_undo: false }, { without_hints: null }]) {
    assert.equal(said({ ...unaided, ...help }), "There were 5 traps on the way.");
  }
});

test("a result claims no more than is known, and a win with no traps says nothing of them", () => {
  assert.equal(trapsMet({ ...unaided, timeline: timeline(0) }), null);
  assert.equal(trapsMet(unaided), null);
  assert.equal(
    String(trapsMet({ ...unaided, timeline: timeline(2, false) })),
    "There were at least 2 traps.",
  );
  assert.equal(String(helpUsed({ without_hints: null, without_undo: false })), "With undo.");
});
