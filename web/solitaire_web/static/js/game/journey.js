// The Journey's tables and stars, as plain values.

/**
 * A table's id is its chapter's id and its number there, such as `last-partner-3`.
 * @param {string} id
 */
export function placeOf(id) {
  const at = id.lastIndexOf("-");
  return { chapter: /** @type {ChapterId} */ (id.slice(0, at)), number: Number(id.slice(at + 1)) };
}

export const STARS_FOR_A_TABLE = 3;

/** @param {GameRecord["result"]} result */
export const starsFor = (result) =>
  result ? 1 + Number(result.without_hints) + Number(result.without_undo) : 0;

/** @param {Course} course */
export const tableIds = (course) => course.flatMap(({ tables }) => tables);

/** @type {(course: Course, id: string) => string | undefined} */
export const tableAfter = (course, id) => tableIds(course)[tableIds(course).indexOf(id) + 1];

/**
 * The table to go on with: the first that is not yet won, from the one last played onward.
 * @param {Course} course
 * @param {Stars} stars
 * @param {string | null | undefined} last
 */
export function tableInHand(course, stars, last) {
  const ids = tableIds(course);
  const from = Math.max(0, ids.indexOf(last ?? ""));
  return [...ids.slice(from), ...ids].find((id) => !stars[id]);
}
