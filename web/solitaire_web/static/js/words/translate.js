// Fills in the messages of a language file. Their format is in docs/languages.md.

/** @typedef {string | Record<string, string>} Entry */
/** @typedef {{tag: string, locale: string, entries: Record<string, Entry>}} Translations */
/** @typedef {{key: string, parts?: Parts}} Term A rank or card, in whichever form a sentence asks for. */
/** @typedef {string | number | Term | (string | Term)[] | {either: Term[]}} Part */
/** @typedef {Record<string, Part>} Parts */

/** @type {Translations} */
let current;
/** @type {string[]} */
let regions;
/** @type {{plurals: Intl.PluralRules, lists: Intl.ListFormat, choices: Intl.ListFormat, numbers: Intl.NumberFormat}} Slow to make. */
let formats;

/**
 * @param {Translations} translations
 * @param {readonly string[]} wishes The browser's languages, whose regions shape dates and numbers.
 */
export function useTranslations(translations, wishes = []) {
  current = translations;
  const regional = wishes.filter((wish) => baseOf(wish) === baseOf(translations.tag));
  regions = [
    ...regional.filter((wish) => /^[a-z]+-[a-z\d]{2,4}$/i.test(wish)),
    translations.locale,
  ];
  formats = {
    plurals: new Intl.PluralRules(translations.locale),
    lists: new Intl.ListFormat(translations.locale),
    choices: new Intl.ListFormat(translations.locale, { type: "disjunction" }),
    numbers: new Intl.NumberFormat(regions),
  };
}

/**
 * The page's part of a language file.
 * @param {string} tag
 * @param {{locale: string} & Record<"shared" | "page", Record<string, Entry>>} file
 * @returns {Translations}
 */
export const translationsOf = (tag, { locale, shared, page }) => ({
  tag,
  locale,
  entries: { ...shared, ...page },
});

/** @param {string} tag */
export const baseOf = (tag) => tag.split("-")[0].toLowerCase();

/**
 * The first of the wished-for languages that we have. "es-MX" falls back to "es".
 * @param {readonly string[]} wishes
 * @param {string[]} tags
 */
export function preferred(wishes, tags) {
  const named = (/** @type {string} */ wish) => tags.find((tag) => tag.toLowerCase() === wish);
  return (
    wishes.map((wish) => named(wish.toLowerCase()) ?? named(baseOf(wish))).find(Boolean) ?? "en"
  );
}

/** For `Intl`. */
export const locales = () => regions;

/**
 * @param {string} key
 * @returns {key is MessageKey}
 */
export const hasMessage = (key) => key in current.entries;

/** A message's key and its parts. It becomes words when it is drawn, in the language of that moment. */
export class Phrase {
  /** @param {string} key @param {Parts} [parts] */
  constructor(key, parts) {
    this.key = key;
    this.parts = parts;
  }

  toString() {
    return formOf(this, "name");
  }
}

/** Phrases one after another. Only the server's own words for a refusal come as a string. */
export class Series extends Phrase {
  /** @param {(Phrase | string)[]} items */
  constructor(items, separator = " ") {
    super("series");
    this.toString = () => items.join(separator);
  }
}

/** @type {(key: MessageKey, parts?: Parts) => Phrase} */
export const t = (key, parts) => new Phrase(key, parts);

/**
 * @param {Term} term
 * @param {string} form
 * @returns {string}
 */
export function formOf({ key, parts = {} }, form) {
  const entry = current.entries[key];
  const text = typeof entry === "string" ? entry : entry[choice(entry, parts) ?? form];
  return text.replace(/\{(\w+)(?::([\w-]+))?\}/g, (_, name, wanted = "name") => {
    const part = written(parts[name.toLowerCase()], wanted);
    return name in parts ? part : part.charAt(0).toUpperCase() + part.slice(1);
  });
}

/** @type {(entry: Record<string, string>, parts: Parts) => string | undefined} */
const choice = (entry, parts) =>
  entry.other && (categories(parts[entry.by ?? "count"]).find((each) => each in entry) ?? "other");

/**
 * The choices that suit a part, the most exact first.
 * @param {Part} part
 * @returns {string[]}
 */
function categories(part) {
  if (typeof part === "number") return [formats.plurals.select(part)];
  if (Array.isArray(part)) return part.length === 1 ? categories(part[0]) : [];
  if (typeof part === "string" || part instanceof Phrase) return ["one"];
  return "either" in part ? categories(part.either) : [formOf(part, "gender"), "one"];
}

/**
 * @param {Part} part
 * @param {string} form
 * @returns {string}
 */
function written(part, form) {
  if (typeof part === "string" || part instanceof Phrase) return String(part);
  if (typeof part === "number") return formats.numbers.format(part);
  if ("either" in part) return formats.choices.format(part.either.map((it) => formOf(it, form)));
  if (!Array.isArray(part)) return formOf(part, form);
  return formats.lists.format(part.map((each) => written(each, form)));
}

/**
 * @param {(Phrase | false | null | undefined)[]} some
 * @returns {Phrase | null} Null if there are none.
 */
export function sentences(...some) {
  const said = some.flatMap((each) => each || []);
  return said.length > 0 ? new Series(said) : null;
}
