import assert from "node:assert/strict";
import { test } from "node:test";
import { recognise } from "../../web/solitaire_web/static/js/board/gestures.js";
import { seeded } from "./browsers.js";

// Controls lie in a row, each 60 px wide. Past the last there is bare table.
const CONTROLS = ["six", "seven", "deal", "hint"];
const controlAt = (x, y) => (y >= 0 && y < 80 && CONTROLS[Math.floor(x / 60)]) || null;
const isCard = (control) => control === "six" || control === "seven";

/** A finger, and what its presses end in. */
function finger(steady = false) {
  let state = {};
  let at = 0;
  const ended = [];
  const hear = (input) => {
    at += 10;
    const [next, gesture] = recognise(state, { ...input, at }, steady);
    state = next;
    if (gesture && gesture.type !== "drag") ended.push(Object.values(gesture).join(" ").trim());
    return gesture;
  };
  const self = {
    ended,
    hear,
    wait(ms) {
      at += ms;
      return self;
    },
    down(x, y, { canScroll, ...more } = {}) {
      const control = controlAt(x, y);
      const target = { control, draggable: isCard(control), toggles: control === "hint", ...more };
      hear({ type: "down", x, y, canScroll, target: control && target });
      return self;
    },
    move: (x, y) => hear({ type: "move", x, y, over: controlAt(x, y) }),
    up(x, y) {
      self.move(x, y);
      hear({ type: "up", x, y, over: controlAt(x, y) });
      return self;
    },
    tap: (x, y, more) => self.down(x, y, more).up(x, y),
  };
  return self;
}

test("a finger that lands and lifts on one control has pressed it once, however it slid", () => {
  const luck = seeded(1);
  for (let round = 0; round < 500; round += 1) {
    const index = Math.floor(luck() * CONTROLS.length);
    const within = () => [index * 60 + luck() * 59, luck() * 79];
    const hand = finger(luck() < 0.5).down(...within());
    for (let moves = luck() * 6; moves > 0; moves -= 1) hand.move(luck() * 400, luck() * 200);
    assert.deepEqual(hand.up(...within()).ended, [`tap ${CONTROLS[index]}`]);
  }
});

test("every press ends once, and acts only on the control that it began on", () => {
  const luck = seeded(2);
  for (const steady of [false, true]) {
    const hand = finger(steady);
    const anywhere = () => [luck() * 300, luck() * 100];
    for (let round = 1; round <= 2000; round += 1) {
      const start = anywhere();
      hand.wait(luck() * 900).down(...start, { fresh: luck() < 0.3, canScroll: luck() < 0.3 });
      for (let moves = luck() * 4; moves > 1; moves -= 1) hand.move(...anywhere());
      if (luck() < 0.1) hand.hear({ type: "scrolled" });
      if (luck() < 0.1) hand.hear({ type: "cancel" });
      hand.up(...anywhere());
      assert.equal(hand.ended.length, round);
      const [type, control = controlAt(...start)] = hand.ended.at(-1).split(" ");
      assert.equal(control, controlAt(...start));
      assert.ok(type !== "drop" || isCard(control));
    }
  }
});

test("a card follows the finger, and is dropped on what lies under it", () => {
  const hand = finger().down(30, 40);
  const drag = { type: "drag", control: "six", by: { x: 50, y: 5 }, over: "seven" };
  assert.deepEqual(hand.move(80, 45), drag);
  hand.up(90, 40).down(30, 40).up(30, 150);
  assert.deepEqual(hand.ended, ["drop six seven", "drop six"]);
});

test("a slip over the edge is a tap, and a slide away from a button is nothing", () => {
  assert.deepEqual(finger().down(52, 40).up(68, 40).ended, ["tap six"]);
  assert.deepEqual(finger().down(150, 40).up(150, 150).ended, ["cancel"]);
});

test("where the page scrolls, a swipe from a card scrolls, and the next touch only stops it", () => {
  const hand = finger().down(30, 70, { canScroll: true });
  assert.equal(hand.move(32, 40), null);
  hand.hear({ type: "scrolled" });
  hand.up(32, 10).hear({ type: "scrolled" });
  hand.tap(30, 40).wait(500).tap(30, 40);
  assert.deepEqual(hand.ended, ["scroll", "scroll", "tap six"]);
});

test("Steady taps ignores a bounce on whichever control it lands, but not a tap on the next card", () => {
  const across = finger(true).down(50, 40).up(70, 40).tap(70, 40).wait(600).tap(70, 40);
  assert.deepEqual(across.ended, ["tap six", "bounce", "tap seven"]);
  const quick = finger(true).tap(30, 40).tap(90, 40).tap(150, 40).tap(30, 40);
  assert.deepEqual(quick.ended, ["tap six", "tap seven", "tap deal", "tap six"]);
  const fromBareTable = finger(true).down(150, 85).up(150, 70).tap(150, 70);
  assert.deepEqual(fromBareTable.ended, ["cancel", "bounce"]);
  assert.deepEqual(finger(true).tap(150, 85).tap(150, 78).ended, ["cancel", "tap deal"]);
});

test("with Steady taps a long slip is a tap, and a card can still be dragged to the next", () => {
  assert.deepEqual(finger(true).down(55, 40).up(95, 40).ended, ["tap six"]);
  const inAList = finger(true).down(150, 70, { canScroll: true });
  inAList.hear({ type: "scrolled" });
  assert.deepEqual(inAList.up(150, 35).ended, ["tap deal"]);
  assert.deepEqual(finger(true).down(30, 40).up(90, 40).ended, ["drop six seven"]);
});

test("with Steady taps a tremor is one tap however long it lasts, and slower taps still get through", () => {
  function deals(gap) {
    const dealer = finger(true);
    for (let touch = 0; touch < 8; touch += 1) dealer.tap(150, 40).wait(gap);
    return dealer.ended.filter((end) => end === "tap deal").length;
  }
  assert.deepEqual([200, 450, 650].map(deals), [1, 4, 8]);
});

test("for everyone, a double tap reaches neither a second hint nor what was behind a button", () => {
  assert.deepEqual(finger().tap(200, 40).tap(200, 40).ended, ["tap hint", "bounce"]);
  assert.deepEqual(finger().tap(150, 40).tap(150, 40).ended, ["tap deal", "tap deal"]);
  const hand = finger().tap(125, 40, { fleeting: true }).tap(115, 40, { fresh: true });
  assert.deepEqual(hand.ended, ["tap deal", "bounce"]);
});
