// An unscreened deal may never have been winnable, so going back is offered only once it is proved.

import { describeError } from "../api/errors.js";
import { askSolver } from "../sync/games.js";
import { t } from "../words/translate.js";
import { showMessage } from "./messages.js";

/** @param {App} app */
export function explainUnscreenedEnds(app) {
  app.watch(async ({ game }, before) => {
    if (game === before.game || game?.table.status !== "stuck" || game.winnable !== null) return;
    const answer = await askSolver(app, game, "Hint").catch(describeError);
    if (typeof answer !== "object" || answer?.verdict !== "unwinnable") return;
    if (app.state.game !== game || app.state.overlay.preview) return;
    if (answer.rewind_to === null) showMessage(app, t("end.stuck.unwinnable"));
    else showMessage(app, t("end.stuck"), { suggestions: ["go-back", "review"] });
  });
}
