// Statistics, shown only when asked for, and the calendar of daily deals.

import { button, el, fill } from "../board/dom.js";
import { deal } from "../play/deals.js";
import * as game from "../sync/outbox.js";
import { request } from "../sync/requests.js";
import { dayName, LEVELS, localDay } from "../words/names.js";
import { closing, gameRadios, guarded, h3, p, showLoaded, tableRow } from "./dialog.js";

export function statistics() {
  return showLoaded("Statistics", async () => {
    await game.settled();
    /** @type {Schemas["Stats"]} */
    const stats = await request("GET", `me/stats?today=${localDay()}`);
    const figures = el("div");

    /** @param {Game["variant"]} variant */
    async function show(variant) {
      const { levels, played, won, daily } = stats.variants[variant];
      const rows = Object.entries(LEVELS).map(([level, name]) => [
        name,
        levels[level].played,
        levels[level].won,
      ]);
      fill(
        figures,
        table([["Level", "Played", "Won"], ...rows, ["All", played, won]]),
        h3("Daily deals"),
        p(
          `Days won in a row: ${daily.run}. Longest run: ${daily.best_run}. Tap a day to play its deal.`,
        ),
        await calendar(variant),
      );
    }

    const shown = game.view?.variant ?? "pyramid";
    await show(shown);
    return [gameRadios(shown, (id) => guarded(() => show(id))()), figures];
  });
}

/** @param {(string | number)[][]} rows The first row and the first column are headings. */
function table([heads, ...rows]) {
  return el(
    "table",
    {},
    el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, String(head)))),
    ...rows.map(tableRow),
  );
}

/** @param {Game["variant"]} variant */
async function calendar(variant) {
  const name = el("b", { "aria-live": "polite" });
  const grid = el("div", { class: "calendar" });
  const today = new Date();
  let month = today.getMonth();
  const later = button(
    "Later",
    guarded(() => turnTo(Math.min(month + 1, today.getMonth()))),
  );

  /** @param {number} next Months since January of this year; earlier years are negative. */
  async function turnTo(next) {
    const dayOf = (/** @type {number} */ date) => new Date(today.getFullYear(), next, date);
    const length = new Date(today.getFullYear(), next + 1, 0).getDate();
    const days = Array.from({ length }, (_, index) => localDay(dayOf(index + 1)));
    /** @type {Schemas["DailyResult"][]} */
    const results = await request("GET", `me/dailies?first=${days[0]}&last=${days.at(-1)}`);
    month = next;
    const blanks = (dayOf(1).getDay() + 6) % 7;
    const weekdays = Array.from({ length: 7 }, (_, index) => localDay(dayOf(1 - blanks + index)));
    later.ariaDisabled = String(month === today.getMonth());
    fill(name, dayName(days[0], { month: "long", year: "numeric" }));
    fill(
      grid,
      ...weekdays.map((day) =>
        el("small", { "aria-hidden": "true" }, dayName(day, { weekday: "short" })),
      ),
      ...Array.from({ length: blanks }, () => el("span")),
      ...days.map((day) =>
        dayCell(
          variant,
          day,
          results.find((r) => r.variant === variant && r.day === day),
        ),
      ),
    );
  }

  await turnTo(month);
  const earlier = button(
    "Earlier",
    guarded(() => turnTo(month - 1)),
  );
  return el("div", {}, el("div", { class: "month" }, earlier, name, later), grid);
}

/**
 * @param {Game["variant"]} variant
 * @param {string} day
 * @param {Schemas["DailyResult"] | undefined} result
 */
function dayCell(variant, day, result) {
  const date = String(Number(day.slice(8)));
  if (day > localDay()) return el("span", { class: "ahead" }, date);
  const state = result && (result.won ? "won" : "tried");
  const cell = button(
    date,
    closing(() => deal({ variant, daily: day })),
    {
      class: result?.won && "primary",
      "aria-label": `${dayName(day, { dateStyle: "full" })}, ${state ?? "not played"}`,
    },
  );
  cell.append(el("small", {}, state ?? (day === localDay() && "today")));
  return cell;
}
