// A game's line of moves: playing steps along it, and what to do when two lines differ.

import { after, legalMoves } from "./rules.js";

/** The server's limit. */
export const MOST_MOVES = 10_000;

/**
 * The positions of a line of legal moves, from `start` to its end.
 * @param {Position} start
 * @param {string[]} moves
 */
export function retrace(start, moves) {
  const positions = [start];
  for (const move of moves) positions.push(after(positions[positions.length - 1], move));
  return positions;
}

/**
 * Plays steps from a line. One that does not fit, as when two tabs tap at once, is passed over.
 * @param {Position} start
 * @param {Line} from
 * @param {Step[]} steps
 */
export function follow(start, from, steps) {
  const line = [...from.line];
  const positions = retrace(start, line);
  let { cursor } = from;
  /** @type {Step[]} */
  const taken = [];
  for (const step of steps) {
    if ("to" in step) {
      if (step.to > line.length) continue;
      cursor = step.to;
    } else {
      if (!legalMoves(positions[cursor]).includes(step.move)) continue;
      line.splice(cursor, line.length, step.move);
      positions.splice(cursor + 1, positions.length, after(positions[cursor], step.move));
      cursor += 1;
    }
    taken.push(step);
  }
  return { line, cursor, positions, taken };
}

/**
 * @param {Pick<Game, "moves" | "redo_moves">} game
 * @returns {Line}
 */
export const lineOf = ({ moves, redo_moves }) => ({
  line: [...moves, ...redo_moves],
  cursor: moves.length,
});

/**
 * How many moves two lines begin with alike.
 * @param {string[]} one
 * @param {string[]} other
 */
export function shared(one, other) {
  const parting = one.findIndex((move, index) => move !== other[index]);
  return parting < 0 ? one.length : parting;
}

/**
 * @param {Line} one
 * @param {Line} other
 */
export const sameLine = (one, other) =>
  one.cursor === other.cursor && one.line.join() === other.line.join();

/**
 * Steps that take a game from one line to another.
 * @param {Line} from
 * @param {Line} to
 * @returns {Step[]}
 */
export function stepsBetween(from, to) {
  if (sameLine(from, to)) return [];
  const kept = shared(from.line, to.line);
  return [{ to: kept }, ...to.line.slice(kept).map((move) => ({ move })), { to: to.cursor }];
}

/**
 * What to do with steps that were taken from `base`, now that the server has `theirs` instead.
 * It goes by the moves alone, so it also holds when some of the steps did arrive.
 * @param {Line} base
 * @param {Line & {taken: Step[], won: boolean}} ours
 * @param {Line} theirs
 * @returns {"resend" | "catch up" | "keep both"}
 */
export function reconcile(base, ours, theirs) {
  const onlyIn = (/** @type {Line} */ { line }, /** @type {Line} */ other) =>
    line.length - Math.max(shared(line, base.line), shared(line, other.line));
  if (sameLine(base, theirs)) return "resend";
  if (onlyIn(ours, theirs) === 0) return "catch up";
  if (onlyIn(theirs, ours) === 0) return "resend";
  const oneTap = onlyIn(ours, theirs) === 1 && ours.taken.every((step) => "move" in step);
  return oneTap && !ours.won ? "catch up" : "keep both";
}
