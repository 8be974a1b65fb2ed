// A game's line of moves: playing steps along it, and what to do when two lines differ.

import { after, isWon, legalMoves } from "./rules.js";

/** The server's limit. */
export const MOST_MOVES = 10_000;

/**
 * The positions of a line of legal moves, from `start` to its end.
 * @param {Position} start
 * @param {string[]} moves
 */
export function positionsAlong(start, moves) {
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
export function applySteps(start, from, steps) {
  const line = [...from.line];
  const positions = positionsAlong(start, line);
  let { cursor } = from;
  /** @type {Step[]} */
  const taken = [];
  /** @type {string[] | undefined} The moves of the first win that a step reaches. */
  let win;
  /** How many of the line's first moves the steps left alone. */
  let untouched = line.length;
  for (const step of steps) {
    if ("to" in step) {
      if (step.to > line.length) continue;
      cursor = step.to;
    } else {
      if (!legalMoves(positions[cursor]).includes(step.move)) continue;
      untouched = Math.min(untouched, cursor);
      line.splice(cursor, line.length, step.move);
      positions.splice(cursor + 1, positions.length, after(positions[cursor], step.move));
      cursor += 1;
    }
    taken.push(step);
    if (isWon(positions[cursor])) win ??= line.slice(0, cursor);
  }
  return { line, cursor, positions, taken, win, untouched };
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
export function commonLength(one, other) {
  const fork = one.findIndex((move, index) => move !== other[index]);
  return fork < 0 ? one.length : fork;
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
  const kept = commonLength(from.line, to.line);
  return [{ to: kept }, ...to.line.slice(kept).map((move) => ({ move })), { to: to.cursor }];
}

/**
 * Whether the server's game grew out of the one that it once confirmed. If not, it has been put
 * back to a backup, and a move that it lacks was never dropped by the player.
 * @param {Pick<Game, "epoch" | "revision">} theirs
 * @param {Pick<SavedGame, "epoch" | "revision">} saved
 */
export const isDescendant = (theirs, saved) =>
  saved.revision === null || (theirs.epoch === saved.epoch && theirs.revision >= saved.revision);

/**
 * Whether the server has lost play that it once confirmed, as it does in a restore. Whoever sends
 * that again gives the game back its revision, so of two browsers the later play stands.
 * @param {Game} theirs
 * @param {SavedGame} saved
 */
export const lacksPlay = (theirs, saved) =>
  !isDescendant(theirs, saved) &&
  (theirs.revision < (saved.revision ?? 0) ||
    commonLength(saved.line, lineOf(theirs).line) < saved.line.length);

/**
 * What to do with steps that were taken from `base`, now that the server has `theirs` instead.
 * "resend" puts ours on top, "catch up" takes theirs, and "keep both" forks the game. It looks only
 * at the moves, so it is also right when some of the steps did arrive.
 * @param {Line} base
 * @param {Line & {untouched: number}} ours
 * @param {Line} theirs
 * @returns {"resend" | "catch up" | "keep both"}
 */
export function reconcile(base, ours, theirs) {
  if (sameLine(base, theirs)) return "resend";
  // A side can give way if it has no new move that the other lacks. An old move that only it still
  // has is no loss, because the player chose to play over it on the other side.
  const alike = commonLength(ours.line, theirs.line);
  if (ours.line.length <= Math.max(alike, ours.untouched)) return "catch up";
  const theirsAreOld = theirs.line.length <= Math.max(alike, commonLength(theirs.line, base.line));
  return theirsAreOld ? "resend" : "keep both";
}

/**
 * The same where the server has lost some of the game, so that there is no base to go by.
 * @param {Line} ours
 * @param {Line} theirs
 * @returns {"resend" | "catch up" | "keep both"}
 */
export function reconcileAfterRestore(ours, theirs) {
  const alike = commonLength(ours.line, theirs.line);
  if (alike === theirs.line.length) return "resend";
  return alike === ours.line.length ? "catch up" : "keep both";
}
