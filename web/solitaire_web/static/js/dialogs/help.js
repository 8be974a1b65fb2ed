// How to play. The rules and pairs come from the server's description of each game.

import { el, fill } from "../board/dom.js";
import { variantNamed } from "../model/rules.js";
import { rankName } from "../words/names.js";
import { t } from "../words/say.js";
import { showDialog } from "./dialog.js";
import { gameRadios, h3, p } from "./parts.js";

const TAPPING = /** @type {const} */ (["white", "tap", "put-back"]);
const TIPS = /** @type {const} */ (["look", "cover", "pyramid", "clock"]);
const QUESTIONS = /** @type {const} */ ([
  "winnable",
  "hint",
  "stuck",
  "leave",
  "offline",
  "devices",
  "seeing",
]);
const KEYS = /** @type {const} */ (["arrows", "shift", "enter", "escape"]);
const LETTERS = /** @type {const} */ (["D", "H", "U", "R", "A"]);

/** @param {string[]} items */
const list = (items, attributes = {}) =>
  el("ul", attributes, ...items.map((item) => el("li", {}, item)));

/** @param {Rules} rules */
function described({ name, rules, pairs, alone, pile }) {
  const groups = [
    ...pairs.map(([one, other]) => t("help.pair", { one: rankName(one), other: rankName(other) })),
    ...alone.map((rank) => t("aids.alone", { rank: rankName(rank) })),
  ];
  return [
    h3(t("help.pairs", { game: name })),
    list(groups, { class: "pairs" }),
    h3(t("help.rules")),
    list([...rules, t(pile ? "help.deal" : "help.columns")]),
  ];
}

/** @param {App} app */
export function howToPlay({ state: { game, variants, byKeys } }) {
  const shown = game?.variant ?? "pyramid";
  const rules = el("div", {}, ...described(variantNamed(variants, shown)));
  const keys = [
    ...KEYS.map((key) => [t(`help.key.${key}`), t(`help.does.${key}`)]),
    ...LETTERS.map((letter) => [letter, t(`help.does.${letter}`)]),
  ];
  showDialog(
    t("help.title"),
    list(TAPPING.map((id) => t(`help.${id}`))),
    gameRadios(variants, shown, (id) => fill(rules, ...described(variantNamed(variants, id)))),
    rules,
    h3(t("help.tips")),
    list(TIPS.map((id) => t(`help.tip.${id}`))),
    h3(t("help.questions")),
    ...QUESTIONS.map((id) =>
      el("details", {}, el("summary", {}, t(`help.ask.${id}`)), p(t(`help.answer.${id}`))),
    ),
    el(
      "details",
      // Most phones have no keys, and those that do get here by them.
      { open: byKeys || matchMedia("(pointer: fine)").matches },
      el("summary", {}, t("help.keyboard")),
      el("dl", {}, ...keys.flatMap(([key, does]) => [el("dt", {}, key), el("dd", {}, does)])),
    ),
    h3(t("help.origin")),
    p(t("help.origin.about")),
  );
}
