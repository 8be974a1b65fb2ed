import assert from "node:assert/strict";
import { test } from "node:test";
import { recognise, seemsUnsteady } from "../../web/solitaire_web/static/js/board/gestures.js";
import {
  PRESETS,
  presetInForce,
  presetSettings,
} from "../../web/solitaire_web/static/js/game/presets.js";
import {
  cardsOf,
  isAvailable,
  RANKS,
  tableOf,
} from "../../web/solitaire_web/static/js/game/rules.js";
import {
  offerQuickPlay,
  offerSteadyTaps,
} from "../../web/solitaire_web/static/js/modes/play/offers.js";
import { keepAwake } from "../../web/solitaire_web/static/js/play/awake.js";
import { setState, showMessage } from "../../web/solitaire_web/static/js/state/actions.js";
import { displayOf } from "../../web/solitaire_web/static/js/state/display.js";
import {
  changeSettings,
  openGame,
  showGame,
} from "../../web/solitaire_web/static/js/state/game-actions.js";
import { perform, setMode } from "../../web/solitaire_web/static/js/state/navigation.js";
import { newSavedGame, savedGame } from "../../web/solitaire_web/static/js/storage/games.js";
import { erasePlayersData } from "../../web/solitaire_web/static/js/storage/owner.js";
import { savedVariants } from "../../web/solitaire_web/static/js/storage/upgrades.js";
import { newTab, newWebStorage, playMove, said, seeded, suggested, tap } from "./browsers.js";

const OWN = { passes: null, draw: 1, pile_top_plays: false, cover_pairs: false, clear_all: false };
const pairs = ["AQ", "2J", "3T", "49", "58", "67"].map((pair) => [...pair]);
const variants = savedVariants({
  get: () => [{ id: "pyramid", columns: 0, pairs, house_rules: OWN }],
});
const CARDS = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

// The Five has one partner, and the Seven has two. The first card of the pile to match is its third.
const BOTTOM_ROW = ["5H", "8C", "7H", "6S", "6D", "2C", "2D"];
const PILE_TOP = ["3C", "4C", "JC"];
const REST = CARDS.filter((card) => ![...BOTTOM_ROW, ...PILE_TOP].includes(card));
const DECK = [...REST.slice(0, 21), ...BOTTOM_ROW, ...PILE_TOP, ...REST.slice(21)];

function playing(settings, { deck = DECK, rules = {}, webStorage = newWebStorage() } = {}) {
  const tab = newTab(webStorage, { state: { variants } });
  const deal = { variant: "pyramid", house_rules: { ...OWN, ...rules }, deck, winnable: true };
  changeSettings(tab, settings);
  openGame(tab, newSavedGame("game", { ...deal, layout: variants[0].layout }));
  return tab;
}

const showHint = (tab, move) =>
  setMode(tab, { ...tab.state.mode, selection: { hint: { move } }, toldToDeal: move === "draw" });

test("each preset is in force once chosen, from any other, and leaves the rest alone", () => {
  const own = { language: "de", scene: "nile", variant: "giza", one_tap_pairs: true };
  for (const first of PRESETS) {
    for (const second of PRESETS) {
      const before = { ...own, ...presetSettings(first, own) };
      const now = { ...before, ...presetSettings(second, before) };
      assert.equal(presetInForce(now), second);
      assert.deepEqual({ ...now, ...own }, now);
    }
  }
  assert.equal(presetInForce({}), "standard");
  assert.equal(presetInForce({ theme: "dark" }), "standard");
  assert.equal(presetInForce({ text_size: "large" }), undefined);
});

test("a preset for one need keeps the text size and the steady taps chosen for the other", () => {
  const own = { text_size: "largest", steady_taps: true };
  for (const preset of ["sight", "hands"]) {
    const now = { ...own, ...presetSettings(preset, own) };
    assert.deepEqual({ ...now, ...own }, now);
  }
});

