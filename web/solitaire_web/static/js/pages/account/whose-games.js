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
  const [keep, leave] = [true, false].map((mine) => withProgress(() => answer(mine)));
  /** @type {(label: MessageKey, about: MessageKey, act: () => unknown) => Child[]} */
  const option = (label, about, act) => [tiles(button(t(label), act)), p(t(about))];
  if (games + played + devices.length === 0 && !has_key) {
    return page(
      t("whose.settings.title"),
      p(t("whose.settings")),
      ...option("whose.settings.mine", "whose.settings.mine.about", keep),
      ...option("whose.settings.theirs", "whose.settings.theirs.about", leave),
    );
  }
  const known = app.state.sessionStatus === "known";
  const onlyHere = known && devices.length === 0 && !has_key;
  const askAgain = () => askWhose(app, { ...present, has_key: true }, answer);
  const makeKey = withProgress(() => makeRecoveryKey(app, false, askAgain));
  const askToLeave = () => confirmFirst(app, "whose.leave", () => answer(false));
  const mine = known ? "whose.mine" : "whose.bring";
  const theirs = onlyHere ? "only-here" : known ? "about" : "unknown";
  const found = sentences(
    games > 0 ? t("whose.games", { count: games }) : played > 0 && t("whose.statistics"),
    devices.length > 0 && t("whose.devices", { devices }),
    has_key && t("whose.key"),
  );
  return page(
    t("whose.title"),
    p(found),
    ...option(mine, `${mine}.about`, keep),
    ...option("whose.theirs", `whose.theirs.${theirs}`, onlyHere ? askToLeave : leave),
    onlyHere && tiles(button(t("key.make"), makeKey)),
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
