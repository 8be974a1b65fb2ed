// What a browser can do once the server no longer knows it.

import { button } from "../board/dom.js";
import { gamesToBring, isForeign } from "../storage/owner.js";
import { arrive, enter, showCurrent } from "../play/first-game.js";
import { forgetAddress } from "../play/deals.js";
import { say } from "../play/messages.js";
import { forgetPlayer, startAfresh } from "../sync/session.js";
import { t } from "../words/translate.js";
import { closeDialog, closing, guarded, showDialog, thenClose } from "./dialog.js";
import { onDemand } from "./on-demand.js";
import { mainButton, p, tiles } from "./controls.js";
import { askWhose } from "./whose-games.js";

/** @param {Exclude<State["standing"], "known">} standing */
const inBrief = (standing) =>
  t(standing === "unknown" ? "problem.unknown_browser" : `standing.${standing}`);

/** @param {App} app */
export function heedStanding(app) {
  app.watch(({ standing, leaving }, before) => {
    if (standing === "known" || standing === before.standing) return;
    if (leaving && standing === "unknown") {
      forgetPlayer(app);
      forgetAddress();
      app.shelf.set("left", leaving);
      app.set({ standing: "known" });
      closeDialog();
      return void arrive(app);
    }
    if (standing === "deleted") forgetPlayer(app);
    // A link that is waiting for its answer is itself a way back.
    if (location.hash.includes("link=")) say(app, inBrief(standing));
    else offerWaysBack(app);
  });
}

/** @param {App} app */
export function offerWaysBack(app) {
  const { standing } = app.state;
  if (standing === "known") return;
  /** @param {boolean} mine */
  const begin = (mine) =>
    thenClose(async () => {
      const { current_game_id } = await startAfresh(app, mine);
      forgetAddress();
      await showCurrent(app, current_game_id);
    });
  const afresh = guarded(async () => {
    const games = gamesToBring(app);
    return games > 0 ? askWhose(app, { games }, begin) : begin(true);
  });
  const retry = closing(async () => {
    await enter(app);
    say(app, t("greet.back"));
  });
  const recover = onDemand("joining", (module) => module.enterRecoveryKey(app));
  const link = onDemand("joining", (module) => module.enterLinkCode(app));
  app.set({ focus: {} });
  say(app, inBrief(standing));
  showDialog(
    t(`standing.${standing}.title`),
    p(t(`standing.${standing}.about`)),
    standing !== "deleted" && isForeign(app.shelf) && p(t("standing.afresh.clears")),
    tiles(
      standing === "unknown" && mainButton(t("standing.retry"), retry),
      standing !== "deleted" && button(t("recover.action"), recover),
      standing !== "deleted" && button(t("link.have-code"), link),
      button(t("standing.afresh"), afresh),
    ),
  );
}
