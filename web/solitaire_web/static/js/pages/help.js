// How to play. The rules and pairs come from each game's record, with the house rules in force.

import { el, fill, set } from "../board/dom.js";
import { clearsStorageWeekly } from "../board/installed.js";
import {
  h3,
  houseNote,
  mainButton,
  p,
  page,
  pageButton,
  radios,
  tiles,
} from "../dialog/controls.js";
import { closingAfter } from "../dialog/dialog.js";
import { kindOf, usualDifficulty } from "../game/deal-kinds.js";
import { withChosenRules } from "../game/house-rules.js";
import { extentOf } from "../game/layouts.js";
import { hasPile, RANKS, rankGroups } from "../game/rules.js";
import { openNewDeal } from "../play/deals.js";
import { displayOf } from "../state/display.js";
import { renamePage } from "../state/navigation.js";
import { gameName, rankSign, rankTerm } from "../words/names.js";
import { aim, inFull, originOf, values } from "../words/rulebook.js";
import { t } from "../words/translate.js";
import { cardPicture } from "./card-picture.js";

const TAPPING = /** @type {const} */ (["white", "tap", "put-back"]);
const TIPS = /** @type {const} */ ({ pile: ["look", "pyramid"], columns: ["base", "hold"] });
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
const LETTERS = /** @type {const} */ (["D", "H", "U", "R", "A", "L"]);

/** @param {Phrase[]} items */
const list = (items) => el("ul", {}, ...items.map((item) => el("li", {}, item)));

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
 * @param {Rules} rules
 * @param {Phrase} name
 * @param {string[]} cards
 * @param {Child[]} more What follows the rules.
 */
function described(rules, name, cards, ...more) {
  const [{ total, house_rules, layout }, groups] = [rules, rankGroups(rules, cards)];
  // Dealt in threes, taking a card from the waste changes which cards turn up, for better or worse.
  const takenAtOnce = house_rules.draw === 3 ? [] : groups.filter(([, partner]) => !partner).flat();
  const tips = TIPS[extentOf(layout, "column").across ? "columns" : "pile"];
  return [
    el(
      "div",
      { class: "list-of-pairs" },
      h3(t("help.pairs", { game: name })),
      el(
        "ul",
        { class: "pairs picture-felt" },
        ...groups.map((ranks) => pairAsCards(ranks, total)),
      ),
    ),
    h3(t("help.rules")),
    list([...inFull(rules), ...(hasPile(rules) ? [t("help.deal")] : [])]),
    ...more,
    h3(t("help.tips")),
    list([
      ...takenAtOnce.map((rank) => t("help.tip.alone", { rank: rankTerm(rank) })),
      ...tips.map((id) => t(`help.tip.${id}`)),
      t("help.tip.clock"),
    ]),
  ];
}

/**
 * The table on show is told by its own rules, and any other game by those that it would be dealt with.
 * @param {App} app
 * @param {string} id A game's, or else it is a table of the Journey.
 */
function rulesOn(app, id) {
  const { variants, settings, language } = app.state;
  const [display, own] = [displayOf(app), variants.find((variant) => variant.id === id)];
  if (!own) return display ? described(display.rules, display.title, display.deck) : [];
  const chosen = withChosenRules(settings, own);
  const rules = display?.rules.id === id && !display.journey ? display.rules : chosen;
  const [name, origin] = [gameName(own.id), originOf(own.id)];
  const kind = kindOf(own, chosen.house_rules, usualDifficulty(app.state));
  const start = closingAfter(app, () => openNewDeal(app, kind));
  const sheet = { href: `how-to-play/${language}/${id}.html`, target: "_blank" };
  return described(
    rules,
    name,
    own.cards,
    houseNote(variants, { variant: own.id, house_rules: rules.house_rules }) ||
      (origin && p(origin)),
    tiles(mainButton(t("help.start", { game: name }), start)),
    p(el("a", sheet, t("help.page"))),
  );
}

/** @param {string[]} pair Two ranks. */
const coveredAndFree = (pair) =>
  el(
    "div",
    { class: "picture-felt covering", "aria-hidden": "true" },
    cardPicture([
      ["9S", 0.5, 0],
      [`${pair[0]}H`, 0, 1],
      [`${pair[1]}C`, 1, 1],
    ]),
    el("div", {}, el("b", {}, t("help.covered")), el("b", {}, t("help.uncovered"))),
  );

/** @type {(app: App, game?: string) => Page} */
export function helpPage(app, game) {
  const { state } = app;
  const { variants, usingKeyboard } = state;
  const display = displayOf(app);
  /** @type {[string, Phrase][]} */
  const options = variants.map(({ id }) => [id, gameName(id)]);
  if (display?.journey) options.unshift(["table", t("help.this-table")]);
  const onShow = display?.journey ? "table" : (display?.rules.id ?? "pyramid");
  const shown = options.find(([id]) => id === game)?.[0] ?? onShow;
  const rules = el("div", {}, ...rulesOn(app, shown));
  const whoseRules = radios(t("help.whose-rules"), options, shown, (id) => {
    renamePage(app, `help/${id}`);
    fill(rules, ...rulesOn(app, id));
  });
  const keys = [
    ...KEYS.map((key) => [t(`help.key.${key}`), t(`help.does.${key}`)]),
    ...LETTERS.map((letter) => [letter, t(`help.does.${letter}`)]),
    ...(state.settings.look_through_waste ? [["W", t("suggestion.waste")]] : []),
  ];
  return page(
    t("help.title"),
    display && p(el("b", {}, aim(display.rules, false)), " ", values(display.rules)),
    coveredAndFree(display?.rules.pairs.find((ranks) => ranks.includes("6")) ?? ["6", "7"]),
    list(TAPPING.map((id) => t(`help.${id}`))),
    // The Journey begins with pairs that make 13, which would confuse a child who is making 10.
    display?.rules.total !== 10 && tiles(pageButton(app, "suggestion.learn", "journey")),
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
