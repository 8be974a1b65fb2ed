// How to play. The rules and pairs come from each game's record, with the house rules in force.

import { el, fill, set } from "../board/dom.js";
import { clearsStorageWeekly } from "../board/installed.js";
import { chosenRules } from "../game/house-rules.js";
import { hasPile, rulesOf, variantNamed } from "../game/rules.js";
import { displayOf } from "../state/display.js";
import { gameName, rankTerm } from "../words/names.js";
import { inFull, originOf } from "../words/rulebook.js";
import { t } from "../words/translate.js";
import { h3, houseNote, p, radios } from "./controls.js";
import { showDialog } from "./dialog.js";

const TAPPING = /** @type {const} */ (["white", "tap", "put-back"]);
const TIPS = /** @type {const} */ (["look", "pyramid", "clock"]);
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

/**
 * In Practice that is the puzzle's game.
 * @param {State} state
 */
function onTheTable(state) {
  const rules = displayOf(state)?.rules;
  return rules && { ...rules, variant: rules.id };
}

/**
 * The game on the table is told by its own rules, and any other by those that it would be dealt with.
 * @param {State} state
 * @param {VariantId} variant
 */
function described(state, variant) {
  const { variants, settings } = state;
  const game = onTheTable(state);
  const house_rules = chosenRules(settings, variantNamed(variants, variant));
  const played = game?.variant === variant ? game : { variant, house_rules };
  const rules = rulesOf(variants, played);
  const { pairs, alone } = rules;
  const origin = originOf(variant);
  const note = houseNote(variants, played);
  const groups = [
    ...pairs.map(([one, other]) =>
      t("help.pair", { rank: rankTerm(one), partner: rankTerm(other) }),
    ),
    ...alone.map((rank) => t("aids.alone", { rank: rankTerm(rank) })),
  ];
  return [
    h3(t("help.pairs", { game: gameName(variant) })),
    list(groups, { class: "pairs" }),
    h3(t("help.rules")),
    list([...inFull(rules), ...(hasPile(rules) ? [t("help.deal")] : [])]),
    note || (origin && p(origin)),
  ];
}

/** @param {App} app */
export function howToPlay({ state }) {
  const { variants, usingKeyboard } = state;
  const shown = onTheTable(state)?.variant ?? "pyramid";
  const rules = el("div", {}, ...described(state, shown));
  const whoseRules = radios(
    t("help.whose-rules"),
    variants.map(({ id }) => [id, gameName(id)]),
    shown,
    (id) => fill(rules, ...described(state, id)),
  );
  const keys = [
    ...KEYS.map((key) => [t(`help.key.${key}`), t(`help.does.${key}`)]),
    ...LETTERS.map((letter) => [letter, t(`help.does.${letter}`)]),
    ...(state.settings.look_through_waste ? [["W", t("suggestion.waste")]] : []),
  ];
  showDialog(
    t("help.title"),
    list(TAPPING.map((id) => t(`help.${id}`))),
    set(whoseRules, { class: "games" }),
    rules,
    h3(t("help.tips")),
    list(TIPS.map((id) => t(`help.tip.${id}`))),
    h3(t("help.questions")),
    ...QUESTIONS.map((id) =>
      el(
        "details",
        {},
        el("summary", {}, t(`help.ask.${id}`)),
        p(t(`help.answer.${id}`)),
        id === "offline" && clearsStorageWeekly() && p(t("home-screen.about")),
      ),
    ),
    el(
      "details",
      // The list of keys starts open for players who use a keyboard or a mouse.
      { open: usingKeyboard || matchMedia("(pointer: fine)").matches },
      el("summary", {}, t("help.keyboard")),
      el("dl", {}, ...keys.flatMap(([key, does]) => [el("dt", {}, key), el("dd", {}, does)])),
    ),
    h3(t("help.origin")),
    p(t("help.origin.about")),
  );
}
