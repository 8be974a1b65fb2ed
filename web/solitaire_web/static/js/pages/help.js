// How to play. The rules and pairs come from each game's record, with the house rules in force.

import { button, el, fill, set } from "../board/dom.js";
import { clearsStorageWeekly } from "../board/installed.js";
import { h3, houseNote, mainButton, p, radios, tiles } from "../dialog/controls.js";
import { closingAfter, showDialog } from "../dialog/dialog.js";
import { kindOf, usualDifficulty } from "../game/deal-kinds.js";
import { chosenRules } from "../game/house-rules.js";
import { hasPile, RANKS, rulesOf, variantNamed } from "../game/rules.js";
import { openNewDeal } from "../play/deals.js";
import { displayOf } from "../state/display.js";
import { gameName, rankSign, rankTerm } from "../words/names.js";
import { inFull, originOf } from "../words/rulebook.js";
import { t } from "../words/translate.js";
import { cardPicture } from "./card-picture.js";
import { journeyMap } from "./choose/choose-game.js";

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
const list = (items) => el("ul", {}, ...items.map((item) => el("li", {}, item)));

/**
 * In Practice that is the puzzle's game. Null on the Journey, whose tables have rules of their own.
 * @param {State} state
 */
function onTheTable(state) {
  const display = displayOf(state);
  if (!display || (state.game?.journey && !display.puzzle)) return null;
  return { ...display.rules, variant: display.rules.id };
}

/**
 * Two partners side by side, or a card that leaves alone.
 * @param {string[]} ranks
 * @param {number} total
 */
function pairAsCards(ranks, total) {
  const [rank, partner] = ranks.map(rankTerm);
  const words = t(partner ? "help.pair" : "aids.alone", { rank, partner });
  const picture = cardPicture(ranks.map((each, at) => [each + "HS"[at], at, 0]));
  // In Dozen the King goes with the Queen, though they do not add up.
  const addsUp = ranks.reduce((sum, each) => sum + RANKS.indexOf(each) + 1, 0) === total;
  const sum = addsUp ? ranks.map((each) => RANKS.indexOf(each) + 1) : ranks.map(rankSign);
  const caption = el("b", { "aria-hidden": "true" }, partner ? sum.join(" + ") : t("help.alone"));
  return el("li", {}, picture, caption, el("span", { class: "unseen" }, words));
}

/**
 * The game on the table is told by its own rules, and any other by those that it would be dealt with.
 * @param {App} app
 * @param {VariantId} variant
 */
function described(app, variant) {
  const { variants, settings, language } = app.state;
  const game = onTheTable(app.state);
  const own = variantNamed(variants, variant);
  const house_rules = chosenRules(settings, own);
  const played = game?.variant === variant ? game : { variant, house_rules };
  const rules = rulesOf(variants, played);
  const { pairs, alone, total } = rules;
  const [origin, note, name] = [originOf(variant), houseNote(variants, played), gameName(variant)];
  const groups = [...pairs, ...alone.map((rank) => [rank])];
  const kind = kindOf(own, house_rules, usualDifficulty(app.state));
  const start = closingAfter(() => openNewDeal(app, kind));
  const sheet = { href: `how-to-play/${language}/${variant}.html`, target: "_blank" };
  // Dealt in threes, taking a card from the waste changes which cards turn up, for better or worse.
  const takenAtOnce = rules.house_rules.draw === 3 ? [] : alone;
  return [
    h3(t("help.pairs", { game: name })),
    el("ul", { class: "pairs picture-felt" }, ...groups.map((ranks) => pairAsCards(ranks, total))),
    h3(t("help.rules")),
    list([...inFull(rules), ...(hasPile(rules) ? [t("help.deal")] : [])]),
    note || (origin && p(origin)),
    tiles(mainButton(t("help.start", { game: name }), start)),
    p(el("a", sheet, t("help.page"))),
    h3(t("help.tips")),
    list([
      ...takenAtOnce.map((rank) => t("help.tip.alone", { rank: rankTerm(rank) })),
      ...TIPS.map((id) => t(`help.tip.${id}`)),
    ]),
  ];
}

const coveredAndFree = () =>
  el(
    "div",
    { class: "picture-felt covering", "aria-hidden": "true" },
    cardPicture([
      ["9S", 0.5, 0],
      ["6H", 0, 1],
      ["7C", 1, 1],
    ]),
    el("div", {}, el("b", {}, t("help.covered")), el("b", {}, t("help.uncovered"))),
  );

/** @param {App} app */
export function howToPlay(app) {
  const { state } = app;
  const { variants, usingKeyboard } = state;
  const shown = displayOf(state)?.rules.id ?? "pyramid";
  const rules = el("div", {}, ...described(app, shown));
  const whoseRules = radios(
    t("help.whose-rules"),
    variants.map(({ id }) => [id, gameName(id)]),
    shown,
    (id) => fill(rules, ...described(app, id)),
  );
  const keys = [
    ...KEYS.map((key) => [t(`help.key.${key}`), t(`help.does.${key}`)]),
    ...LETTERS.map((letter) => [letter, t(`help.does.${letter}`)]),
    ...(state.settings.look_through_waste ? [["W", t("suggestion.waste")]] : []),
  ];
  showDialog(
    t("help.title"),
    coveredAndFree(),
    list(TAPPING.map((id) => t(`help.${id}`))),
    tiles(button(t("suggestion.learn"), journeyMap(app))),
    set(whoseRules, { class: "games" }),
    rules,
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
    p(el("b", {}, t("help.free"))),
  );
}
