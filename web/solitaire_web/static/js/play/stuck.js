// A random deal may never have been winnable, so going back is offered only once it is proved.

import { nullIfFailed } from "../api/errors.js";
import { showMessage } from "../state/actions.js";
import { askSolver } from "../sync/games.js";
import { t } from "../words/translate.js";

/** @param {App} app */
export function explainStuckRandomDeals(app) {
  app.watch(async ({ game }, before) => {
    if (game === before.game || game?.table.status !== "stuck" || game.winnable !== null) return;
    const answer = await askSolver(app, game, "GET /games/{id}/hint").catch(nullIfFailed);
    if (answer?.verdict !== "unwinnable") return;
    if (app.state.game !== game || app.state.overlay.preview) return;
    if (answer.rewind_to === null) showMessage(app, t("end.stuck.unwinnable"));
    else showMessage(app, t("end.stuck"), { suggestions: ["go-back", "review"] });
  });
}
