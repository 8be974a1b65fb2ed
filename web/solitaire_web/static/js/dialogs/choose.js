// Choosing a game and a deal, and sharing one.

import { button, el } from "../board/dom.js";
import { changeSettings, settings } from "../model/settings.js";
import { deal, readDealNumber } from "../play/deals.js";
import * as game from "../sync/outbox.js";
import { me } from "../sync/session.js";
import { variantNamed, variants } from "../sync/variants.js";
import { localDay } from "../words/names.js";
import {
  closeDialog,
  closing,
  copyable,
  h3,
  mainButton,
  oneFieldForm,
  p,
  radios,
  showDialog,
  showFault,
  tiles,
} from "./dialog.js";

/** @param {Variant} variant */
function inBrief({ total, columns, pile }) {
  if (!pile) return `Pairs make ${total}. Every card shows, with ${columns} columns.`;
  const passes = pile.redeals === null ? "as often as you like" : `${pile.redeals + 1} times`;
  return `Pairs make ${total}. Go through the pile ${passes}.`;
}

export function chooseGame() {
  let variant = game.view?.variant ?? settings.variant ?? "pyramid";
  let difficulty = settings.difficulty ?? "easy";
  showDialog(
    "Choose a game",
    radios(
      "Game",
      variants.map((each) => [each.id, each.name, inBrief(each)]),
      variant,
      (chosen) => {
        variant = chosen;
      },
    ),
    radios(
      "Level",
      [
        ["easy", "Easy", "Can be won"],
        ["medium", "Medium", "Can be won"],
        ["hard", "Hard", "Can be won"],
        ["random", "Random", "No promise"],
      ],
      difficulty,
      (chosen) => {
        difficulty = chosen;
      },
    ),
    el(
      "div",
      { class: "tiles pinned" },
      mainButton(
        "Deal",
        closing(() => {
          changeSettings({ variant, difficulty });
          return deal({ variant, difficulty });
        }),
      ),
    ),
    h3("Or a special deal of that game"),
    tiles(
      // The date is read at the tap, so a tab left open overnight gets the new day's deal.
      button(
        "Today's daily deal",
        closing(() => deal({ variant, daily: localDay() })),
      ),
      button("Play by number", () => playByNumber(variant)),
      button("Enter a deal", () => enterDeal(variant)),
    ),
  );
}

/** @param {Game["variant"]} variant */
function playByNumber(variant) {
  showDialog(
    "Play by number",
    p(`A number gives the same ${variantNamed(variant).name} deal to everyone, always.`),
    oneFieldForm("Deal number", el("input", { inputmode: "numeric" }), "Deal", async (typed) => {
      const number = readDealNumber(typed);
      if (!number) return showFault("Type a whole number from 1 to 999,999,999,999.");
      await deal({ variant, deal: number, resume: true });
      closeDialog();
    }),
  );
}

/** @param {Game["variant"]} variant */
function enterDeal(variant) {
  const { name, pile } = variantNamed(variant);
  const rest = pile
    ? "the deal pile, top card first"
    : "the columns, a row at a time, starting with the row that lies underneath";
  const cards = el("textarea", { rows: 8, autocapitalize: "characters" });
  showDialog(
    "Enter a deal",
    p(
      `Type the 52 cards of a ${name} deal: the pyramid from the top, each row left to right, and then ${rest}.`,
    ),
    p("Write 10D for the 10 of diamonds. The suits are C, D, H and S."),
    oneFieldForm("Cards", cards, "Deal", (deck) => deal({ variant, deck }).then(closeDialog)),
  );
}

export function shareDeal() {
  if (!game.view) return;
  const { variant, deal: number } = game.view;
  const address = new URL(`?variant=${variant}&deal=${number}`, me?.public_url ?? location.href);
  showDialog(
    "Share this deal",
    p(`Anyone can play these same cards as ${variantNamed(variant).name} deal number`),
    el("p", { class: "code" }, String(number)),
    ...copyable("Link to the deal", address.href),
  );
}
