// A look through the cards that have been dealt.

import { el } from "../board/dom.js";
import { p, page } from "../dialog/controls.js";
import { displayOf } from "../state/display.js";
import { cardName } from "../words/names.js";
import { t } from "../words/translate.js";
import { cardPicture } from "./card-picture.js";

/** @param {string} card */
const dealt = (card) =>
  el(
    "li",
    {},
    cardPicture([[card, 0, 0]], "large"),
    el("span", { class: "unseen" }, cardName(card)),
  );

/** @param {App} app */
export function wastePage(app) {
  const cards = [...(displayOf(app)?.position.waste ?? [])].reverse();
  return page(
    t("waste.title"),
    p(cards.length > 0 ? t("waste.order", { count: cards.length }) : t("waste.empty")),
    // Safari does not tell a screen reader of a list without bullets, unless it has the role.
    cards.length > 0 &&
      el("ol", { class: "picture-felt dealt", role: "list" }, ...cards.map(dealt)),
  );
}
