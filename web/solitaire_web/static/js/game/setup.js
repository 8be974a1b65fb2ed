// Settings as the text of a link: `speech:true,text_size:largest`.

import { DIFFICULTIES } from "./deal-kinds.js";
import { chosenRules, remembering, rulesInQuery, rulesToQuery } from "./house-rules.js";
import { variantNamed } from "./rules.js";
import { CHOICES, SWITCHES } from "./settings.js";

/** @typedef {Pick<State, "variants" | "languages">} Known */

/**
 * All that a link can say, but for house rules.
 * @param {Known} known
 * @returns {[name: string, values: readonly (string | boolean)[]][]}
 */
const allowed = ({ variants, languages }) =>
  Object.entries({
    ...Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, [false, true]])),
    ...CHOICES,
    language: ["system", ...Object.keys(languages)],
    variant: variants.map(({ id }) => id),
    difficulty: DIFFICULTIES,
  });

/** @type {(settings: Partial<Preferences>, known: Known) => string} */
export function writeSetup(settings, known) {
  /** @type {Record<string, unknown>} */
  const values = settings;
  const named = allowed(known).flatMap(([name]) => (name in values ? [[name, values[name]]] : []));
  const variant = settings.variant && variantNamed(known.variants, settings.variant);
  const rules = variant ? rulesToQuery(variant, chosenRules(settings, variant)) : [];
  return [...named, ...rules].map((pair) => pair.join(":")).join(",");
}

/**
 * Leaves out any name or value that does not exist. A game comes with the rules that are named, or
 * else with its own.
 * @type {(text: string, known: Known) => Partial<Preferences>}
 */
export function readSetup(text, known) {
  // Spaces, capitals and the full stop of a sentence make no difference.
  const pairs = text
    .toLowerCase()
    .replace(/\s|\W+$/g, "")
    .split(",")
    .map((pair) => pair.split(":"));
  const asked = new URLSearchParams(pairs.filter((pair) => pair.length === 2));
  /** @type {Partial<Preferences>} */
  const settings = Object.fromEntries(
    allowed(known).flatMap(([name, values]) =>
      values
        .filter((value) => String(value).toLowerCase() === asked.get(name))
        .map((value) => [name, value]),
    ),
  );
  const variant = settings.variant && variantNamed(known.variants, settings.variant);
  if (!variant) return settings;
  return {
    ...settings,
    ...remembering(variant, rulesInQuery(variant, asked) ?? variant.house_rules),
  };
}
