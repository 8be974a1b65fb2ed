// The deal pile's button, and the marked-out places for the pile and the waste.

import { passesLeft, tagOf } from "../words/names.js";
import { t } from "../words/translate.js";
import { drawing } from "./card-art.js";
import { el, fill, set, setLengths } from "./dom.js";

/** On an empty pile. */
const SIGNS = {
  redeal: "M20 13a8 8 0 1 1-3-7.2M18 1v6h-6",
  none: "M6 12h12",
};

export const createPile = () => ({
  pilePlace: el("div", { class: "place", "aria-hidden": "true" }),
  wastePlace: el("div", { class: "place waste-place", "aria-hidden": "true" }),
  passesNote: el("div", { class: "passes", "aria-hidden": "true" }),
  button: el("button", { type: "button", class: "pile", tabindex: -1 }),
});

/**
 * @param {ReturnType<typeof createPile>} parts
 * @param {Display} display
 * @param {Arrangement} arrangement
 */
export function drawPile(
  { button, pilePlace, wastePlace, passesNote },
  { table, rules, marks, won },
  arrangement,
) {
  const pile = won ? null : table.pile;
  const faceUp = Boolean(rules.house_rules.pile_top_plays);
  button.hidden = wastePlace.hidden = !pile;
  pilePlace.hidden = !pile || !faceUp;
  passesNote.hidden = !pile || !arrangement.passes;
  if (!pile) return;

  const move = table.legal_moves.find((legal) => legal === "draw" || legal === "redeal");
  const mark = marks.get("pile");
  const left = t("pile.left", { count: pile.count });
  const passes = passesLeft(pile.redeals_left);
  const empty = move ? "pile.name.redeal" : "pile.name.empty";
  const name = t(pile.count > 0 ? "pile.name" : empty, { count: pile.count });
  set(button, {
    class: `pile ${pile.count ? "" : "empty"} ${faceUp ? "beside" : ""}`,
    "aria-label": passes ? t("pile.name.passes", { name, passes }) : name,
    "data-mark": mark,
  });
  const face = el(
    "span",
    { class: "face", "aria-hidden": "true" },
    drawing("", "0 0 24 24", SIGNS[move ? "redeal" : "none"]),
    move && el("b", {}, t(`pile.${move}`)),
    el("span", { class: "tag" }, tagOf(mark)),
  );
  fill(button, face, caption(!faceUp ? left : arrangement.passes ? null : passes));
  fill(passesNote, passes);
  if (arrangement.passes) setLengths(passesNote, arrangement.passes);
  fill(pilePlace, caption(left));
  fill(wastePlace, caption(t("pile.waste")));
  setLengths(button, arrangement.dealButton);
  setLengths(pilePlace, arrangement.spotOf({ area: "pile", row: 0, column: 0 }));
  setLengths(wastePlace, arrangement.spotOf({ area: "waste", row: 0, column: 0 }));
}

/** @param {Phrase | null} words */
const caption = (words) => el("span", { class: "caption", "aria-hidden": "true" }, words);
