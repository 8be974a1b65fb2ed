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
 * The cards that wait for this one, in layers: those that it covers, those that they cover, and so on.
 * @param {Position} position
 * @param {string} card
 */
export function layersUnder({ rules, dealt }, card) {
  /** @type {string[][]} */
  const layers = [];
  const seen = new Set([dealt.indexOf(card)]);
  for (let covers = [...seen]; covers.length > 0; ) {
    const isNext = (/** @type {Slot} */ { covered_by }, /** @type {number} */ place) =>
      dealt[place] && !seen.has(place) && covered_by.some((cover) => covers.includes(cover));
    covers = rules.layout.slots.flatMap((slot, place) => (isNext(slot, place) ? place : []));
    for (const place of covers) seen.add(place);
    if (covers.length > 0) layers.push(covers.map((place) => dealt[place] ?? ""));
  }
  return layers;
}
