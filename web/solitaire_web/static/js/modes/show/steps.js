// The steps of the win on show, as a list to copy from.

import { button, el, fill, set } from "../../board/dom.js";
import { mainButton, p, page, pinned, tiles } from "../../dialog/controls.js";
import { cardsOf, tableOf } from "../../game/rules.js";
import { closePages } from "../../state/navigation.js";
import { cardTerms } from "../../words/names.js";
import { stageInstruction } from "../../words/narration.js";
import { sentences, t } from "../../words/translate.js";
import { goToStep, stepInWords } from "./show.js";

/** @param {App} app */
export function stepsPage(app) {
  if (app.state.mode.kind !== "show") return null;
  let mode = app.state.mode;
  const { stages, shortest } = mode.win;

  /** @type {(at: number, running?: boolean) => void} */
  function backToTable(at, running) {
    // Another screen's move may have ended the preview meanwhile.
    if (app.state.mode === mode) goToStep(app, mode, at, running);
    closePages(app);
  }

  /** @param {number} steps */
  function go(steps) {
    if (app.state.mode !== mode) return closePages(app);
    mode = goToStep(app, mode, mode.at + steps);
    fill(aloud, stepInWords(mode));
    mark();
  }

  function mark() {
    for (const [at, row] of rows.entries()) set(row, { "aria-current": at === mode.at && "step" });
    if (mode.at > 0) rows[mode.at].scrollIntoView({ block: "center" });
  }

  const rows = stages.map((stage, at) =>
    fill(
      button("", () => backToTable(at)),
      el("b", {}, stage.move && String(at + 1)),
      el("span", {}, stageInstruction(stage), el("small", {}, landmarks(stage, stages[at + 1]))),
    ),
  );
  const aloud = el("p", { class: "unseen", "aria-live": "polite" });
  const count = stages[stages.length - 1].moves.length - stages[0].moves.length;
  const stepping = pinned(
    button(t("suggestion.previous"), () => go(-1)),
    mainButton(t("suggestion.next"), () => go(1)),
  );
  const length = t(shortest ? "steps.shortest" : "steps.any", { count });
  const list = page(
    t("steps.title"),
    p(sentences(length, count >= stages.length && t("steps.deals"), t("steps.about"))),
    tiles(button(t("steps.play"), () => backToTable(mode.at, true))),
    el("ol", { class: "steps" }, ...rows.map((row) => el("li", {}, row))),
    aloud,
    set(stepping, { class: "tiles pinned stepping" }),
  );
  return { ...list, shown: mark };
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
