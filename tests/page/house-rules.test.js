import assert from "node:assert/strict";
import { test } from "node:test";
import { cellCount, cellsAfter } from "../../web/solitaire_web/static/js/board/close-up-cells.js";
import { usualKind } from "../../web/solitaire_web/static/js/game/deal-kinds.js";
import {
  answering,
  chosenRules,
  remembering,
  rulesInQuery,
  rulesToQuery,
} from "../../web/solitaire_web/static/js/game/house-rules.js";
import {
  after,
  cardsOf,
  isPlayable,
  legalMoves,
  openingPosition,
  RANKS,
  tableOf,
} from "../../web/solitaire_web/static/js/game/rules.js";
import { changeSettings } from "../../web/solitaire_web/static/js/state/game-actions.js";
import {
  addPrefetched,
  dealsToPrefetch,
} from "../../web/solitaire_web/static/js/storage/prefetched-deals.js";
import { savedVariants } from "../../web/solitaire_web/static/js/storage/upgrades.js";
import { newTab, newWebStorage, seeded } from "./browsers.js";

const OWN = { passes: null, draw: 1, pile_top_plays: false, cover_pairs: false, clear_all: false };
const TWICE = { ...OWN, passes: 2 };
const THREES = { ...OWN, draw: 3 };
const COVERS = { ...OWN, cover_pairs: true };
const PYRAMID = {
  id: "pyramid",
  // As release 2.0 saved it, so that the upgrade gives it the layout of seven rows.
  columns: 0,
  pairs: ["AQ", "2J", "3T", "49", "58", "67"].map((pair) => [...pair]),
  house_rules: OWN,
  rule_sets: [OWN, { ...TWICE, cover_pairs: true }, TWICE, THREES, COVERS],
};

test("only changes are remembered, beside those of other games", () => {
  const tab = newTab(newWebStorage());
  const giza = { cover_pairs: true };
  changeSettings(tab, { house_rules: { giza } });
  changeSettings(tab, remembering(PYRAMID, TWICE));
  assert.deepEqual(tab.state.settings.house_rules, { giza, pyramid: { passes: 2 } });
  assert.deepEqual(chosenRules(tab.state.settings, PYRAMID), TWICE);
  changeSettings(tab, remembering(PYRAMID, OWN));
  assert.deepEqual(tab.state.settings.house_rules, { giza, pyramid: {} });
});

test("every answer can be given, and an answer that is taken back restores what it changed", () => {
  const classic = { ...OWN, passes: 1, pile_top_plays: true, clear_all: true };
  const variant = {
    rule_sets: [OWN, { ...OWN, passes: 1 }, { ...classic, clear_all: false }, classic],
  };
  const off = answering(variant, "pile_top_plays", { ...classic, pile_top_plays: false }, classic);
  assert.deepEqual(off, { ...OWN, passes: 1 });
  assert.deepEqual(answering(variant, "pile_top_plays", classic, off), classic);
  assert.deepEqual(answering(variant, "clear_all", { ...off, clear_all: true }, off), classic);
});

test("an address names each set that exists, and no other", () => {
  for (const house_rules of PYRAMID.rule_sets) {
    const variant = { ...PYRAMID, house_rules };
    for (const set of PYRAMID.rule_sets) {
      assert.equal(rulesInQuery(variant, new URLSearchParams(rulesToQuery(variant, set))), set);
    }
  }
  assert.equal(rulesInQuery(PYRAMID, new URLSearchParams("cover_pairs=true.")), COVERS);
  for (const query of ["passes=2&draw=3", "passes=9", "passes=", "draw=x", "cover_pairs=2"]) {
    assert.equal(rulesInQuery(PYRAMID, new URLSearchParams(query)), undefined, query);
  }
});

test("the hand holds deals for the player's own rules, whatever is on the table", () => {
  const tab = newTab(newWebStorage());
  const game = { variant: "pyramid", house_rules: THREES, level: "house" };
  tab.update({ variants: [PYRAMID], settings: remembering(PYRAMID, TWICE), game });
  addPrefetched(tab.storage, [game]);
  assert.deepEqual(
    dealsToPrefetch(tab).filter((wanted) => !wanted.difficulty),
    [{ variant: "pyramid", house_rules: TWICE, count: 5 }],
  );
  tab.update({ game: { ...game, house_rules: OWN, level: "daily" } });
  assert.deepEqual(usualKind(tab.state), { ...game, house_rules: TWICE });
});

const RULES = { ...savedVariants({ get: () => [PYRAMID] })[0], house_rules: COVERS };
const CARDS = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/** Plays a deal, checks its seats at every move, and gives the most that were taken at once. */
function mostSeated(deck, choose) {
  const count = cellCount(RULES, deck);
  const moves = [];
  let [position, before, most] = [openingPosition(RULES, deck), new Map(), 0];
  while (tableOf(position).status === "playing") {
    const table = tableOf(position);
    const playable = table.cards.filter((c) => c.area === "pyramid" && isPlayable(table, c));
    const seats = cellsAfter(RULES, deck, moves, count);
    assert.deepEqual([...seats.keys()].sort(), playable.map(({ card }) => card).sort());
    assert.equal(new Set([...seats.values()].filter((cell) => cell < count)).size, seats.size);
    for (const [card, cell] of seats) assert.equal(before.get(card) ?? cell, cell);
    moves.push(choose(legalMoves(position)));
    [position, before, most] = [after(position, moves.at(-1)), seats, Math.max(most, seats.size)];
  }
  return most;
}

test("in the close-up every playable card has a cell of its own, until it leaves", () => {
  const luck = seeded(1);
  for (let deal = 0; deal < 40; deal += 1) {
    const deck = CARDS.map((card) => [luck(), card]).sort(([a], [b]) => a - b);
    mostSeated(
      deck.map(([, card]) => card),
      luck.of,
    );
  }
});

test("the close-up has room where ten cards can be played at once", () => {
  const foot = "8C 7C 7D 9C 9D TC 5C KC 6C KD 4C KH 3C".split(" ");
  const rest = CARDS.filter((card) => !foot.includes(card));
  const kingsFirst = (moves) => moves.find((move) => cardsOf(move).length === 1) ?? moves[0];
  assert.equal(mostSeated([...rest.slice(0, 15), ...foot, ...rest.slice(15)], kingsFirst), 10);
});
