// Puts the rules in force into words.

import { differences } from "../game/house-rules.js";
import { extentOf } from "../game/layouts.js";
import { hasPile } from "../game/rules.js";
import { hasMessage, sentences, t } from "./translate.js";

/**
 * What names the answer to one rule in the language files, such as `passes.2` or `cover_pairs.true`.
 * @param {RuleName} name
 * @param {HouseRules} rules
 */
export const answerId = (name, rules) => /** @type {AnswerId} */ (`${name}.${rules[name]}`);

/** @type {(name: RuleName, rules: HouseRules) => Phrase} */
export const ruleInFull = (name, rules) => t(`rule.${answerId(name, rules)}`);

/**
 * How some rules differ from a game's own. Null if they don't.
 * @param {Variant} variant
 * @param {HouseRules} rules
 */
export const changesInWords = ({ house_rules }, rules) =>
  sentences(
    ...differences(house_rules, rules).map((name) => name in rules && ruleInFull(name, rules)),
  );

/** @param {Rules} rules */
export const values = ({ total }) => t(/** @type {MessageKey} */ (`basics.values.${total}`));

/**
 * The aim of a game, short enough for the message line.
 * @param {Rules} rules
 * @param {boolean} byTouch
 */
export const aim = ({ house_rules, total }, byTouch) =>
  t(`aim.${house_rules.clear_all ? "all" : "pyramid"}${byTouch ? ".touch" : ""}`, { total });

/**
 * What sets a game apart from the others.
 * @param {Rules} rules
 */
export function inBrief(rules) {
  const { house_rules } = rules;
  return sentences(
    inOneLine(rules),
    house_rules.draw === 3 && ruleInFull("passes", house_rules),
    house_rules.pile_top_plays && ruleInFull("pile_top_plays", house_rules),
    house_rules.cover_pairs && ruleInFull("cover_pairs", house_rules),
    house_rules.clear_all && ruleInFull("clear_all", house_rules),
  );
}

/**
 * The total, and the one rule that most sets a game apart.
 * @param {Rules} rules
 */
export function inOneLine(rules) {
  const { total, layout, house_rules } = rules;
  return sentences(
    t("choose.total", { total }),
    hasPile(rules)
      ? ruleInFull(house_rules.draw === 3 ? "draw" : "passes", house_rules)
      : t("choose.columns", { count: extentOf(layout, "column").across }),
  );
}

/**
 * What a player who knows Pyramid must be told of another game.
 * @param {Rules} rules
 */
export const whatIsNew = (rules) =>
  sentences(
    hasPile(rules) ? inOneLine(rules) : t("choose.total", { total: rules.total }),
    rules.total !== 13 && values(rules),
    rules.house_rules.clear_all && t("rule.clear_all.true"),
  );

/** @param {VariantId} id */
export function originOf(id) {
  const key = `origin.${id}`;
  return hasMessage(key) && t(key);
}

// Written by make page: rules
// biome-ignore format: make page lays this list out.
const RULE_SENTENCES = {
  every: [
    "rule.clear_all.{clear_all}",
    "basics.total",
    "basics.values.{total}",
    "basics.free.{cover_pairs}",
  ],
  pile: [
    "basics.waste",
    "rule.passes.{passes}",
    "rule.draw.{draw}",
    "rule.pile_top_plays.{pile_top_plays}",
  ],
  columns: [
    "basics.columns",
    "basics.columns.spaces",
    "basics.columns.{clear_all}",
  ],
};
// The end of rules

/**
 * Every rule, for How to play.
 * @param {Rules} rules
 */
export function inFull(rules) {
  /** @type {Record<string, unknown>} */
  const answers = { total: rules.total, ...rules.house_rules };
  const { every, pile, columns } = RULE_SENTENCES;
  // The Journey's first tables have neither a pile nor columns.
  return [
    ...every,
    ...(hasPile(rules) ? pile : extentOf(rules.layout, "column").across ? columns : []),
  ]
    .map((key) => key.replace(/\{(\w+)\}/, (_, name) => String(answers[name])))
    .map((key) => t(/** @type {MessageKey} */ (key), { total: rules.total }));
}
