// Fetches the words of the player's language, and no others.

import { TIMEOUT_MS } from "../api/client.js";
import { setLanguage } from "../state/actions.js";
import { changeSettings } from "../state/game-actions.js";
import { preferred, translationsOf, useTranslations } from "../words/translate.js";

/** @param {State} state */
const wantedLanguage = ({ settings, languages, browserLanguages }) =>
  preferred([settings.language ?? "system", ...browserLanguages], Object.keys(languages));

/**
 * @param {App} app
 * @param {string} tag
 * @returns {Promise<import("../words/translate.js").Translations | null>}
 */
function fetchTranslations({ connection }, tag) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  return connection
    .fetch(`languages/${tag}.json`, { signal: controller.signal })
    .then((response) => (response.ok ? response.json() : null))
    .then((file) => file && translationsOf(tag, file))
    .catch(() => null)
    .finally(() => clearTimeout(timer));
}

/**
 * @param {App} app
 * @param {import("../words/translate.js").Translations} translations
 */
function takeUp(app, translations) {
  useTranslations(translations, app.state.browserLanguages);
  setLanguage(app, translations.tag);
}

/**
 * If the wanted language can't be fetched, the one last used may be in the browser's cache.
 * @param {App} app
 * @returns {Promise<boolean>} Whether there are words.
 */
export async function loadTranslations(app) {
  // A rules sheet's link names its language, for a player who has not chosen one.
  const { settings, languages } = app.state;
  const language = app.browser.query().get("language") ?? "";
  const isNew = Object.hasOwn(languages, language) && language !== wantedLanguage(app.state);
  if (isNew && (settings.language ?? "system") === "system") changeSettings(app, { language });
  const last = app.storage.get("language");
  const translations =
    (await fetchTranslations(app, wantedLanguage(app.state))) ??
    (last && (await fetchTranslations(app, last)));
  if (translations) takeUp(app, translations);
  return Boolean(translations);
}

/**
 * Changes to the language that the settings ask for, if its words can be had.
 * @param {App} app
 * @returns {Promise<boolean>} Whether the page is now in that language.
 */
export async function switchLanguage(app) {
  const behind = () => wantedLanguage(app.state) !== app.state.language;
  const translations = behind() && (await fetchTranslations(app, wantedLanguage(app.state)));
  if (translations && behind() && translations.tag === wantedLanguage(app.state))
    takeUp(app, translations);
  return !behind();
}

/**
 * Follows a change of language, made here or on another device.
 * @param {App} app
 */
export function followLanguage(app) {
  app.watch(({ settings, connectionProblem }, before) => {
    if (settings !== before.settings || (before.connectionProblem && !connectionProblem))
      void switchLanguage(app);
  });
}
