// Wins that the server has proved, kept so that Hint works with no connection.

import { UNPLAYED } from "./games.js";
import { follow, retrace, shared } from "../game/lines.js";
import { after, cardsOf, isWon, pileMove, removals } from "../game/rules.js";

/**
 * `win` is a whole game, from the deal. `lost` is a line after which none was found.
 * @typedef {{win?: string[], lost?: string[]}} Proof
 */

/** @type {(shelf: Shelf, id: string) => Proof} */
const proofOf = (shelf, id) => shelf.get(`proof:${id}`) ?? {};

/** @param {Position} position */
const fingerprint = ({ dealt, pile, waste, redeals }) => `${dealt}/${pile}/${waste}/${redeals}`;

/**
 * Keeps the server's answer about the position on show. A win is kept only if it plays out here.
 * @param {Shelf} shelf
 * @param {ShownGame} game
 * @param {string[] | null} solution
 */
export function keepProof(shelf, { id, moves, positions }, solution) {
  const steps = [...moves, ...(solution ?? [])].map((move) => ({ move }));
  const played = follow(positions[0], UNPLAYED, steps);
  if (!solution) shelf.set(`proof:${id}`, { ...proofOf(shelf, id), lost: moves });
  else if (isWon(played.positions[played.cursor])) shelf.set(`proof:${id}`, { win: played.line });
}

/**
 * The moves of a win from the position on show, or null. A player may take the proved win's pairs
 * in another order, or deal past one; what comes back has been played to its end all the same.
 * So it holds under any rules, also where a pair taken early shifts the threes that are dealt.
 * @param {Shelf} shelf
 * @param {ShownGame} game
 * @returns {string[] | null}
 */
export function provedWin(shelf, { id, positions, cursor }) {
  const { win } = proofOf(shelf, id);
  if (!win) return null;
  const onTheWay = new Map(retrace(positions[0], win).map((at, count) => [fingerprint(at), count]));
  const planned = (/** @type {string} */ move) => win.includes(move) || cardsOf(move).length === 1;
  const passed = new Set();
  const moves = [];
  for (let position = positions[cursor]; !isWon(position); ) {
    const here = fingerprint(position);
    if (onTheWay.has(here)) return [...moves, ...win.slice(onTheWay.get(here))];
    const move = removals(position).find(planned) ?? pileMove(position);
    if (!move || passed.has(here)) return null;
    passed.add(here);
    moves.push(move);
    position = after(position, move);
  }
  return moves;
}

/**
 * Whether the server could tell anything new about the position on show.
 * @param {Shelf} shelf
 * @param {ShownGame} game
 */
export function needsProof(shelf, game) {
  const { lost } = proofOf(shelf, game.id);
  const knownLost = game.winnable === false || (lost && shared(lost, game.moves) === lost.length);
  return game.table.status === "playing" && !knownLost && !provedWin(shelf, game);
}
