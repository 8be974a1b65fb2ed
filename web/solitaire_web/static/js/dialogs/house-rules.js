// House rules, as a few questions. Each offers what the answers above it allow.

import { button, el, fill } from "../board/dom.js";
import {
  answering,
  chosenRules,
  differences,
  RULE_NAMES,
  remembering,
} from "../model/house-rules.js";
import { changeSettings } from "../model/store.js";
import { gameName } from "../words/names.js";
import { answerId, ruleInFull } from "../words/rulebook.js";
import { sentences, t } from "../words/say.js";
import { showDialog } from "./dialog.js";
import { mainButton, p, pinned, radios, tiles } from "./parts.js";

/**
 * The answers that a game has to one question: "No" first, and "no limit" last.
 * @param {Variant} variant
 * @param {RuleName} name
 */
const answersTo = ({ rule_sets }, name) =>
  [...new Set(rule_sets.map((set) => set[name]))].sort(
    (a, b) => Number(a ?? Infinity) - Number(b ?? Infinity),
  );

/**
 * @param {App} app
 * @param {Variant} variant
 * @param {{back: () => unknown, deal: () => unknown}} ways
 */
export function askHouseRules(app, variant, { back, deal }) {
  const names = RULE_NAMES.filter((name) => answersTo(variant, name).length > 1);
  const boxes = names.map(() => el("div", { class: "question" }));
  const aloud = el("p", { class: "unseen", "aria-live": "polite" });
  const rules = () => chosenRules(app.state.settings, variant);

  /**
   * @param {HouseRules} next
   * @param {number} from The first question to ask afresh. Those above keep the focus.
   */
  function choose(next, from) {
    const later = differences(rules(), next).filter((name) => names.indexOf(name) >= from);
    changeSettings(app, remembering(variant, next));
    fill(aloud, sentences(...later.map((name) => ruleInFull(name, next))));
    ask(from);
  }

  /** @param {number} from */
  function ask(from) {
    for (const name of names.slice(from)) fill(boxes[names.indexOf(name)], question(name));
  }

  /** @param {RuleName} name */
  function question(name) {
    const answers = new Map(
      answersTo(variant, name).map((answer) => [
        answerId(name, { ...rules(), [name]: answer }),
        answer,
      ]),
    );
    const setFor = (/** @type {AnswerId} */ id) =>
      answering(variant, rules(), name, answers.get(id));
    return radios(
      t(`ask.${name}`),
      [...answers.keys()].map((id) => {
        const standard = id === answerId(name, variant.house_rules) ? t("house.standard") : "";
        return [id, t(`answer.${id}`), setFor(id) ? standard : t("house.ruled-out"), !setFor(id)];
      }),
      answerId(name, rules()),
      (id) => choose(setFor(id) ?? rules(), names.indexOf(name) + 1),
    );
  }

  ask(0);
  showDialog(
    t("house.title"),
    p(t("house.about", { game: gameName(variant.id) })),
    tiles(button(t("house.reset"), () => choose(variant.house_rules, 0))),
    ...boxes,
    aloud,
    pinned(button(t("offer.back"), back), mainButton(t("choose.deal"), deal)),
  );
}
