// House rules, as a few questions. Any answer can be given, and other rules then follow suit.

import { button, el, fill } from "../../board/dom.js";
import { mainButton, p, page, pinned, radios, tiles } from "../../dialog/controls.js";
import { answering, differences, RULE_NAMES } from "../../game/house-rules.js";
import { gameName } from "../../words/names.js";
import { answerId, ruleInFull } from "../../words/rulebook.js";
import { sentences, t } from "../../words/translate.js";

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
 * @typedef {object} Asking
 * @property {HouseRules} rules The answers to begin with.
 * @property {"house.about" | "house.about.one-deal"} about
 * @property {(rules: HouseRules) => unknown} remember
 * @property {() => unknown} deal
 */

/**
 * @param {Variant} variant
 * @param {Asking} asking
 */
export function houseRulesPage(variant, { rules, about, remember, deal }) {
  const names = RULE_NAMES.filter((name) => answersTo(variant, name).length > 1);
  const boxes = names.map(() => el("div", { class: "question" }));
  const notes = names.map(() => el("div", { "aria-live": "polite" }));
  let wished = rules;

  /** @param {HouseRules} next */
  function choose(next) {
    rules = next;
    remember(rules);
    for (const note of notes) fill(note);
    ask();
  }

  /** @type {(name: RuleName, value: HouseRules[RuleName]) => void} */
  function answer(name, value) {
    wished = { ...wished, [name]: value };
    const next = answering(variant, name, wished, rules);
    const others = differences(rules, next).filter((other) => other !== name);
    choose(next);
    const at = names.indexOf(name);
    /** @type {HTMLElement} */ (boxes[at].querySelector(":checked")).focus({ preventScroll: true });
    if (others.length === 0) return;
    const changes = sentences(...others.map((other) => ruleInFull(other, next)));
    fill(notes[at], el("p", { class: "notice" }, t("house.also", { changes: changes ?? "" })));
    notes[at].scrollIntoView({ block: "nearest" });
  }

  function ask() {
    for (const [at, name] of names.entries()) fill(boxes[at], question(name));
  }

  /** @param {RuleName} name */
  function question(name) {
    const answers = new Map(
      answersTo(variant, name).map((value) => [answerId(name, { ...rules, [name]: value }), value]),
    );
    const standard = answerId(name, variant.house_rules);
    return radios(
      t(`ask.${name}`),
      [...answers.keys()].map((id) => [
        id,
        t(`answer.${id}`),
        id === standard ? t("house.standard") : "",
      ]),
      answerId(name, rules),
      (id) => answer(name, answers.get(id)),
    );
  }

  function reset() {
    wished = variant.house_rules;
    choose(wished);
  }

  ask();
  return page(
    t("house.title"),
    p(t(about, { game: gameName(variant.id) })),
    tiles(button(t("house.reset"), reset)),
    ...boxes.flatMap((box, at) => [box, notes[at]]),
    pinned(mainButton(t("choose.deal"), deal)),
  );
}
