// How much of the pyramid has gone: a small picture of it that turns gold. Beside it is the count of all
// the cards that must go.

import { extentOf } from "../game/layouts.js";
import { cardsOf } from "../game/rules.js";
import { t } from "../words/translate.js";
import { byId, el, fill, svg } from "./dom.js";

/** A stone of the picture, with the joint beside and beneath it. */
const STONE = { w: 10, h: 7, joint: 1.2 };

/** @param {Display} display */
export function drawProgress({ rules: { layout, house_rules }, table, deck, moves }) {
  const left = table.cards.filter(({ area }) => area === "pyramid").map(({ card }) => card);
  const { w, h, joint } = STONE;
  const stones = layout.slots.flatMap(({ area, x, y }, place) => {
    const box = { x: x * w, y: y * h, width: w - joint, height: h - joint, rx: 1 };
    const gone = !left.includes(deck[place]);
    return area === "pyramid" ? svg("rect", { ...box, class: gone && "gone" }) : [];
  });
  const { across, down } = extentOf(layout, "pyramid");
  const viewBox = `-1 -1 ${across * w + 1} ${down * h + 1}`;
  const counts = house_rules.clear_all
    ? { count: moves.flatMap(cardsOf).length, total: deck.length }
    : { count: stones.length - left.length, total: stones.length };
  fill(
    byId("progress"),
    svg("svg", { viewBox, "aria-hidden": "true" }, ...stones),
    el("span", {}, t("aids.progress", counts)),
  );
}
