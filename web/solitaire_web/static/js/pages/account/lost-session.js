// What a browser can do once the server no longer knows it.

import { button } from "../../board/dom.js";
import { mainButton, p, tiles } from "../../dialog/controls.js";
import {
  closeDialog,
  closingAfter,
  showDialog,
  thenClose,
  withProgress,
} from "../../dialog/dialog.js";
import { connectAndOpen, openFirstGame, showCurrent } from "../../play/first-game.js";
import { clearOverlay, setSessionStatus, showMessage } from "../../state/actions.js";
import { gamesToBring, isForeign } from "../../storage/owner.js";
import { forgetPlayer, startAfresh } from "../../sync/session.js";
import { t } from "../../words/translate.js";
import { onDemand } from "../on-demand.js";
import { askWhose } from "./whose-games.js";

/** @param {Exclude<State["sessionStatus"], "known">} sessionStatus */
const inBrief = (sessionStatus) =>
  t(sessionStatus === "unknown" ? "problem.unknown_browser" : `session.${sessionStatus}`);

/** @param {App} app */
export function handleLostSession(app) {
  showLostSession(app);
  app.watch(({ sessionStatus, leaving }, before) => {
    if (sessionStatus === "known" || sessionStatus === before.sessionStatus) return;
    if (leaving && sessionStatus === "unknown") {
      forgetPlayer(app);
      app.browser.clearQuery();
      app.storage.set("left", leaving);
      setSessionStatus(app, "known");
      closeDialog();
      return void openFirstGame(app);
    }
    if (sessionStatus === "deleted") forgetPlayer(app);
    // A link that is waiting for its answer is itself a way back.
    if (location.hash.includes("link=")) showMessage(app, inBrief(sessionStatus));
    else showLostSession(app);
  });
}

/** @param {App} app */
export function showLostSession(app) {
  const { sessionStatus } = app.state;
  if (sessionStatus === "known") return;
  /** @param {boolean} mine */
  const begin = (mine) =>
    thenClose(async () => {
      const { current_game_id } = await startAfresh(app, mine);
      app.browser.clearQuery();
      await showCurrent(app, current_game_id);
    });
  const afresh = withProgress(async () => {
    const games = gamesToBring(app);
    return games > 0 ? askWhose(app, { games }, begin) : begin(true);
  });
  const retry = closingAfter(async () => {
    await connectAndOpen(app);
    showMessage(app, t("greet.back"));
  });
  const recover = onDemand("joining", (module) => module.enterRecoveryKey(app));
  const link = onDemand("joining", (module) => module.enterLinkCode(app));
  clearOverlay(app);
  showMessage(app, inBrief(sessionStatus));
  showDialog(
    t(`session.${sessionStatus}.title`),
    p(t(`session.${sessionStatus}.about`)),
    sessionStatus !== "deleted" && isForeign(app.storage) && p(t("session.afresh.clears")),
    tiles(
      sessionStatus === "unknown" && mainButton(t("session.retry"), retry),
      sessionStatus !== "deleted" && button(t("recover.action"), recover),
      sessionStatus !== "deleted" && button(t("link.have-code"), link),
      button(t("session.afresh"), afresh),
    ),
  );
}
