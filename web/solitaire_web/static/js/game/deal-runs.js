// A run of deals goes on until it shows a card that can be played, or the pile is empty.
//
// The line of moves holds single deals. Where a run begins and ends is worked out from the positions,
// so Undo and Redo find it after a reload, and on another device.

import { after, removals } from "./rules.js";

/** @typedef {Pick<ShownGame, "line" | "cursor" | "positions">} Played */

/**
 * Whether a deal ends a run. A pair that was already on offer does not: the player dealt past it.
 * @param {Position} from
 * @param {Position} to
 */
function endsRun(from, to) {
  const known = removals(from);
  return to.pile.length === 0 || removals(to).some((move) => !known.includes(move));
}

/**
 * How many deals a run takes.
 * @param {Position} position One with cards in its pile.
 * @returns {number}
 */
export function runLength(position) {
  const next = after(position, "draw");
  return endsRun(position, next) ? 1 : 1 + runLength(next);
}

/** @type {(game: Played, at: number) => boolean} */
const isWithinRun = ({ line, positions }, at) =>
  line[at - 1] === "draw" && line[at] === "draw" && !endsRun(positions[at - 1], positions[at]);

/**
 * The cursor one move back or on, or at the far end of the run that the move is part of.
 * @param {Played} game
 * @param {-1 | 1} direction
 */
export function acrossRun(game, direction) {
  let to = game.cursor + direction;
  while (isWithinRun(game, to)) to += direction;
  return to;
}
