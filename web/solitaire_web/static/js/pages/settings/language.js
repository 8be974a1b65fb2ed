// Choosing the language.

import { NetworkError } from "../../api/errors.js";
import { radios } from "../../dialog/controls.js";
import { dialogPage, showDialog, withProgress } from "../../dialog/dialog.js";
import { changeSettings } from "../../state/game-actions.js";
import { switchLanguage } from "../../sync/translations.js";
import { t } from "../../words/translate.js";

/** @param {App} app */
export function chooseLanguage(app) {
  const { languages, settings } = app.state;
  /** @type {[string, string][]} */
  const options = [["system", t("settings.language.system")], ...Object.entries(languages)];

  /** @param {string} language */
  async function choose(language) {
    changeSettings(app, { language });
    const spoken = await switchLanguage(app);
    if (app.state.settings.language !== language) return;
    if (!spoken) throw new NetworkError("offline");
    if (dialogPage() !== page) return;
    /** @type {HTMLElement} */ (chooseLanguage(app).querySelector(":checked")).focus();
  }

  const group = radios(t("settings.language"), options, settings.language ?? "system", (tag) =>
    withProgress(() => choose(tag))(),
  );
  group.querySelector("legend")?.classList.add("unseen"); // The dialog's title says it.
  // Each name is in its own language, and a screen reader should say it so.
  const [, ...named] = group.querySelectorAll("label");
  for (const [index, tag] of Object.keys(languages).entries()) named[index].lang = tag;
  const page = showDialog(t("settings.language"), group);
  return page;
}
