// The two questions that stand between a browser's games and another player.

import { UnsentPlayError } from "../../api/errors.js";
import { button } from "../../board/dom.js";
import { p, tiles } from "../../dialog/controls.js";
import { bookmark, confirmFirst, showDialog, withProgress } from "../../dialog/dialog.js";
import { sentences, t } from "../../words/translate.js";
import { onDemand } from "../on-demand.js";

/**
 * Asks whether the games in this browser are the player's own, however they are about to move.
 * @param {App} app
 * @param {Partial<Schemas["PresentPlayer"]> & {games: number}} present
 * @param {(mine: boolean) => Promise<unknown>} answer
 * @param {() => void} back To the page that led here.
 */
export function askWhose(app, present, answer, back = bookmark()) {
  const { games, played = 0, devices = [], has_key = false } = present;
  if (games + played + devices.length === 0 && !has_key) return askWhoseSettings(answer, back);
  const known = app.state.sessionStatus === "known";
  const onlyHere = known && devices.length === 0 && !has_key;
  const makeKey = onDemand("recovery-key", (module) =>
    module.makeRecoveryKey(app, false, () =>
      askWhose(app, { ...present, has_key: true }, answer, back),
    ),
  );
  const leave = () => answer(false);
  const askToLeave = () =>
    confirmFirst(t("whose.leave.title"), [p(t("whose.leave.about"))], t("whose.leave.yes"), leave);
  showDialog(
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
    tiles(onlyHere && button(t("key.make"), makeKey), button(t("suggestion.back"), back)),
  );
}

/**
 * For a browser that has nothing else.
 * @param {(mine: boolean) => Promise<unknown>} answer
 * @param {() => void} back
 */
function askWhoseSettings(answer, back) {
  const choice = (/** @type {MessageKey} */ key, /** @type {boolean} */ mine) =>
    tiles(
      button(
        t(key),
        withProgress(() => answer(mine)),
      ),
    );
  showDialog(
    t("whose.settings.title"),
    p(t("whose.settings")),
    choice("whose.settings.mine", true),
    p(t("whose.settings.mine.about")),
    choice("whose.settings.theirs", false),
    p(t("whose.settings.theirs.about")),
    tiles(button(t("suggestion.back"), back)),
  );
}

/**
 * Does something that clears this browser. If that would lose play, the player is asked first.
 * @param {(anyway: boolean) => Promise<unknown>} clear
 */
export async function unlessPlayIsLost(clear) {
  try {
    await clear(false);
  } catch (error) {
    if (!(error instanceof UnsentPlayError)) throw error;
    confirmFirst(t("unsent.title"), [p(t("unsent.about"))], t("unsent.yes"), () => clear(true));
  }
}
