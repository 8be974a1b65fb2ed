// Fetches the words of the player's language, and no others.

import { preferred, speak } from "../words/translate.js";
import { PATIENCE_MS } from "../api/client.js";

/** @param {State} state */
const wantedLanguage = ({ settings, languages, browserLanguages }) =>
  preferred([settings.language ?? "system", ...browserLanguages], Object.keys(languages));

/**
 * @param {App} app
 * @param {string} tag
 * @returns {Promise<import("../words/translate.js").Catalogue | null>}
 */
function fetchWords({ wire }, tag) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  return wire
    .fetch(`languages/${tag}.json`, { signal: controller.signal })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null)
    .finally(() => clearTimeout(timer));
}

/**
 * @param {App} app
 * @param {import("../words/translate.js").Catalogue} catalogue
 */
function takeUp(app, catalogue) {
  speak(catalogue, app.state.browserLanguages);
  app.shelf.set("language", catalogue.tag);
  app.set({ language: catalogue.tag });
}

/**
 * If the wanted language can't be fetched, the one last spoken may be in the browser's cache.
 * @param {App} app
 * @returns {Promise<boolean>} Whether there are words.
 */
export async function findWords(app) {
  const last = app.shelf.get("language");
  const catalogue =
    (await fetchWords(app, wantedLanguage(app.state))) ?? (last && (await fetchWords(app, last)));
  if (catalogue) takeUp(app, catalogue);
  return Boolean(catalogue);
}

/**
 * Changes to the language that the settings ask for, if its words can be had.
 * @param {App} app
 * @returns {Promise<boolean>} Whether that is now spoken.
 */
export async function catchUpLanguage(app) {
  const behind = () => wantedLanguage(app.state) !== app.state.language;
  const catalogue = behind() && (await fetchWords(app, wantedLanguage(app.state)));
  if (catalogue && behind() && catalogue.tag === wantedLanguage(app.state)) takeUp(app, catalogue);
  return !behind();
}
