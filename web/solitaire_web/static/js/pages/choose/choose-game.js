// Choosing a game by its picture, and then how to play it.

import { InputError } from "../../api/errors.js";
import { button, el, fill } from "../../board/dom.js";
import { backButton, h3, houseNote, mainButton, p, tiles } from "../../dialog/controls.js";
import { closingAfter, oneFieldForm, showDialog, thenClose } from "../../dialog/dialog.js";
import { DIFFICULTIES, kindOf, usualDifficulty, usualKind } from "../../game/deal-kinds.js";
import { LAST_DEAL, readDealNumber } from "../../game/deal-numbers.js";
import { chosenRules, remembering } from "../../game/house-rules.js";
import { deal, openNewDeal } from "../../play/deals.js";
import { dealTodayIn } from "../../play/today.js";
import { changeSettings } from "../../state/game-actions.js";
import { gameName } from "../../words/names.js";
import { inBrief, inOneLine, originOf } from "../../words/rulebook.js";
import { sentences, t } from "../../words/translate.js";
import { onDemand } from "../on-demand.js";
import { gamePicture } from "./game-picture.js";
import { askHouseRules } from "./house-rules.js";

/** @type {VariantId[]} With the player's own game, these are on the first page. */
const MAIN_GAMES = ["pyramid", "dozen", "giza", "triangle"];

/** @type {(app: App, variant: Variant) => Rules} */
const rulesFor = (app, variant) => ({
  ...variant,
  house_rules: chosenRules(app.state.settings, variant),
});

/** @type {(app: App, variant: Variant) => boolean} */
const hasHouseRules = (app, variant) =>
  kindOf(variant, chosenRules(app.state.settings, variant), "easy").level === "house";

/**
 * A button's work, which opens the Journey's map.
 * @param {App} app
 */
export const journeyMap = (app) => onDemand("journey", (module) => module.showMap(app));

/** @param {App} app */
export function chooseGame(app) {
  const { variants } = app.state;
  const current = usualKind(app.state).variant;
  const first = [
    ...variants.filter(({ id }) => id === current),
    ...variants.filter(({ id }) => id !== current && MAIN_GAMES.includes(id)),
  ];
  const rest = variants.filter((variant) => !first.includes(variant));
  const again = () => chooseGame(app);
  /** @type {() => unknown} */
  const moreGames = () =>
    showDialog(t("choose.more-games"), gameButtons(app, rest, moreGames), backButton(again));
  showDialog(
    t("choose.title"),
    gameButtons(app, first, again),
    tiles(button(t("choose.more-games"), moreGames), button(t("journey.title"), journeyMap(app))),
  );
}

/**
 * A button with a line of explanation, which a screen reader says after its name.
 * @param {string} id
 * @param {string} name
 * @param {string[]} lines
 * @param {() => unknown} act
 */
function explained(id, name, lines, act) {
  const about = el("span", { id: `about-${id}` }, ...lines.map((line) => el("small", {}, line)));
  const made = button("", act, { "aria-label": name, "aria-describedby": about.id });
  return fill(made, el("span", {}, name, about));
}

/**
 * @param {App} app
 * @param {Variant[]} variants
 * @param {() => unknown} back
 */
function gameButtons(app, variants, back) {
  const buttons = variants.map((variant) => {
    const rules = rulesFor(app, variant);
    const current = variant.id === app.state.game?.variant && !app.state.game.journey;
    const lines = [...(current ? [t("choose.current")] : []), inOneLine(rules)];
    const open = () => chooseLevel(app, variant, back);
    const made = explained(variant.id, gameName(variant.id), lines, open);
    made.classList.toggle("current", current);
    made.prepend(gamePicture(rules));
    return made;
  });
  return el("div", { class: "tiles entries" }, ...buttons);
}

/**
 * A button's work: it starts a game under the rules that are chosen by then.
 * @param {App} app
 * @param {Variant} variant
 * @param {Difficulty} difficulty
 */
const starter = (app, variant, difficulty = usualDifficulty(app.state)) =>
  closingAfter(() => {
    changeSettings(app, { variant: variant.id, difficulty });
    return openNewDeal(app, kindOf(variant, chosenRules(app.state.settings, variant), difficulty));
  });

/**
 * @param {App} app
 * @param {Variant} variant
 * @param {() => unknown} back
 */
function chooseLevel(app, variant, back) {
  const [name, house] = [gameName(variant.id), hasHouseRules(app, variant)];
  const levels = DIFFICULTIES.map((level) => {
    const start = starter(app, variant, level);
    const made = explained(level, t(`level.${level}`), [t(`choose.${level}`)], start);
    made.classList.toggle("primary", level === usualDifficulty(app.state));
    return made;
  });
  const today = closingAfter(() => dealTodayIn(app, variant.id));
  const more = () => moreWays(app, variant, () => chooseLevel(app, variant, back));
  showDialog(
    house ? t("choose.house", { game: name }) : name,
    p(sentences(inBrief(rulesFor(app, variant)), !house && originOf(variant.id))),
    house ? p(t("choose.no-level")) : h3(t("choose.level")),
    house
      ? tiles(mainButton(t("choose.deal"), starter(app, variant)))
      : el("div", { class: "tiles entries" }, ...levels),
    house && p(t("choose.daily.standard")),
    tiles(button(t("suggestion.today"), today), button(t("choose.more-ways"), more)),
    backButton(back),
  );
}

/**
 * @param {App} app
 * @param {Variant} variant
 * @param {() => unknown} back
 */
function moreWays(app, variant, back) {
  const rules = rulesFor(app, variant);
  const changeRules = () =>
    askHouseRules(variant, {
      rules: rules.house_rules,
      remember: (chosen) => changeSettings(app, remembering(variant, chosen)),
      back: () => moreWays(app, variant, back),
      deal: starter(app, variant),
    });
  showDialog(
    t("choose.more-ways"),
    p(el("b", {}, gameName(variant.id))),
    houseNote(app.state.variants, { variant: variant.id, house_rules: rules.house_rules }),
    tiles(
      button(t("house.title"), changeRules),
      button(t("number.title"), () => playByNumber(app, rules)),
      button(
        t("enter.title"),
        onDemand("enter-deal", (module) => module.enterDeal(app, rules)),
      ),
    ),
    backButton(back),
  );
}

/**
 * @param {App} app
 * @param {Rules} rules
 */
function playByNumber(app, { id, house_rules }) {
  const input = el("input", { inputmode: "numeric" });
  showDialog(
    t("number.title"),
    p(t("number.about", { game: gameName(id) })),
    houseNote(app.state.variants, { variant: id, house_rules }),
    oneFieldForm(t("number.field"), input, t("choose.deal"), async (typed) => {
      const number = readDealNumber(typed);
      if (!number) throw new InputError(t("number.refused", { last: LAST_DEAL }));
      await thenClose(() => deal(app, { variant: id, house_rules, deal: number, resume: true }));
    }),
  );
}
