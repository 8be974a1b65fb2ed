// "Choices that mattered": the tables on which the game could have been lost.

import { button, el, fill } from "../board/dom.js";
import { p } from "../dialog/controls.js";
import { closeDialog, loadInto, showDialog } from "../dialog/dialog.js";
import { showChoice } from "../modes/review/traps.js";
import { noteHelp, noteLoss } from "../storage/game-records.js";
import { fetchTimeline } from "../sync/result.js";
import { sendSoon } from "../sync/sender.js";
import { choicesCounted, playedVerdict } from "../words/result.js";
import { sentences, t } from "../words/translate.js";

export { stepChoices } from "../modes/review/traps.js";

/** @param {App} app */
export function showTimeline(app) {
  const page = showDialog(t("timeline.title"));
  return loadInto(page, async () => {
    const { game } = app.state;
    const timeline = game && (await fetchTimeline(app, game));
    if (!page.isConnected) return [];
    if (!game || !timeline) {
      closeDialog();
      return [];
    }
    const { points, complete } = timeline;
    const won = game.table.status === "won";
    if (!won) recordHelp(app, game, timeline);
    const summary = choicesCounted(timeline, won);
    if (points.length === 0) return [p(summary)];
    return [
      p(sentences(summary, !complete && t("timeline.incomplete"), t("timeline.about"))),
      el("ol", { class: "timeline" }, ...points.map((_, at) => row(app, game, timeline, at))),
      p(t("timeline.key")),
    ];
  });
}

/**
 * Even an empty list is help, since it tells that no move has lost the game.
 * @type {(app: App, game: ShownGame, timeline: Schemas["Timeline"]) => void}
 */
function recordHelp(app, game, { points }) {
  if (game.cursor === 0) return;
  noteHelp(app.storage, game.id);
  if (points.some(({ lost }) => lost)) noteLoss(app.storage, game.id);
  sendSoon(app);
}

/** @type {(app: App, game: ShownGame, timeline: Schemas["Timeline"], at: number) => HTMLElement} */
function row(app, game, timeline, at) {
  const point = timeline.points[at];
  const { preview } = app.state.overlay;
  const current = preview?.kind === "choice" && preview.at === at;
  const show = () => {
    closeDialog();
    if (app.state.game !== game) return;
    showChoice(app, timeline, at);
    if (app.state.usingKeyboard) app.browser.focusSuggestion("next");
  };
  const mark = point.lost ? "loses" : "safe";
  return el(
    "li",
    {},
    fill(
      button("", show, { "aria-current": current && "step" }),
      el("span", { class: `bead ${mark}`, "aria-hidden": "true" }, t(`mark.${mark}`)),
      el(
        "span",
        {},
        el("b", {}, t("timeline.move", { number: point.at + 1 })),
        " ",
        el("small", {}, playedVerdict(point, game.positions[point.at])),
      ),
    ),
  );
}
