// A look through the cards that have been dealt.

import { suitDrawing } from "../board/card-art.js";
import { el } from "../board/dom.js";
import { p, page } from "../dialog/controls.js";
import { displayOf } from "../state/display.js";
import { cardName, rankSign } from "../words/names.js";
import { t } from "../words/translate.js";

/** @param {string} card */
function entry(card) {
  const [rank, suit] = card;
  const look = { class: `dealt-card ink-${suit}`, "aria-hidden": "true" };
  const picture = el("span", look, rankSign(rank), suitDrawing(suit, "dealt-suit"));
  return el("li", {}, picture, el("span", { class: "unseen" }, cardName(card)));
}

/** @param {App} app */
export function wastePage(app) {
  const cards = [...(displayOf(app)?.position.waste ?? [])].reverse();
  return page(
    t("waste.title"),
    p(cards.length > 0 ? t("waste.order", { count: cards.length }) : t("waste.empty")),
    // Safari does not tell a screen reader of a list without bullets, unless it has the role.
    cards.length > 0 && el("ol", { class: "dealt-cards", role: "list" }, ...cards.map(entry)),
  );
}
