// The two questions that stand between a browser's games and another player.

import { UnsentPlayError } from "../../api/errors.js";
import { button } from "../../board/dom.js";
import { p, page, tiles } from "../../dialog/controls.js";
import { confirmFirst, showNext, withProgress } from "../../dialog/dialog.js";
import { sentences, t } from "../../words/translate.js";
import { makeRecoveryKey } from "./recovery-key.js";

/**
 * Asks whether the games in this browser are the player's own, however they are about to move.
 * @param {App} app
 * @param {Partial<Schemas["PresentPlayer"]> & {games: number}} present
 * @param {(mine: boolean) => Promise<unknown>} answer
 * @returns {void}
 */
export const askWhose = (app, present, answer) =>
  showNext(app, "whose", () => whosePage(app, present, answer));

/** @type {(...asked: Parameters<typeof askWhose>) => Page} */
function whosePage(app, present, answer) {
  const { games, played = 0, devices = [], has_key = false } = present;
  if (games + played + devices.length === 0 && !has_key) return whoseSettingsPage(answer);
  const known = app.state.sessionStatus === "known";
  const onlyHere = known && devices.length === 0 && !has_key;
  const makeKey = withProgress(() =>
    makeRecoveryKey(app, false, () => askWhose(app, { ...present, has_key: true }, answer)),
  );
  const leave = () => answer(false);
  const askToLeave = () => confirmFirst(app, "whose.leave", leave);
  return page(
    t("whose.title"),
    p(
      sentences(
        games > 0 ? t("whose.games", { count: games }) : played > 0 && t("whose.statistics"),
        devices.length > 0 && t("whose.devices", { devices }),
        has_key && t("whose.key"),
      ),
    ),
    tiles(
      button(
        t(known ? "whose.mine" : "whose.bring"),
        withProgress(() => answer(true)),
      ),
    ),
    p(t(known ? "whose.mine.about" : "whose.bring.about")),
    tiles(button(t("whose.theirs"), onlyHere ? askToLeave : withProgress(leave))),
    p(
      t(
        !known
          ? "whose.theirs.unknown"
          : onlyHere
            ? "whose.theirs.only-here"
            : "whose.theirs.about",
      ),
    ),
    onlyHere && tiles(button(t("key.make"), makeKey)),
  );
}

/**
 * For a browser that has nothing else.
 * @param {(mine: boolean) => Promise<unknown>} answer
 */
function whoseSettingsPage(answer) {
  const choice = (/** @type {MessageKey} */ key, /** @type {boolean} */ mine) =>
    tiles(
      button(
        t(key),
        withProgress(() => answer(mine)),
      ),
    );
  return page(
    t("whose.settings.title"),
    p(t("whose.settings")),
    choice("whose.settings.mine", true),
    p(t("whose.settings.mine.about")),
    choice("whose.settings.theirs", false),
    p(t("whose.settings.theirs.about")),
  );
}

/**
 * Does something that clears this browser. If that would lose play, the player is asked first.
 * @param {App} app
 * @param {(anyway: boolean) => Promise<unknown>} clear
 */
export async function unlessPlayIsLost(app, clear) {
  try {
    await clear(false);
  } catch (error) {
    if (!(error instanceof UnsentPlayError)) throw error;
    confirmFirst(app, "unsent", () => clear(true));
  }
}
