import assert from "node:assert/strict";
import { test } from "node:test";
import {
  emptyDraft,
  erasing,
  inserting,
  placing,
  toPlace,
  turningPile,
  typedRanks,
  unplaced,
} from "../../web/solitaire_web/static/js/game/draft.js";
import { RANKS } from "../../web/solitaire_web/static/js/game/rules.js";
import { stagesOf } from "../../web/solitaire_web/static/js/game/win-steps.js";
import { savedDraft } from "../../web/solitaire_web/static/js/storage/drafts.js";
import { createLocalStore } from "../../web/solitaire_web/static/js/storage/local-store.js";
import { rankSign } from "../../web/solitaire_web/static/js/words/names.js";
import { stageInstruction } from "../../web/solitaire_web/static/js/words/narration.js";
import { newWebStorage } from "./browsers.js";

const WHOLE = { cards: [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit)) };
const entered = (ranks, from = emptyDraft(WHOLE)) =>
  [...ranks].reduce((draft, rank) => placing(WHOLE, draft, rank), from);
const FULL = entered(RANKS.repeat(4));

test("ranks alone make a whole deck, and a fifth is refused", () => {
  assert.equal(new Set(FULL.cards).size, 52);
  assert.equal(toPlace(FULL), 0);
  assert.equal(unplaced(WHOLE, entered("77"), "7").length, 2);
  assert.equal(placing(WHOLE, entered("7777"), "7"), null);
});

test("two cards of a full table change places", () => {
  const swapped = entered("A2", { ...erasing({ ...FULL, at: 0 }), at: 1 });
  assert.deepEqual(swapped.cards, [FULL.cards[1], FULL.cards[0], ...FULL.cards.slice(2)]);
});

test("erasing on an empty place takes the card before it", () => {
  assert.deepEqual(erasing(entered("A2")), entered("A"));
  assert.deepEqual(erasing(emptyDraft(WHOLE)), emptyDraft(WHOLE));
});

test("turning the pile leaves the pyramid alone", () => {
  const turned = turningPile(FULL, 28);
  assert.deepEqual(turned.cards.slice(0, 29), [...FULL.cards.slice(0, 28), FULL.cards[51]]);
  assert.deepEqual(turningPile(turned, 28), FULL);
});

test("a typed 1 waits for the next key", () => {
  let afterOne = false;
  const read = [..."a10 0t1 15 12kx"].flatMap((key) => {
    const { ranks, waits } = typedRanks(key, afterOne, [...RANKS], rankSign);
    afterOne = waits;
    return ranks;
  });
  assert.equal(read.join(""), "ATTTAA5QK");
});

test("a correction wipes no new deal, and belongs to one game", () => {
  const webStorage = newWebStorage();
  const storage = createLocalStore(() => webStorage, "");
  savedDraft(storage, WHOLE).write(entered("A"));
  savedDraft(storage, WHOLE, { id: "one", deck: FULL.cards }).write(erasing(FULL));
  assert.deepEqual(savedDraft(storage, WHOLE).read(), entered("A"));
  assert.deepEqual(
    savedDraft(storage, WHOLE, { id: "two", deck: FULL.cards }).read().cards,
    FULL.cards,
  );
});

test("runs of deals fold into one step", () => {
  const win = ["draw", "draw", "redeal", "draw"];
  const told = (draw) => {
    const start = {
      rules: { house_rules: { draw } },
      pile: FULL.cards.slice(0, 2 * draw),
      waste: [],
    };
    return stagesOf(start, [], win).slice(0, -1).map(stageInstruction).map(String);
  };
  assert.deepEqual(told(1), ["Deal 2 cards.", "Turn the waste back over.", "Deal a card."]);
  assert.deepEqual(told(3), ["Deal 2 times.", "Turn the waste back over.", "Deal 3 cards."]);
});

test("in a deck with no Queen, 12 is an Ace and a 2", () => {
  const toTen = [..."A23456789T"];
  assert.deepEqual(typedRanks("k", false, toTen, rankSign).ranks, ["K"]);
  assert.deepEqual(typedRanks("2", true, toTen, rankSign).ranks, ["A", "2"]);
  assert.equal(emptyDraft({ cards: WHOLE.cards.slice(0, 40) }).cards.length, 40);
});

test("Insert on a full table pushes the last card off", () => {
  assert.deepEqual(inserting({ cards: ["AS", "2S", "3S"], at: 1 }).cards, ["AS", null, "2S"]);
});
