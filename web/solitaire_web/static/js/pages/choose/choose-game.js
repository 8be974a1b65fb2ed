// Choosing a game by its picture, and then how to play it.

import { InputError } from "../../api/errors.js";
import { button, el, fill } from "../../board/dom.js";
import {
  entries,
  h3,
  houseNote,
  mainButton,
  p,
  page,
  pageButton,
  tiles,
} from "../../dialog/controls.js";
import { closingAfter, oneFieldForm, thenLeave } from "../../dialog/dialog.js";
import { DIFFICULTIES, kindOf, usualDifficulty, usualKind } from "../../game/deal-kinds.js";
import { LAST_DEAL, readDealNumber } from "../../game/deal-numbers.js";
import { chosenRules, remembering, sameRules, withChosenRules } from "../../game/house-rules.js";
import { variantNamed } from "../../game/rules.js";
import { deal, openNewDeal } from "../../play/deals.js";
import { dealTodayIn } from "../../play/today.js";
import { changeSettings } from "../../state/game-actions.js";
import { openPage, replacePage } from "../../state/navigation.js";
import { gameName } from "../../words/names.js";
import { inBrief, inOneLine, originOf } from "../../words/rulebook.js";
import { sentences, t } from "../../words/translate.js";
import { gamePicture } from "./game-picture.js";
import { houseRulesPage } from "./house-rules.js";

/** @type {VariantId[]} They differ from Pyramid only in their rules, and are offered under it. */
const WAYS_TO_PLAY_PYRAMID = ["three-pass", "classic", "tuts-tomb"];

/** @param {App} app */
export function choosePage(app) {
  const current = usualKind(app.state).variant;
  const games = app.state.variants.filter(({ id }) => !WAYS_TO_PLAY_PYRAMID.includes(id));
  // The way that is being played is listed last, so that no other game changes its place.
  if (WAYS_TO_PLAY_PYRAMID.includes(current)) games.push(variantNamed(app.state.variants, current));
  return page(
    t("choose.title"),
    entries(...games.map((variant) => gameButton(app, variant))),
    tiles(pageButton(app, "journey.title", "journey")),
  );
}

/**
 * A button with a line of explanation, which a screen reader says after its name.
 * @param {string} id
 * @param {Phrase} name
 * @param {Child[]} lines
 * @param {() => unknown} act
 */
function explained(id, name, lines, act) {
  const about = el(
    "span",
    { id: `about-${id}` },
    ...lines.map((line) => line && el("small", {}, line)),
  );
  const made = button("", act, { "aria-label": name, "aria-describedby": about.id });
  return fill(made, el("span", {}, name, about));
}

/** @type {(app: App, variant: Variant) => HTMLElement} */
function gameButton(app, variant) {
  const [{ id }, rules] = [variant, withChosenRules(app.state.settings, variant)];
  const current = id === app.state.game?.variant && !app.state.game.journey;
  const lines = [
    current && t("choose.current"),
    inOneLine(rules),
    id === "pyramid" && t("choose.ways.about"),
  ];
  const made = explained(id, gameName(id), lines, () => openPage(app, `choose/${id}`));
  made.classList.toggle("current", current);
  made.prepend(gamePicture(rules));
  return made;
}

/**
 * A button's work: it starts a game under the rules that are chosen by then.
 * @param {App} app
 * @param {Variant} variant
 * @param {Difficulty} difficulty
 */
const starter = (app, variant, difficulty = usualDifficulty(app.state)) =>
  closingAfter(app, () => {
    changeSettings(app, { variant: variant.id, difficulty });
    return openNewDeal(app, kindOf(variant, chosenRules(app.state.settings, variant), difficulty));
  });

/** @type {(app: App, variant: Variant) => Page} */
export function levelPage(app, variant) {
  const { id } = variant;
  const rules = withChosenRules(app.state.settings, variant);
  const [name, house] = [gameName(id), !sameRules(rules.house_rules, variant.house_rules)];
  const levels = DIFFICULTIES.map((level) => {
    const start = starter(app, variant, level);
    const made = explained(level, t(`level.${level}`), [t(`choose.${level}`)], start);
    made.classList.toggle("primary", level === usualDifficulty(app.state));
    return made;
  });
  const ways = WAYS_TO_PLAY_PYRAMID.map((way) =>
    explained(
      way,
      gameName(way),
      [inOneLine(variantNamed(app.state.variants, way)), originOf(way)],
      () => openPage(app, `choose/${way}`),
    ),
  );
  const play = mainButton(t("choose.deal"), starter(app, variant));
  function useStandardRules() {
    changeSettings(app, remembering(variant, variant.house_rules));
    replacePage(app, `choose/${id}`);
  }
  return page(
    house ? t("choose.house", { game: name }) : name,
    p(sentences(inBrief(rules), !house && originOf(id))),
    house ? p(t("choose.no-level")) : h3(t("choose.level")),
    house ? tiles(play, button(t("house.reset"), useStandardRules)) : entries(...levels),
    house && p(t("choose.daily.standard")),
    tiles(
      button(
        t("suggestion.today"),
        closingAfter(app, () => dealTodayIn(app, id)),
      ),
    ),
    ...(id === "pyramid" ? [h3(t("choose.ways")), entries(...ways)] : []),
    h3(t("choose.your-own")),
    tiles(
      pageButton(app, "house.title", `house-rules/${id}`),
      pageButton(app, "number.title", `number/${id}`),
      pageButton(app, "enter.title", `enter/${id}`),
    ),
  );
}

/** @type {(app: App, variant: Variant) => Page} */
export function housePage(app, variant) {
  return houseRulesPage(variant, {
    rules: chosenRules(app.state.settings, variant),
    about: "house.about",
    remember: (chosen) => changeSettings(app, remembering(variant, chosen)),
    deal: starter(app, variant),
  });
}

/** @type {(app: App, variant: Variant) => Page} */
export function numberPage(app, variant) {
  const game = { variant: variant.id, house_rules: chosenRules(app.state.settings, variant) };
  const input = el("input", { inputmode: "numeric" });
  return page(
    t("number.title"),
    p(t("number.about", { game: gameName(variant.id) })),
    houseNote(app.state.variants, game),
    oneFieldForm(t("number.field"), input, t("choose.deal"), async (typed) => {
      const number = readDealNumber(typed);
      if (!number) throw new InputError(t("number.refused", { last: LAST_DEAL }));
      await thenLeave(app, () => deal(app, { ...game, deal: number, resume: true }));
    }),
  );
}
