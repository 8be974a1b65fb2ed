// A picture of the table that is being entered. Every place in it is a button.

import { button, el, fill, set } from "../board/dom.js";
import { PYRAMID_ROWS, PYRAMID_SIZE, slotAt } from "../game/rules.js";
import { rankSign, rankTerm } from "../words/names.js";
import { t } from "../words/translate.js";

const PILE_ACROSS = 6;

/**
 * @param {Rules} rules
 * @param {number} place
 */
export function placeName(rules, place) {
  if (rules.pile && place === PYRAMID_SIZE) return t("place.pile");
  if (rules.pile && place > PYRAMID_SIZE) {
    return t("place.in-pile", { number: place - PYRAMID_SIZE + 1 });
  }
  const { area, row, column } = slotAt(rules, place);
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
  const across = rules.pile ? PILE_ACROSS : rules.columns;
  const pyramid = Array.from({ length: PYRAMID_ROWS }, (_, row) =>
    places.slice((row * (row + 1)) / 2).slice(0, row + 1),
  );
  const rest = Array.from({ length: (size - PYRAMID_SIZE) / across }, (_, row) =>
    places.slice(PYRAMID_SIZE + row * across).slice(0, across),
  );
  /** @param {HTMLElement[][]} rows */
  const drawn = (rows) => rows.map((row) => el("div", {}, ...row));
  const element = el(
    "div",
    { class: "draft", role: "toolbar", "aria-label": t("screen.table") },
    ...drawn(pyramid),
    el("p", {}, t(rules.pile ? "enter.pile" : "enter.columns")),
    ...drawn(rest),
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
      const isTop = rules.pile && index === PYRAMID_SIZE;
      fill(places[index], isTop && el("small", {}, t("enter.top")), card && rankSign(card[0]));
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
