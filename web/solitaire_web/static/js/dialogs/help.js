// How to play. The rules and pairs come from the server's description of each game.

import { el, fill } from "../board/dom.js";
import { SHORTCUTS } from "../play/keys.js";
import * as game from "../sync/outbox.js";
import { variantNamed } from "../sync/variants.js";
import { rankName } from "../words/names.js";
import { gameRadios, h3, p, showDialog, tableRow } from "./dialog.js";

const TAPPING = [
  "White cards can be played. Grey cards are covered, and must wait.",
  "Tap a card to pick it up, then tap its partner. Both leave the table.",
  "To put a card back, tap it again. A wrong partner costs nothing.",
];
const TIPS = [
  "Before you take a pair, look for the other cards of those ranks. One of them may need that partner more.",
  "A card can never pair with one that lies over it or under it.",
  "Given the choice, take the pair that removes two cards from the pyramid.",
  "There is no clock. Undo as often as you like.",
];
const QUESTIONS = [
  [
    "Can every deal be won?",
    "Every Easy, Medium, Hard and daily deal can. A Random deal is a plain shuffle, and may not be.",
  ],
  [
    "Can a hint be wrong?",
    "No. Each hint is worked out to the end of the game, so following them wins any game that can still be won. Press Hint a second time and it makes the move for you.",
  ],
  [
    "What if I get stuck?",
    "The game offers to take you back to where you could still win, and can show you the move that lost.",
  ],
  [
    "Will I lose my game if I leave?",
    "No. Every move is saved. New game keeps the old one too, under My games in the Menu.",
  ],
  [
    "Can I carry on with a tablet or phone?",
    "Yes. Choose Play on another device in the Menu. You need no account.",
  ],
  [
    "Can the cards be easier to see?",
    "Settings, in the Menu, has larger cards, four suit colours and high contrast.",
  ],
];
const KEYS = [
  ["Arrow keys", "Move among the available cards"],
  ["Shift and arrows", "Move among all the cards, covered ones too"],
  ["Enter or Space", "Pick up a card, or pair it"],
  ["Escape", "Put the card back"],
];

/** @param {string[]} items */
const list = (items, attributes = {}) =>
  el("ul", attributes, ...items.map((item) => el("li", {}, item)));

/** @param {Variant} variant */
function rulesOf({ name, rules, pairs, alone }) {
  const groups = [
    ...pairs.map((ranks) => ranks.map(rankName).join(" + ")),
    ...alone.map((rank) => `${rankName(rank)} alone`),
  ];
  return [
    h3(`The pairs in ${name}`),
    list(groups, { class: "pairs" }),
    h3("The rules"),
    list(rules),
  ];
}

export function howToPlay() {
  const shown = game.view?.variant ?? "pyramid";
  const rules = el("div", {}, ...rulesOf(variantNamed(shown)));
  const keys = [...KEYS, ...Object.entries(SHORTCUTS).map(([key, { does }]) => [key, does])];
  showDialog(
    "How to play",
    list(TAPPING),
    gameRadios(shown, (id) => fill(rules, ...rulesOf(variantNamed(id)))),
    rules,
    h3("Tips"),
    list(TIPS),
    h3("Common questions"),
    ...QUESTIONS.map(([question, answer]) =>
      el("details", {}, el("summary", {}, question), p(answer)),
    ),
    h3("Keyboard"),
    el("table", {}, ...keys.map(tableRow)),
    h3("Where the game comes from"),
    p(
      "Pyramid is a traditional patience game, handed from player to player. No inventor or date is known. The other games here are variations on it.",
    ),
  );
}
