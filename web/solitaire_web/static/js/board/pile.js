// The deal pile's button, and the marked-out places for the pile and the waste.

import { pileMove } from "../model/rules.js";
import { counted } from "../words/names.js";
import { drawing } from "./card-art.js";
import { el, fill, set, setLengths } from "./dom.js";

const SIGNS = {
  draw: "M3 12h17M13 5l7 7-7 7",
  redeal: "M20 13a8 8 0 1 1-3-7.2M18 1v6h-6",
  none: "M6 12h12",
};

export const pileButton = el("button", { type: "button", class: "pile", tabindex: -1 });
const pilePlace = el("div", { class: "place", "aria-hidden": "true" });
const wastePlace = el("div", { class: "place", "aria-hidden": "true" });
export const pileParts = [pilePlace, wastePlace, pileButton];

/**
 * @param {Table} table
 * @param {Variant} variant
 * @param {import("./layout.js").Layout} layout
 * @param {string | undefined} mark
 */
export function drawPile(table, variant, layout, mark) {
  const { pile } = table;
  const faceUp = Boolean(variant.pile?.top_face_up);
  pileButton.hidden = wastePlace.hidden = !pile;
  pilePlace.hidden = !faceUp;
  if (!pile) return;

  const move = pileMove(table);
  const left = `${pile.count} left`;
  const passes = passesLeft(pile.redeals_left);
  const state = pile.count > 0 ? `${counted(pile.count, "card")} left` : "empty";
  const name = [`Deal pile, ${state}`, move === "redeal" && "Turn the waste back over", passes];
  set(pileButton, {
    class: `pile ${pile.count ? "" : "empty"} ${faceUp ? "beside" : ""}`,
    "aria-label": name.filter(Boolean).join(". "),
    "data-mark": mark,
  });
  const face = el(
    "span",
    { class: "face", "aria-hidden": "true" },
    drawing("", "0 0 24 24", SIGNS[move ?? "none"]),
    move && el("b", {}, move === "draw" ? "Deal" : "Again"),
    el("span", { class: "tag" }, mark),
  );
  fill(pileButton, face, caption(faceUp ? passes : left));
  fill(pilePlace, caption(left));
  fill(wastePlace, caption("Waste"));
  setLengths(pileButton, layout.dealButton);
  setLengths(pilePlace, layout.spotOf({ area: "pile", row: 0, column: 0 }));
  setLengths(wastePlace, layout.spotOf({ area: "waste", row: 0, column: 0 }));
}

/** @param {number | null} redeals */
export function passesLeft(redeals) {
  if (redeals === null) return "";
  return redeals === 0 ? "Last pass" : counted(redeals, "more pass", "more passes");
}

/** @param {string} words */
const caption = (words) => el("span", { class: "caption", "aria-hidden": "true" }, words);
