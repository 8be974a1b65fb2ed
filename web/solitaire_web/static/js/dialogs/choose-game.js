// Choosing a game and a deal.

import { InputError } from "../api/errors.js";
import { button, el, fill } from "../board/dom.js";
import { localDay } from "../game/calendar.js";
import { DIFFICULTIES, kindOf, usualDifficulty, usualKind } from "../game/deal-kinds.js";
import { LAST_DEAL, readDealNumber } from "../game/deal-numbers.js";
import { chosenRules, remembering } from "../game/house-rules.js";
import { variantNamed } from "../game/rules.js";
import { deal, openNewDeal } from "../play/deals.js";
import { changeSettings } from "../state/game-actions.js";
import { gameName } from "../words/names.js";
import { inBrief, originOf } from "../words/rulebook.js";
import { sentences, t } from "../words/translate.js";
import { gameRadios, h3, houseNote, mainButton, p, pinned, radios, tiles } from "./controls.js";
import { closingAfter, oneFieldForm, showDialog, thenClose } from "./dialog.js";
import { askHouseRules } from "./house-rules.js";
import { onDemand } from "./on-demand.js";

/**
 * @param {App} app
 * @param {{variant: VariantId, difficulty: Difficulty}} choice
 */
export function chooseGame(
  app,
  choice = { variant: usualKind(app.state).variant, difficulty: usualDifficulty(app.state) },
) {
  const { variants } = app.state;
  const variant = () => variantNamed(variants, choice.variant);
  const house_rules = () => chosenRules(app.state.settings, variant());
  const rules = () => ({ ...variant(), house_rules: house_rules() });
  const kind = () => kindOf(variant(), house_rules(), choice.difficulty);
  const [about, level, dailyNote] = [el("div", { "aria-live": "polite" }), el("div"), el("div")];
  const dealIt = closingAfter(() => {
    changeSettings(app, choice);
    return openNewDeal(app, kind());
  });

  function describe() {
    const house = kind().level === "house";
    fill(
      about,
      house && p(el("b", {}, t("choose.house", { game: gameName(variant().id) }))),
      p(sentences(inBrief(rules()), !house && originOf(variant().id))),
    );
    fill(level, house ? p(t("choose.no-level")) : levelRadios(choice));
    fill(dailyNote, house && p(t("choose.daily.standard")));
  }

  describe();
  const changeRules = () =>
    askHouseRules(variant(), {
      rules: house_rules(),
      remember: (chosen) => changeSettings(app, remembering(variant(), chosen)),
      back: () => chooseGame(app, choice),
      deal: dealIt,
    });
  showDialog(
    t("choose.title"),
    gameRadios(variants, choice.variant, (id) => {
      choice.variant = id;
      describe();
    }),
    about,
    tiles(button(t("house.title"), changeRules)),
    level,
    pinned(mainButton(t("choose.deal"), dealIt)),
    h3(t("choose.special")),
    dailyNote,
    tiles(
      // The date is read at the tap, so a tab left open overnight gets the new day's deal.
      button(
        t("choose.daily"),
        closingAfter(() => deal(app, { variant: choice.variant, daily: localDay() })),
      ),
      button(t("number.title"), () => playByNumber(app, rules())),
      button(
        t("enter.title"),
        onDemand("enter-deal", (module) => module.enterDeal(app, rules())),
      ),
    ),
  );
}

/** @param {{difficulty: Difficulty}} choice */
const levelRadios = (choice) =>
  radios(
    t("choose.level"),
    DIFFICULTIES.map((level) => [
      level,
      t(`level.${level}`),
      t(level === "random" ? "choose.no-promise" : "choose.winnable"),
    ]),
    choice.difficulty,
    (difficulty) => Object.assign(choice, { difficulty }),
  );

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