test("one tap takes a pair only where there is no choice, and only if that was asked for", () => {
  const [tab, usual] = [playing({ one_tap_pairs: true }), playing({})];
  tap(tab, "5H");
  tap(tab, "7H");
  assert.deepEqual([tab.state.game.moves, displayOf(tab).selection.picked.card], [["5H+8C"], "7H"]);
  tap(usual, "5H");
  assert.deepEqual(usual.state.game.moves, []);
});

test("under a hint, one tap takes no other pair", () => {
  const tab = playing({ one_tap_pairs: true });
  showHint(tab, "6S+7H");
  tap(tab, "6D");
  assert.deepEqual(tab.state.game.moves, []);
  showHint(tab, "6S+7H");
  tap(tab, "6S");
  assert.deepEqual(tab.state.game.moves, ["6S+7H"]);
});

test("a run of deals is counted aloud, and is one Undo and one Redo after a reload", () => {
  const webStorage = newWebStorage();
  const first = playing({ deal_to_match: true }, { webStorage });
  tap(first, "pile");
  assert.equal(said(first), "Dealt 3 cards, with the Jack of clubs on top.");
  const tab = newTab(webStorage, { state: { variants } });
  showGame(tab, savedGame(tab.storage, "game"));
  perform(tab, "undo");
  assert.deepEqual([tab.state.game.cursor, said(tab)], [0, "Undone: dealing 3 cards."]);
  perform(tab, "redo");
  assert.deepEqual([tab.state.game.cursor, said(tab)], [3, "Redone: dealing 3 cards."]);
});

test("a run of deals that stops for the pile's top card names that card", () => {
  const tab = playing({ deal_to_match: true }, { rules: { pile_top_plays: true } });
  tap(tab, "pile");
  assert.match(said(tab), /^Dealt 2 cards, with the 4 of clubs on top\. .*Jack of clubs/);
});

test("a hint to deal is followed by one deal, even once it has been put away", () => {
  const tab = playing({ deal_to_match: true });
  showHint(tab, "draw");
  tap(tab, "5H");
  tap(tab, "pile");
  assert.deepEqual(tab.state.game.moves, ["draw"]);
  tap(tab, "pile");
  assert.equal(tab.state.game.cursor, 3);
});

test("under every house rule a run stops at the first new match, within its pass", () => {
  const available = (table) => table.cards.filter(isAvailable).map(({ card }) => card);
  function showsMatch(from, to) {
    const [known, table] = [available(tableOf(from)), tableOf(to)];
    const fresh = available(table).filter((card) => !known.includes(card));
    return table.legal_moves.flatMap(cardsOf).some((card) => fresh.includes(card));
  }
  for (let seed = 0; seed < 8; seed += 1) {
    const random = seeded(seed);
    const deck = CARDS.map((card) => [random(), card])
      .sort(([a], [b]) => a - b)
      .map(([, card]) => card);
    const rules = {
      passes: 2,
      draw: seed & 1 ? 3 : 1,
      pile_top_plays: !!(seed & 2),
      cover_pairs: !!(seed & 4),
    };
    const tab = playing({ deal_to_match: true }, { deck, rules });
    while (tab.state.game.table.pile.count > 0) {
      const from = tab.state.game.cursor;
      tap(tab, "pile");
      const { cursor, positions, line, table } = tab.state.game;
      assert.deepEqual(new Set(line.slice(from)), new Set(["draw"]));
      for (let at = from + 1; at < cursor; at += 1)
        assert.ok(!showsMatch(positions[at - 1], positions[at]));
      assert.ok(table.pile.count === 0 || showsMatch(positions[cursor - 1], positions[cursor]));
      perform(tab, "undo");
      assert.equal(tab.state.game.cursor, from);
      perform(tab, "redo");
      assert.equal(tab.state.game.cursor, cursor);
      const removal = table.legal_moves.find((move) => cardsOf(move).length > 0);
      if (removal && random() < 0.5) playMove(tab, removal);
    }
    assert.equal(tab.state.game.table.pile.redeals_left, 1);
  }
});

