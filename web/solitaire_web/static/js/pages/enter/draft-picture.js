// A picture of the table that is being entered. Every place in it is a button.

import { button, el, fill, set } from "../../board/dom.js";
import { extentOf, rowsOf } from "../../game/layouts.js";
import { hasPile } from "../../game/rules.js";
import { rankSign, rankTerm } from "../../words/names.js";
import { t } from "../../words/translate.js";

const PILE_ACROSS = 6;
const AREAS = /** @type {const} */ (["pyramid", "column"]);

/**
 * @param {Rules} rules
 * @param {number} place
 */
export function placeName(rules, place) {
  const { slots } = rules.layout;
  if (place === slots.length) return t("place.pile");
  if (place > slots.length) return t("place.in-pile", { number: place - slots.length + 1 });
  const { area, row, column } = slots[place];
  return t(`place.${area}`, { row: row + 1, column: column + 1 });
}

/**
 * @param {Rules} rules
 * @param {number} size
 * @param {{press: (place: number) => unknown, reach: (place: number) => unknown}} handlers
 *   A place is reached by the arrow keys.
 */
export function draftPicture(rules, size, { press, reach }) {
  const places = Array.from({ length: size }, (_, place) => button("", () => press(place)));
  const { layout } = rules;
  const pile = places.slice(layout.slots.length);
  const [pyramid, columns] = AREAS.map((area) =>
    rowsOf(layout, area).map((row) => row.map((place) => places[place])),
  );
  const pileRows = pile.flatMap((_, at) =>
    at % PILE_ACROSS ? [] : [pile.slice(at, at + PILE_ACROSS)],
  );
  const rest = [...columns, ...pileRows];

  /**
   * A grid of half cards, since one row may be shifted by half a card against the next.
   * @type {(rows: HTMLButtonElement[][], across: number) => HTMLElement}
   */
  function grid(rows, across) {
    for (const [row, buttons] of rows.entries()) {
      for (const [column, each] of buttons.entries()) {
        const x = layout.slots[places.indexOf(each)]?.x ?? column;
        each.style.gridArea = `${row + 1} / ${2 * x + 1} / auto / span 2`;
      }
    }
    const box = el("div", {}, ...rows.flat());
    box.style.setProperty("--halves", String(2 * across));
    return box;
  }

  const element = el(
    "div",
    { class: "draft", role: "toolbar", "aria-label": t("screen.table") },
    grid(pyramid, extentOf(layout, "pyramid").across),
    rest.length > 0 && el("p", {}, t(hasPile(rules) ? "enter.pile" : "enter.columns")),
    grid(rest, Math.max(0, ...rest.map((row) => row.length))),
  );

  element.addEventListener("keydown", (event) => {
    const from = /** @type {HTMLButtonElement} */ (event.target);
    const rows = [...pyramid, ...rest];
    const row = rows.findIndex((each) => each.includes(from));
    /** @param {HTMLButtonElement[] | undefined} other */
    const inRow = (other) => other?.[Math.min(rows[row].indexOf(from), other.length - 1)];
    const to = {
      ArrowLeft: places[places.indexOf(from) - 1],
      ArrowRight: places[places.indexOf(from) + 1],
      ArrowUp: inRow(rows[row - 1]),
      ArrowDown: inRow(rows[row + 1]),
    }[event.key];
    if (!to) return;
    event.preventDefault();
    reach(places.indexOf(to));
    to.focus({ preventScroll: true });
  });

  /**
   * @param {Draft} draft
   * @param {number[]} suspects The places to point out.
   */
  function draw({ cards, at }, suspects) {
    for (const [index, card] of cards.entries()) {
      const place = placeName(rules, index);
      const isTop = index === layout.slots.length;
      fill(places[index], isTop && el("small", {}, "★"), card && rankSign(card[0]));
      set(places[index], {
        class: suspects.includes(index) ? "filled suspect" : card && "filled",
        tabindex: index === at ? 0 : -1,
        "aria-current": index === at && "true",
        "aria-label": card
          ? t("enter.place", { place, rank: rankTerm(card[0]) })
          : t("enter.place.empty", { place }),
      });
    }
  }

  return { element, places, draw };
}
