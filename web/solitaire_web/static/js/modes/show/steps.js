// The steps of the win on show, as a list to copy from.

import { button, el, fill, set } from "../../board/dom.js";
import { mainButton, p, pinned, tiles } from "../../dialog/controls.js";
import { closeDialog, showDialog } from "../../dialog/dialog.js";
import { cardsOf, tableOf } from "../../game/rules.js";
import { cardTerms } from "../../words/names.js";
import { stageInstruction } from "../../words/narration.js";
import { sentences, t } from "../../words/translate.js";
import { stepBy, winOnShow } from "./show.js";

/** @param {App} app */
export function listSteps(app) {
  const win = winOnShow(app.state)?.win;
  if (!win) return closeDialog();
  const { stages } = win;
  const now = () => winOnShow(app.state)?.at ?? 0;
  const rows = stages.map((stage, at) =>
    fill(
      button("", () => backToTable(at - now(), "paused")),
      el("b", {}, stage.move && String(at + 1)),
      el(
        "span",
        {},
        stage.move ? stageInstruction(stage) : t("steps.won"),
        el("small", {}, landmarks(stage, stages[at + 1])),
      ),
    ),
  );
  const aloud = el("p", { class: "unseen", "aria-live": "polite" });

  /** @type {(steps: number, pace: Pace) => void} */
  function backToTable(steps, pace) {
    closeDialog();
    stepBy(app, steps, pace);
  }

  function mark() {
    for (const [at, row] of rows.entries()) {
      set(row, { "aria-current": at === now() && "step" });
    }
    rows[now()].scrollIntoView({ block: "center" });
  }

  /** @param {number} steps */
  function go(steps) {
    stepBy(app, steps);
    fill(aloud, app.state.message.words);
    mark();
  }

  const count = stages[stages.length - 1].moves.length - stages[0].moves.length;
  showDialog(
    t("steps.title"),
    p(sentences(t(win.shortest ? "steps.shortest" : "steps.any", { count }), t("steps.about"))),
    tiles(button(t("steps.play"), () => backToTable(0, "playing"))),
    el("ol", { class: "steps" }, ...rows.map((row) => el("li", {}, row))),
    aloud,
    set(
      pinned(
        button(t("suggestion.back"), () => go(-1)),
        mainButton(t("suggestion.next"), () => go(1)),
      ),
      { class: "tiles pinned stepping" },
    ),
  );
  if (now() > 0) mark();
  else set(rows[0], { "aria-current": "step" });
}

/**
 * Where a step's cards lie, or what its deals turn up. Suits may differ on the player's own table.
 * @param {Stage} stage
 * @param {Stage} next
 */
function landmarks({ move, position }, next) {
  if (move === "draw")
    return t("steps.until", { card: cardTerms(...next.position.waste.slice(-1)) });
  const { cards } = tableOf(position);
  const [place, beside] = cardsOf(move ?? "draw").flatMap((card) =>
    cards
      .filter((each) => each.card === card)
      .map(({ area, row, column }) => t(`place.${area}`, { row: row + 1, column: column + 1 })),
  );
  return place && t(beside ? "steps.places" : "steps.place", { place, beside });
}
