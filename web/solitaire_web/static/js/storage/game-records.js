// What this browser knows of a game beyond its line: help, undo, and the result of its first win.
//
// A result is settled at the win, by the screen that won, and all that shows one reads it here.
// Merging two records only ever adds, so they can be sent in any order, any number of times.

import { newId } from "./local-store.js";

const UNSENT = "unsent-record:";
const WORST_TO_BEST = [null, false, true];

/** @type {(storage: LocalStore, id: string) => GameRecord} */
export const recordOf = (storage, id) => storage.get(`record:${id}`) ?? {};

/** @type {(storage: LocalStore, id: string, more: GameRecord) => void} */
export const addToRecord = (storage, id, more) =>
  storage.set(`record:${id}`, { ...recordOf(storage, id), ...more });

/** @type {(storage: LocalStore, id: string) => void} */
export const queueRecord = (storage, id) => storage.set(`${UNSENT}${id}`, newId());

/** @param {LocalStore} storage */
export const gamesWithUnsentRecord = (storage) => storage.ids(UNSENT);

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
 * @param {LocalStore} storage
 * @param {string} id
 */
export function noteHelp(storage, id) {
  if (recordOf(storage, id).hinted) return;
  addToRecord(storage, id, { hinted: true });
  queueRecord(storage, id);
}

/**
 * Settles the result of a game that has just been won here, unless it had been won before.
 * @param {LocalStore} storage
 * @param {string} id
 * @param {string[]} moves
 */
export function noteWin(storage, id, moves) {
  const { win, hinted = false, undone = false } = recordOf(storage, id);
  if (win) return;
  addToRecord(storage, id, { win: { moves } });
  noteResult(storage, id, { without_hints: not(hinted), without_undo: not(undone) });
  queueRecord(storage, id);
}

/** @type {(fact: boolean | null) => boolean | null} Null, for not known, stays so. */
export const not = (fact) => (fact === null ? null : !fact);

/**
 * The better of two results stands, so nothing that was shown as earned ever falls.
 * @param {LocalStore} storage
 * @param {string} id
 * @param {Schemas["Result"]} told
 */
export function noteResult(storage, id, told) {
  const known = recordOf(storage, id).result ?? told;
  const better = (/** @type {keyof Schemas["Result"]} */ name) =>
    WORST_TO_BEST[Math.max(...[known, told].map((each) => WORST_TO_BEST.indexOf(each[name])))];
  const result = { without_hints: better("without_hints"), without_undo: better("without_undo") };
  addToRecord(storage, id, { result });
}

/**
 * Adds what the server knows from the player's other screens.
 * @param {LocalStore} storage
 * @param {Game} answer
 */
export function noteServerRecord(storage, { id, hinted, undone, result, status, moves }) {
  const known = recordOf(storage, id);
  const win = known.win ?? (status === "won" ? { moves } : undefined);
  addToRecord(storage, id, { hinted: known.hinted || hinted, undone: known.undone || undone, win });
  if (result) noteResult(storage, id, result);
}

/** @type {(storage: LocalStore, id: string) => void} */
export const noteLoss = (storage, id) => storage.set(`lost:${id}`, true);

/**
 * A record as the server is told it.
 * @param {GameRecord} record
 */
export function reportOf({ hinted, undone, win, result, playedAt = Date.now() }) {
  return {
    /** For a run of steps. Its time is how long ago, since two clocks never agree. */
    change: {
      ms_ago: Math.max(0, Date.now() - playedAt),
      hinted: Boolean(hinted),
      undone: Boolean(undone),
    },
    record: { help_ms_ago: hinted ? 0 : null, undone: Boolean(undone), win, result },
  };
}
