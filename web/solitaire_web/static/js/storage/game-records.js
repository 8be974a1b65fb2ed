// What a game's line can't tell afterwards: when help was shown, and a win that was played over.
//
// The server decides from the times whether a win was without hints. So a record is always sent
// whole, and can be sent any number of times, by any device, in any order.

import { newId } from "./local-store.js";

const UNSENT = "unsent-record:";

/** @type {(shelf: Shelf, id: string) => GameRecord} */
export const recordOf = (shelf, id) => shelf.get(`record:${id}`) ?? {};

/** @type {(shelf: Shelf, id: string, more: GameRecord) => void} */
export const addToRecord = (shelf, id, more) =>
  shelf.set(`record:${id}`, { ...recordOf(shelf, id), ...more });

/**
 * Puts a record in the outbox, if it has anything for the server.
 * @param {Shelf} shelf
 * @param {string} id
 */
export function queueRecord(shelf, id) {
  const { helpAt, win, undone, past } = recordOf(shelf, id);
  if (helpAt !== undefined || win || undone || past) shelf.set(UNSENT + id, newId());
}

/** @param {Shelf} shelf */
export const gamesWithUnsentRecord = (shelf) =>
  shelf.names(UNSENT).map((name) => name.slice(UNSENT.length));

/**
 * Gives the way to take a record out of the outbox, unless it has changed by then.
 * @param {Shelf} shelf
 * @param {string} id
 */
export function onceSent(shelf, id) {
  const label = shelf.get(UNSENT + id);
  return () => shelf.get(UNSENT + id) === label && shelf.remove(UNSENT + id);
}

/**
 * The time, but after all that the record holds, even if the clock was put back.
 * @param {GameRecord} record
 */
const nextMoment = ({ helpAt = 0, win, playedAt = 0 }) =>
  Math.max(Date.now(), helpAt + 1, (win?.at ?? 0) + 1, playedAt);

/**
 * @param {Shelf} shelf
 * @param {string} id
 */
export function noteHelp(shelf, id) {
  const record = recordOf(shelf, id);
  if (record.helpAt !== undefined) return;
  addToRecord(shelf, id, { helpAt: nextMoment(record) });
  queueRecord(shelf, id);
}

/**
 * @param {Shelf} shelf
 * @param {string} id
 * @param {string[]} moves
 * @returns {boolean} Whether it is the first.
 */
export function noteWin(shelf, id, moves) {
  const record = recordOf(shelf, id);
  if (!record.win) addToRecord(shelf, id, { win: { moves, at: nextMoment(record) } });
  return !record.win;
}

/**
 * Adds what the server knew of a game from other devices, and has now lost.
 * @param {Shelf} shelf
 * @param {KeptGame} game
 */
export function addPastToRecord(shelf, { id, undone, won_at, hinted_at }) {
  addToRecord(shelf, id, {
    past: { won_at, hinted_at },
    ...(undone !== false && { undone: true }),
  });
  queueRecord(shelf, id);
}

/**
 * A record as the server is told it: by how long ago, since two clocks never agree.
 * @param {GameRecord} record
 */
export function reportOf(record) {
  const { helpAt, win, undone, past, playedAt } = record;
  const now = nextMoment(record);
  return {
    /** For a run of steps. */
    change: {
      ms_ago: now - (playedAt ?? now),
      hinted: helpAt !== undefined && (!win || helpAt < win.at),
    },
    record: {
      ...past,
      help_ms_ago: helpAt === undefined ? null : helpAt ? now - helpAt : Number.MAX_SAFE_INTEGER,
      win: win && { moves: win.moves, ms_ago: now - win.at },
      undone,
    },
  };
}
