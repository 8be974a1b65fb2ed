// Takes up the settings that a link brings.

import { kindOf, sameKind, usualDifficulty } from "../game/deal-kinds.js";
import { chosenRules } from "../game/house-rules.js";
import { variantNamed } from "../game/rules.js";
import { readSetup, writeSetup } from "../game/setup.js";
import { showMessage, showNotice } from "../state/actions.js";
import { changeSettings } from "../state/game-actions.js";
import { openPage } from "../state/navigation.js";
import { madeChoices } from "../storage/settings.js";
import { switchLanguage } from "../sync/translations.js";
import { sentences, t } from "../words/translate.js";
import { isPinned, newGame } from "./deals.js";

/** @type {(state: State, wanted: Partial<Preferences>) => boolean} */
const changes = (state, wanted) =>
  writeSetup({ ...state.settings, ...wanted }, state) !== writeSetup(state.settings, state);

/**
 * A browser that has settings of its own is asked first.
 * @type {(app: App, text: string) => unknown}
 */
export function receiveSetup(app, text) {
  const { state, storage } = app;
  const wanted = readSetup(text, state);
  const written = writeSetup(wanted, state);
  if (!written) return showNotice(app, t("setup.empty"));
  const hasOwn = Object.keys(madeChoices(storage)).length > 0;
  return hasOwn && changes(state, wanted)
    ? openPage(app, `set-up/${written}`)
    : applySetup(app, wanted);
}

/** @type {(app: App, wanted: Partial<Preferences>) => Promise<void>} */
export async function applySetup(app, wanted) {
  const isNews = changes(app.state, wanted);
  changeSettings(app, wanted);
  await switchLanguage(app);
  const { game, variants, settings } = app.state;
  const variant = variantNamed(variants, wanted.variant ?? game?.variant ?? "pyramid");
  const level = wanted.difficulty ?? usualDifficulty(app.state);
  const kind = kindOf(variant, chosenRules(settings, variant), level);
  const namesGame = (wanted.variant || wanted.difficulty) && !isPinned(app);
  if (namesGame && !(game && sameKind(game, kind))) await newGame(app, kind);
  const { message, notice } = app.state;
  // A notice now tells why the game could not be dealt.
  if (isNews && !notice) showMessage(app, sentences(t("setup.done"), message.words), message);
}