test("the waste is offered only with its setting, and only once it has cards", () => {
  const [tab, usual] = [playing({ look_through_waste: true }), playing({})];
  assert.deepEqual(suggested(tab), []);
  tap(tab, "pile");
  tap(usual, "pile");
  assert.deepEqual([suggested(tab), suggested(usual)], [["waste"], []]);
});

test("a card tapped twice seems unsteady, and quick dealing does not", () => {
  function again(target, gap) {
    const spot = { x: 9, y: 9, target };
    const [pressed] = recognise({}, { type: "down", at: 0, ...spot }, false);
    const [lifted] = recognise(
      pressed,
      { type: "up", at: 50, over: target.control, ...spot },
      false,
    );
    return seemsUnsteady(lifted, { at: 50 + gap, ...spot });
  }
  const [card, pile] = [{ control: "six", draggable: true }, { control: "deal" }];
  assert.deepEqual([again(card, 200), again(card, 900)], [true, false]);
  assert.deepEqual([again(pile, 40), again(pile, 200)], [false, false]);
});

test("Steady taps is offered after three bounces close together, never over a hint, and once", () => {
  const webStorage = newWebStorage();
  const offersAfter = (tab, ...minutes) => {
    for (const minute of minutes) setState(tab, { bouncedAt: minute * 60_000 });
    return suggested(tab).includes("steady-taps");
  };
  const tab = playing({}, { webStorage });
  offerSteadyTaps(tab);
  assert.equal(offersAfter(tab, 1, 10, 11), false);
  showHint(tab, "draw");
  assert.equal(offersAfter(tab, 12), false);
  perform(tab, "escape");
  assert.equal(offersAfter(tab, 13), true);
  erasePlayersData(tab.storage);
  const later = playing({}, { webStorage });
  offerSteadyTaps(later);
  assert.equal(offersAfter(later, 1, 2, 3), false);
});

test("Quick play is offered at the next game after three wins, and only once", async () => {
  const tab = playing({});
  offerQuickPlay(tab);
  const offers = [];
  for (const id of ["a", "b", "c", "d", "e"]) {
    showMessage(tab, null);
    openGame(tab, newSavedGame(id, tab.state.game));
    await new Promise((resolve) => setTimeout(resolve));
    offers.push(suggested(tab).includes("quick-play"));
    tab.storage.set(`record:${id}`, { win: { moves: [] } });
  }
  assert.deepEqual(offers, [false, false, false, true, false]);
});

test("the screen stays awake only while a game is being played", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const locks = new Set();
  async function request() {
    const lock = Object.assign(new EventTarget(), { release: () => locks.delete(lock) });
    locks.add(lock);
    return lock;
  }
  async function heldAfter(act) {
    act();
    await new Promise(setImmediate);
    return locks.size;
  }
  const tab = playing({});
  const visibilityChanged = keepAwake(tab, { request });
  const hide = (hidden) => {
    tab.browser.isHidden = () => hidden;
    visibilityChanged();
  };
  assert.equal(await heldAfter(() => mock.timers.tick(599_000)), 1);
  assert.equal(await heldAfter(() => mock.timers.tick(1000)), 0);
  assert.equal(await heldAfter(() => tap(tab, "pile")), 1);
  assert.equal(await heldAfter(() => hide(true)), 0);
  assert.equal(await heldAfter(() => hide(false)), 1);
  assert.equal(await heldAfter(() => changeSettings(tab, { stay_awake: false })), 0);
  assert.equal(await heldAfter(() => changeSettings(tab, { stay_awake: true })), 1);
  const { game } = tab.state;
  const won = { ...game, table: { ...game.table, status: "won" } };
  assert.equal(await heldAfter(() => tab.update({ game: won })), 0);
  assert.equal(await heldAfter(() => tab.update({ game: null })), 0);
});
