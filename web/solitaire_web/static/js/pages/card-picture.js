// Small tables of real cards, which show a rule or an idea. The words beside them say the same.

import { cardFace } from "../board/card-art.js";
import { el } from "../board/dom.js";
import { tagOf } from "../words/names.js";

/** In card widths. */
const [PITCH, ROW_STEP, HEIGHT] = [1.08, 0.62, 1.35];

/**
 * A card or "pile", how many cards from the left it lies, its row, and its mark.
 * @typedef {[card: string, x: number, row: number, mark?: Mark]} Placed
 */

/** @param {Placed[]} cards A card lies on those of the row above that it overlaps. */
export function cardPicture(cards) {
  const drawn = cards.map(([card, x, row, mark]) => {
    const covered = cards.some(([, at, other]) => other === row + 1 && Math.abs(at - x) < 1);
    const face = card === "pile" ? el("span", { class: "face" }) : cardFace(card, "suit");
    face.append(el("span", { class: "tag" }, tagOf(mark)));
    const look = card === "pile" ? "pile" : `card suit-${card[1]} ${covered ? "covered" : ""}`;
    const element = el("span", { class: look, "data-mark": mark }, face);
    element.style.setProperty("--x", `calc(var(--w) * ${x * PITCH})`);
    element.style.setProperty("--y", `calc(var(--w) * ${row * ROW_STEP})`);
    return element;
  });
  const picture = el("span", { class: "card-picture", "aria-hidden": "true" }, ...drawn);
  picture.style.setProperty("--across", `${Math.max(...cards.map(([, x]) => x)) * PITCH + 1}`);
  picture.style.setProperty(
    "--down",
    `${Math.max(...cards.map(([, , y]) => y)) * ROW_STEP + HEIGHT}`,
  );
  return picture;
}
