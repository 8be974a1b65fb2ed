// What a game's line can't tell afterwards: when help was shown, and a win that was played over.
//
// The server decides from the times whether a win was without hints. So a record is always sent
// whole, and can be sent any number of times, by any device, in any order.

import { newId } from "./local-store.js";

const UNSENT = "unsent-record:";

/** @type {(storage: LocalStore, id: string) => GameRecord} */
export const recordOf = (storage, id) => storage.get(`record:${id}`) ?? {};

/** @type {(storage: LocalStore, id: string, more: GameRecord) => void} */
export const addToRecord = (storage, id, more) =>
  storage.set(`record:${id}`, { ...recordOf(storage, id), ...more });

/**
 * Puts a record in the outbox, if it has anything for the server.
 * @param {LocalStore} storage
 * @param {string} id
 */
export function queueRecord(storage, id) {
  const { helpAt, win, undone, past } = recordOf(storage, id);
  if (helpAt !== undefined || win || undone || past) storage.set(`${UNSENT}${id}`, newId());
}

/** @param {LocalStore} storage */
export const gamesWithUnsentRecord = (storage) =>
  storage.keys(UNSENT).map((name) => name.slice(UNSENT.length));

/**
 * Gives a function that takes the record out of the outbox, unless it has changed in the meantime.
 * @param {LocalStore} storage
 * @param {string} id
 */
export function onceSent(storage, id) {
  const label = storage.get(`${UNSENT}${id}`);
  return () => storage.get(`${UNSENT}${id}`) === label && storage.remove(`${UNSENT}${id}`);
}

/**
 * The time now, but always later than the record's times, even if the clock has been put back.
 * @param {GameRecord} record
 */
const nextMoment = ({ helpAt = 0, win, playedAt = 0 }) =>
  Math.max(Date.now(), helpAt + 1, (win?.at ?? 0) + 1, playedAt);

/**
 * @param {LocalStore} storage
 * @param {string} id
 */
export function noteHelp(storage, id) {
  const record = recordOf(storage, id);
  if (record.helpAt !== undefined) return;
  addToRecord(storage, id, { helpAt: nextMoment(record) });
  queueRecord(storage, id);
}

/**
 * @param {LocalStore} storage
 * @param {string} id
 * @param {string[]} moves
 * @returns {boolean} Whether it is the first.
 */
export function noteWin(storage, id, moves) {
  const record = recordOf(storage, id);
  if (!record.win) addToRecord(storage, id, { win: { moves, at: nextMoment(record) } });
  return !record.win;
}

/** @type {(storage: LocalStore, id: string) => void} */
export const noteLoss = (storage, id) => storage.set(`lost:${id}`, true);

/**
 * Adds what the server knew of a game from other devices, and has now lost.
 * @param {LocalStore} storage
 * @param {SavedGame} game
 */
export function addHistoryToRecord(storage, { id, undone, won_at, hinted_at }) {
  addToRecord(storage, id, {
    past: { won_at, hinted_at },
    ...(undone !== false && { undone: true }),
  });
  queueRecord(storage, id);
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
