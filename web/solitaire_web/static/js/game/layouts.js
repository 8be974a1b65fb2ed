// Questions about a layout: the slots that the cards are dealt to, as the server describes them.

/**
 * The places in each row of an area.
 * @param {Layout} layout
 * @param {Slot["area"]} area
 */
export function rowsOf({ slots }, area) {
  /** @type {number[][]} */
  const rows = [];
  for (const [place, slot] of slots.entries()) {
    if (slot.area === area) rows[slot.row] = [...(rows[slot.row] ?? []), place];
  }
  return rows;
}

/**
 * How many cards wide, and how many rows deep, an area is.
 * @param {Layout} layout
 * @param {Slot["area"]} area
 */
export function extentOf({ slots }, area) {
  const inArea = slots.filter((slot) => slot.area === area);
  return {
    across: Math.max(0, ...inArea.map(({ x }) => x + 1)),
    down: Math.max(0, ...inArea.map(({ y }) => y + 1)),
  };
}

/**
 * The slot of a card that lies in the pyramid or in a column.
 * @param {Layout} layout
 * @param {Pick<TableCard, "area" | "row" | "column">} card
 */
export const slotOf = ({ slots }, { area, row, column }) =>
  /** @type {Slot} */ (
    slots.find((slot) => slot.area === area && slot.row === row && slot.column === column)
  );

/**
 * How many cards wait for this one: those that it covers, those that they cover, and so on.
 * @param {Position} position
 * @param {string} card
 */
export function cardsHeldDown({ rules, dealt }, card) {
  const waiting = new Set([dealt.indexOf(card)]);
  for (const cover of waiting) {
    for (const [place, { covered_by }] of rules.layout.slots.entries()) {
      if (dealt[place] && covered_by.includes(cover)) waiting.add(place);
    }
  }
  return waiting.size - 1;
}
