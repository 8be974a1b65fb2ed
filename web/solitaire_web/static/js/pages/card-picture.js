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

/**
 * @param {Placed[]} cards A card lies on those of the row above that it overlaps.
 * @param {import("../board/card-art.js").Face} design
 */
export function cardPicture(cards, design = "suit") {
  const drawn = cards.map(([card, x, row, mark]) => {
    const covered = cards.some(([, at, other]) => other === row + 1 && Math.abs(at - x) < 1);
    const face = card === "pile" ? el("span", { class: "face" }) : cardFace(card, design);
    face.append(el("span", { class: "tag" }, tagOf(mark)));
    const look = card === "pile" ? "pile" : `card suit-${card[1]} ${covered ? "covered" : ""}`;
    const element = el(
      "span",
      { class: look, "data-mark": mark, "data-tagged": Boolean(tagOf(mark)) },
      face,
    );
    element.style.setProperty("--x", `calc(var(--w) * ${x * PITCH})`);
    element.style.setProperty("--y", `calc(var(--w) * ${row * ROW_STEP})`);
    return element;
  });
  const picture = el("span", { class: "card-picture", "aria-hidden": "true" }, ...drawn);
  const [across, down] = [cards.map(([, x]) => x), cards.map(([, , row]) => row)];
  picture.style.setProperty("--across", `${Math.max(...across) * PITCH + 1}`);
  picture.style.setProperty("--down", `${Math.max(...down) * ROW_STEP + HEIGHT}`);
  return picture;
}
