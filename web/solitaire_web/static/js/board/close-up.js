// Where each playable card lies in the close-up: four abreast, the pyramid's in the first rows.

import { extentOf } from "../game/layouts.js";
import { hasPile } from "../game/rules.js";
import { ACROSS, cellCount, cellsAfter } from "./close-up-cells.js";

const GAP = 0.06;
const CAPTION = 0.42;
/** Between the pyramid's cards and the rest. Above columns it holds their heading. */
const DIVIDE = { pile: 0.1, columns: 0.42 };
const TALLEST = 1.3;
const WIDEST = 1.1;
/** The words of Look under need a button this wide. */
const UNDER_PX = 64;

/** @typedef {import("./arrangement.js").Room} Room */

/**
 * @param {Display} display
 * @param {Room} share What the cards may take.
 * @param {Room} felt All the room. What the cards leave is the map's.
 * @returns {Arrangement}
 */
export function closeUp({ rules, deck }, share, felt) {
  const cells = cellCount(rules, deck);
  // One cell is left over, for a button that has no other room.
  const pyramidCells = Math.ceil((cells + 1) / ACROSS) * ACROSS;
  const columns = extentOf(rules.layout, "column").across;
  const rows = pyramidCells / ACROSS + (hasPile(rules) ? 1 : Math.ceil(columns / ACROSS));
  const divide = columns ? DIVIDE.columns : DIVIDE.pile;
  const trim = (rows + 1) * GAP + divide + (hasPile(rules) ? CAPTION : 0);
  const w = Math.min(
    share.width / (ACROSS + (ACROSS + 1) * GAP),
    share.height / (rows / WIDEST + trim),
  );
  const h = Math.min(w * TALLEST, (share.height - w * trim) / rows);
  const gap = w * GAP;
  const grid = { width: ACROSS * (w + gap) + gap, height: rows * h + w * trim };

  const spare = { width: felt.width - grid.width, height: felt.height - grid.height };
  const mapAbove = spare.height >= Math.max(48, h * 0.6);
  const mapBeside = !mapAbove && spare.width >= w;
  const origin = {
    x: mapBeside ? spare.width : spare.width / 2,
    y: mapAbove ? spare.height : spare.height / 2,
  };
  const rank = Math.min(h * 0.56, w * 0.8);

  /** @param {number} cell */
  function inCell(cell) {
    const x = origin.x + gap + (cell % ACROSS) * (w + gap);
    const along = (cell % ACROSS) / (ACROSS - 1);
    const y = origin.y + gap + Math.floor(cell / ACROSS) * (h + gap);
    return { x, y: cell < pyramidCells ? y : y + w * divide, w, h, rank, along };
  }

  const above = { x: origin.x + gap, y: gap, w: grid.width - 2 * gap, h: spare.height - gap };
  const beside = { x: gap, y: origin.y + gap, w: spare.width - gap, h: grid.height - 2 * gap };
  const panelTop = inCell(pyramidCells).y - w * divide;
  const panel = { x: origin.x, y: panelTop, w: grid.width, h: origin.y + grid.height - panelTop };
  const wasteCell = pyramidCells + (rules.house_rules.pile_top_plays ? 2 : 1);
  const passesCell = rules.house_rules.passes ? wasteCell + 1 : undefined;
  // Look under takes the end of the last row, or else the cell that is left over. If the map then
  // has no room, the whole table is reached through Look under.
  const firstSpare = hasPile(rules) ? (passesCell ?? wasteCell) + 1 : pyramidCells + columns;
  const spareCells = Math.min(2, rows * ACROSS - firstSpare);
  const lastCells = { ...inCell(rows * ACROSS - spareCells), w: spareCells * (w + gap) - gap };
  const leftOver = inCell(pyramidCells - 1);
  const under = [spareCells > 0 && lastCells, leftOver].find((box) => box && box.w >= UNDER_PX);
  const map = mapAbove ? above : mapBeside ? beside : under !== leftOver && leftOver;

  /** @type {Arrangement["spotOf"]} */
  function spotOf({ area, column }) {
    if (area === "column") return inCell(pyramidCells + column);
    return inCell(area === "waste" ? wasteCell : wasteCell - 1);
  }

  return {
    view: "close-up",
    ...felt,
    measures: { w, h, pad: h * 0.07, lift: 0 },
    dealButton: inCell(pyramidCells),
    map: map || undefined,
    under: under || undefined,
    passes: passesCell === undefined ? undefined : inCell(passesCell),
    columns: columns ? panel : undefined,
    wasteShown: 1,
    spotOf,
    spotsIn({ moves }) {
      const cellOf = cellsAfter(rules, deck, moves, cells);
      return (card) => {
        const cell = cellOf.get(card.card);
        return cell === undefined ? spotOf(card) : inCell(cell);
      };
    },
  };
}
