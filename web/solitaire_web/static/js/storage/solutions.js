// Wins that the server has proved, kept so that Hint works with no connection.

import { applySteps, commonLength, positionsAlong } from "../game/lines.js";
import { after, cardsOf, isWon, pileMove, removals } from "../game/rules.js";
import { UNPLAYED } from "./games.js";

/** @type {(storage: LocalStore, id: string) => CachedSolution} */
const cachedSolution = (storage, id) => storage.get(`proof:${id}`) ?? {};

/** @param {Position} position */
const fingerprint = ({ dealt, pile, waste, redeals }) => `${dealt}/${pile}/${waste}/${redeals}`;

/**
 * Keeps the server's answer about the position on show. A win is kept only if it plays out here.
 * @param {LocalStore} storage
 * @param {ShownGame} game
 * @param {string[] | null} solution
 */
export function cacheSolution(storage, { id, moves, positions }, solution) {
  const steps = [...moves, ...(solution ?? [])].map((move) => ({ move }));
  const played = applySteps(positions[0], UNPLAYED, steps);
  if (!solution) storage.set(`proof:${id}`, { ...cachedSolution(storage, id), lost: moves });
  else if (isWon(played.positions[played.cursor])) storage.set(`proof:${id}`, { win: played.line });
}

/**
 * The moves of a win from the position on show, or null.
 *
 * The player may have left the cached win, by taking its pairs in another order or dealing past
 * one. So this plays on, taking only that win's pairs, until it rejoins the win or wins by itself.
 * Whatever it returns has been played to the end, and so is a true win under any rules.
 * @param {LocalStore} storage
 * @param {ShownGame} game
 * @returns {string[] | null}
 */
export function cachedWin(storage, { id, positions, cursor }) {
  const { win } = cachedSolution(storage, id);
  if (!win) return null;
  const onTheWay = new Map(
    positionsAlong(positions[0], win).map((at, count) => [fingerprint(at), count]),
  );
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
 * @param {LocalStore} storage
 * @param {ShownGame} game
 */
export function needsSolution(storage, game) {
  const { lost } = cachedSolution(storage, game.id);
  const knownLost =
    game.winnable === false || (lost && commonLength(lost, game.moves) === lost.length);
  return game.table.status === "playing" && !knownLost && !cachedWin(storage, game);
}
