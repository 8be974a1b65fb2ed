// The puzzles that are held for Practice offline, and the answers that wait in the outbox.

/** @type {(storage: LocalStore, puzzles: Schemas["Puzzle"][]) => void} */
export const holdPuzzles = (storage, puzzles) => storage.set("puzzles", { puzzles });

/**
 * The server goes on listing a puzzle until its answer arrives, so those are left out here.
 * @param {LocalStore} storage
 */
export const heldPuzzles = (storage) =>
  (storage.get("puzzles")?.puzzles ?? []).filter(({ id }) => !storage.get(`answer:${id}`));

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
