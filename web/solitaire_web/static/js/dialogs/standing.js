// What a browser can do once the server no longer knows it.

import { button } from "../board/dom.js";
import { enter, showCurrent } from "../play/arrival.js";
import { forgetAddress } from "../play/deals.js";
import { say } from "../play/voice.js";
import { explain } from "../sync/failures.js";
import { clearShelf, startAfresh } from "../sync/session.js";
import { t } from "../words/say.js";
import { closeDialog, closing, showDialog } from "./dialog.js";
import { enterRecoveryKey } from "./joining.js";
import { mainButton, p, tiles } from "./parts.js";

/** @param {App} app */
export function heedStanding(app) {
  app.watch(({ standing, leaving }, before) => {
    if (standing === "known" || standing === before.standing) return;
    if (leaving || standing === "deleted") clearShelf(app.shelf);
    if (leaving) beginAgain(app).then(closeDialog, (error) => offerWaysBack(app, explain(error)));
    // A link that is waiting for its answer is itself a way back.
    else if (location.hash.includes("link=")) say(app, t(`standing.${standing}`));
    else offerWaysBack(app);
  });
}

/**
 * @param {App} app
 * @param {string} [cause]
 */
export function offerWaysBack(app, cause) {
  const { standing } = app.state;
  if (standing === "known") return;
  const afresh = closing(() => beginAgain(app));
  const retry = closing(async () => {
    await enter(app);
    say(app, t("greet.back"));
  });
  app.set({ focus: {} });
  say(app, t(`standing.${standing}`));
  showDialog(
    t(`standing.${standing}.title`),
    p(cause ?? t(`standing.${standing}.about`)),
    tiles(
      standing === "unknown" && mainButton(t("standing.retry"), retry),
      standing !== "deleted" && button(t("recover.action"), () => enterRecoveryKey(app)),
      button(t("standing.afresh"), afresh),
    ),
  );
}

/** @param {App} app */
async function beginAgain(app) {
  const { leaving } = app.state;
  const { current_game_id } = await startAfresh(app);
  forgetAddress();
  await showCurrent(app, current_game_id);
  if (leaving) say(app, t(`account.${leaving}`));
}
