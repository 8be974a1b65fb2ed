// The puzzles that are held for Practice offline, and the answers that wait in the outbox.

/**
 * @param {LocalStore} storage
 * @param {Stored["puzzles"]} fetched
 */
export const holdPuzzles = (storage, fetched) => storage.set("puzzles", fetched);

/**
 * The server goes on listing a puzzle until its answer arrives, so those are left out here.
 * @param {LocalStore} storage
 * @returns {Stored["puzzles"]}
 */
export function heldPuzzles(storage) {
  const { language = "", puzzles = [] } = storage.get("puzzles") ?? {};
  return { language, puzzles: puzzles.filter(({ id }) => !storage.get(`answer:${id}`)) };
}

/**
 * Only the first answer to a puzzle counts.
 * @param {LocalStore} storage
 * @param {string} id
 * @param {Stored["answer:"]} answer
 */
export function queueAnswer(storage, id, answer) {
  if (!storage.get(`answer:${id}`)) storage.set(`answer:${id}`, answer);
  holdPuzzles(storage, heldPuzzles(storage));
}
