// Choosing the language.

import { NetworkError } from "../../api/errors.js";
import { page, radios } from "../../dialog/controls.js";
import { withProgress } from "../../dialog/dialog.js";
import { changeSettings } from "../../state/game-actions.js";
import { switchLanguage } from "../../sync/translations.js";
import { t } from "../../words/translate.js";

/** @param {App} app */
export function languagePage(app) {
  const { languages, settings } = app.state;
  /** @type {[string, Phrase | string][]} */
  const options = [["system", t("settings.language.system")], ...Object.entries(languages)];

  /** @param {string} language */
  async function choose(language) {
    changeSettings(app, { language });
    const spoken = await switchLanguage(app);
    if (!spoken && app.state.settings.language === language) throw new NetworkError("offline");
  }

  const group = radios(t("settings.language"), options, settings.language ?? "system", (tag) =>
    withProgress(() => choose(tag))(),
  );
  group.querySelector("legend")?.classList.add("unseen"); // The dialog's title says it.
  // Each name is in its own language, and a screen reader should say it so.
  const [, ...named] = group.querySelectorAll("label");
  for (const [index, tag] of Object.keys(languages).entries()) named[index].lang = tag;
  return page(t("settings.language"), group);
}
