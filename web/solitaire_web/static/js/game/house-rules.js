// House rules as values. Which sets exist is the server's to say, in each game's `rule_sets`.

const PILE_RULES = /** @type {const} */ (["passes", "draw", "pile_top_plays"]);
/** In the order in which the House rules dialog asks about them. */
export const RULE_NAMES = /** @type {const} */ ([...PILE_RULES, "cover_pairs", "clear_all"]);

/** @type {(one: HouseRules, other: HouseRules) => RuleName[]} */
export const differences = (one, other) => RULE_NAMES.filter((name) => one[name] !== other[name]);

/** @type {(one: HouseRules, other: HouseRules) => boolean} */
export const sameRules = (one, other) => differences(one, other).length === 0;

/**
 * The rules that the player chose for a game, or else its own.
 * @param {Partial<Preferences>} settings
 * @param {Variant} variant
 * @returns {HouseRules}
 */
export const chosenRules = (settings, { id, house_rules }) => ({
  ...house_rules,
  ...settings.house_rules?.[id],
});

/** @type {(settings: Partial<Preferences>, variant: Variant) => Variant} */
export const withChosenRules = (settings, variant) => ({
  ...variant,
  house_rules: chosenRules(settings, variant),
});

/**
 * The change of settings that remembers these rules for a game.
 * @param {Variant} variant
 * @param {HouseRules} rules
 * @returns {Partial<Preferences>}
 */
export function remembering({ id, house_rules }, rules) {
  const changes = differences(house_rules, rules).map((name) => [name, rules[name]]);
  return { house_rules: { [id]: Object.fromEntries(changes) } };
}

/**
 * The set that gives one answer. Where that needs other rules to change, it keeps closest to all
 * that the player has asked for, and then to the rules as they stand.
 * @param {Variant} variant
 * @param {RuleName} name
 * @param {HouseRules} wished With the new answer. No such set need exist.
 * @param {HouseRules} present
 * @returns {HouseRules}
 */
export function answering({ rule_sets }, name, wished, present) {
  /** @type {(from: HouseRules) => (a: HouseRules, b: HouseRules) => number} */
  const nearer = (from) => (a, b) => differences(a, from).length - differences(b, from).length;
  return rule_sets
    .filter((set) => set[name] === wished[name])
    .sort((a, b) => nearer(wished)(a, b) || nearer(present)(a, b))[0];
}

/**
 * @param {Variant} variant
 * @param {HouseRules} rules
 */
export const rulesToQuery = (variant, rules) =>
  differences(variant.house_rules, rules).map((name) => [name, written(rules[name])]);

/** @param {HouseRules[RuleName]} answer */
const written = (answer) => (answer === null ? "unlimited" : String(Number(answer)));

/**
 * The set that an address names; none if the game has no such set.
 * @param {Variant} variant
 * @param {URLSearchParams} query
 */
export function rulesInQuery({ house_rules, rule_sets }, query) {
  /** @type {(set: HouseRules, name: RuleName) => boolean} */
  function fits(set, name) {
    // A link that ends a sentence often brings the full stop along.
    const asked = query.get(name)?.toLowerCase().replace(/\W+$/, "");
    if (asked === undefined) return set[name] === house_rules[name];
    return [written(set[name]), String(set[name])].includes(asked);
  }
  return rule_sets.find((set) => RULE_NAMES.every((name) => fits(set, name)));
}
