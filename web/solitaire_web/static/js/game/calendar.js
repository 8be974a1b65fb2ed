// Days, written YYYY-MM-DD, and the months that hold them.

/** The date on the player's own calendar. */
export function localDay(moment = new Date()) {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * The month that holds a day: its dates, the blanks before the first, and a week from Monday.
 * @param {string} day
 */
export function monthOf(day) {
  const [year, month] = day.split("-").map(Number);
  const on = (/** @type {number} */ date) => new Date(Date.UTC(year, month - 1, date));
  /** @type {(from: number, length: number) => string[]} */
  const span = (from, length) =>
    Array.from({ length }, (_, index) =>
      on(from + index)
        .toISOString()
        .slice(0, 10),
    );
  const blanks = (on(1).getUTCDay() + 6) % 7;
  const dates = span(1, 31).filter((date) => date.startsWith(day.slice(0, 7)));
  return { blanks, dates, week: span(1 - blanks, 7) };
}

/**
 * A day's best result, in any game.
 * @param {Schemas["DailyResult"][]} results
 * @param {string} day
 */
export function resultOn(results, day) {
  const played = results.filter((result) => result.day === day);
  return played.find(({ won }) => won) ?? played.at(0);
}
