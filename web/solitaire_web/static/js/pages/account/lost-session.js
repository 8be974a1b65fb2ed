// What a browser can do once the server no longer knows it.

import { button } from "../../board/dom.js";
import { mainButton, p, page, pageButton, tiles } from "../../dialog/controls.js";
import { closingAfter, thenLeave, withProgress } from "../../dialog/dialog.js";
import { connectAndOpen, openFirstGame, showCurrent } from "../../play/first-game.js";
import { setState, showMessage } from "../../state/actions.js";
import { closePages, enterMode, openPage, playUnder } from "../../state/navigation.js";
import { gamesToBring, isForeign } from "../../storage/owner.js";
import { forgetPlayer, startAfresh } from "../../sync/session.js";
import { t } from "../../words/translate.js";
import { askWhose } from "./whose-games.js";

/** @param {Exclude<State["sessionStatus"], "known">} sessionStatus */
const inBrief = (sessionStatus) =>
  t(sessionStatus === "unknown" ? "problem.unknown_browser" : `session.${sessionStatus}`);

/** @param {App} app */
export function handleLostSession(app) {
  function tell() {
    const { sessionStatus, pages, mode } = app.state;
    if (sessionStatus === "known") return;
    showMessage(app, inBrief(sessionStatus));
    // A page that joins a player is itself a way back.
    if (pages.some(({ address }) => /^(join|session)/.test(address))) return;
    enterMode(app, playUnder(mode));
    openPage(app, "session");
  }

  tell();
  app.watch(({ sessionStatus, leaving }, before) => {
    if (sessionStatus === "known" || sessionStatus === before.sessionStatus) return;
    if (leaving && sessionStatus === "unknown") {
      forgetPlayer(app);
      app.browser.clearQuery();
      app.storage.set("left", leaving);
      setState(app, { sessionStatus: "known" });
      closePages(app);
      return void openFirstGame(app);
    }
    if (sessionStatus === "deleted") forgetPlayer(app);
    tell();
  });
}

/** @param {App} app */
export function lostSessionPage(app) {
  const { sessionStatus } = app.state;
  if (sessionStatus === "known") return null;
  /** @param {boolean} mine */
  const begin = (mine) =>
    thenLeave(app, async () => {
      const { current_game_id } = await startAfresh(app, mine);
      app.browser.clearQuery();
      await showCurrent(app, current_game_id);
    });
  const afresh = withProgress(async () => {
    const games = gamesToBring(app);
    return games > 0 ? askWhose(app, { games }, begin) : begin(true);
  });
  const retry = closingAfter(app, async () => {
    await connectAndOpen(app);
    showMessage(app, t("greet.back"));
  });
  return page(
    t(`session.${sessionStatus}.title`),
    p(t(`session.${sessionStatus}.about`)),
    sessionStatus !== "deleted" && isForeign(app.storage) && p(t("session.afresh.clears")),
    tiles(
      sessionStatus === "unknown" && mainButton(t("session.retry"), retry),
      sessionStatus !== "deleted" && pageButton(app, "recover.action", "recover"),
      sessionStatus !== "deleted" && pageButton(app, "link.have-code", "code"),
      button(t("session.afresh"), afresh),
    ),
  );
}
