// Turns an entry of the catalogue into text.

import { en } from "./en.js";

/** @typedef {Record<string, string | number>} Parts */

/**
 * @param {string} key
 * @returns {key is Words}
 */
export const inCatalogue = (key) => key in en;

/**
 * @param {Words} key
 * @param {Parts} parts A number is written as the language writes numbers.
 */
export function t(key, parts = {}) {
  const entry = en[key];
  const isOne = () => new Intl.PluralRules(en.locale).select(Number(parts.count)) === "one";
  const form = typeof entry === "string" ? entry : entry[isOne() ? "one" : "other"];
  return form.replace(/\{(\w+)\}/g, (_, /** @type {string} */ name) => {
    const part = parts[name.toLowerCase()];
    const text = typeof part === "number" ? part.toLocaleString(en.locale) : part;
    return name in parts ? text : text[0].toUpperCase() + text.slice(1);
  });
}

/** @param {string[]} items */
export const andList = (items) => new Intl.ListFormat(en.locale).format(items);

/** @param {(string | false | null | undefined)[]} whole */
export const sentences = (...whole) => whole.filter(Boolean).join(" ");
