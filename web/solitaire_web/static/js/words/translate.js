// Fills in the messages of a language file. Their format is in docs/languages.md.

/** @typedef {string | Record<string, string>} Entry */
/** @typedef {{tag: string, locale: string, entries: Record<string, Entry>}} Translations */
/** @typedef {{key: string, parts?: Parts}} Term A rank or card, in whichever form a sentence asks for. */
/** @typedef {string | number | Term | (string | Term)[]} Part */
/** @typedef {Record<string, Part>} Parts */

/** @type {Translations} */
let current;
/** @type {string[]} */
let regions;
/** @type {{plurals: Intl.PluralRules, lists: Intl.ListFormat, numbers: Intl.NumberFormat}} Slow to make. */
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
const baseOf = (tag) => tag.split("-")[0].toLowerCase();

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

/** @type {(key: MessageKey, parts?: Parts) => string} */
export const t = (key, parts) => formOf({ key, parts }, "name");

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
  return typeof part === "string" ? ["one"] : [formOf(part, "gender"), "one"];
}

/**
 * @param {Part} part
 * @param {string} form
 * @returns {string}
 */
function written(part, form) {
  if (typeof part === "string") return part;
  if (typeof part === "number") return formats.numbers.format(part);
  if (!Array.isArray(part)) return formOf(part, form);
  return formats.lists.format(part.map((each) => written(each, form)));
}

/** @param {(string | false | null | undefined)[]} whole */
export const sentences = (...whole) => whole.filter(Boolean).join(" ");
