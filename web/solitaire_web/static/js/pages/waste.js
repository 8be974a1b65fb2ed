// A look through the cards that have been dealt.

import { suitDrawing } from "../board/card-art.js";
import { el } from "../board/dom.js";
import { p } from "../dialog/controls.js";
import { showDialog } from "../dialog/dialog.js";
import { puzzleOnShow } from "../state/display.js";
import { cardName, rankSign } from "../words/names.js";
import { t } from "../words/translate.js";

/** @param {string} card */
function entry(card) {
  const [rank, suit] = card;
  const look = { class: `dealt-card ink-${suit}`, "aria-hidden": "true" };
  const picture = el("span", look, rankSign(rank), suitDrawing(suit, "dealt-suit"));
  return el("li", {}, picture, el("span", { class: "unseen" }, cardName(card)));
}

/**
 * It shows the game's own waste, or a puzzle's. Another preview's may hold cards yet to be dealt.
 * @param {App} app
 */
export function showWaste({ state }) {
  const position = puzzleOnShow(state)?.position ?? state.game?.positions[state.game.cursor];
  const cards = [...(position?.waste ?? [])].reverse();
  showDialog(
    t("waste.title"),
    p(cards.length > 0 ? t("waste.order", { count: cards.length }) : t("waste.empty")),
    // Safari does not tell a screen reader of a list without bullets, unless it has the role.
    cards.length > 0 && el("ol", { class: "dealt-cards", role: "list" }, ...cards.map(entry)),
  );
}
