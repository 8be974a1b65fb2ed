// An unscreened deal may never have been winnable, so going back is offered only once it is proved.

import { explain } from "../sync/failures.js";
import { askSolver } from "../sync/games.js";
import { t } from "../words/say.js";
import { say } from "./voice.js";

/** @param {App} app */
export function explainUnscreenedEnds(app) {
  app.watch(async ({ game }, before) => {
    if (game === before.game || game?.table.status !== "stuck" || game.winnable !== null) return;
    const answer = await askSolver(app, game, "Hint").catch(explain);
    if (typeof answer !== "object" || answer?.verdict !== "unwinnable") return;
    if (app.state.game !== game || app.state.focus.preview) return;
    if (answer.rewind_to === null) say(app, t("end.stuck.unwinnable"));
    else say(app, t("end.stuck"), { offers: ["go-back", "review"] });
  });
}
