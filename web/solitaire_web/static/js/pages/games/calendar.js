// A month of daily deals, across all games. A day that was played opens as it was played.

import { button, el, fill, set } from "../../board/dom.js";
import { closingAfter, loaded } from "../../dialog/dialog.js";
import { localDay, monthOf, resultOn } from "../../game/calendar.js";
import { dailyRequest, usualKind } from "../../game/deal-kinds.js";
import { deal, resume } from "../../play/deals.js";
import { listGames, readDailies } from "../../sync/games.js";
import { dayName } from "../../words/names.js";
import { t } from "../../words/translate.js";

/**
 * @param {App} app
 * @param {number} back How many months ago the first to show is.
 * @param {(back: number) => unknown} turned
 */
export function calendar(app, back, turned) {
  const today = new Date();
  const name = el("b", { "aria-live": "polite" });
  const sheet = el("div");
  const earlier = button(t("stats.earlier"), () => turned(turnTo(back + 1)));
  const later = button(t("stats.later"), () => back > 0 && turned(turnTo(back - 1)));

  /** @param {number} next */
  function turnTo(next) {
    back = next;
    const first = new Date(today.getFullYear(), today.getMonth() - back, 1);
    set(later, { "aria-disabled": String(back === 0) });
    fill(name, dayName(localDay(first), { month: "long", year: "numeric" }));
    // Each month has a box of its own, so a late answer can't land under another's name.
    fill(
      sheet,
      loaded(async () => [await days(app, usualKind(app.state).variant, first)]),
    );
    return back;
  }

  turnTo(back);
  return el("div", {}, el("div", { class: "month" }, earlier, name, later), sheet);
}

/**
 * @param {App} app
 * @param {VariantId} variant
 * @param {Date} first
 */
async function days(app, variant, first) {
  const { week, blanks, dates } = monthOf(localDay(first));
  const results = await readDailies(app, dates[0], dates[dates.length - 1]);
  return el(
    "div",
    { class: "calendar" },
    ...week.map((day) =>
      el("small", { "aria-hidden": "true" }, dayName(day, { weekday: "short" })),
    ),
    ...Array.from({ length: blanks }, () => el("span")),
    ...dates.map((day) => dayCell(app, variant, day, resultOn(results, day))),
  );
}

/**
 * @param {App} app
 * @param {VariantId} variant
 * @param {string} day
 * @param {Schemas["DailyResult"] | undefined} result
 */
function dayCell(app, variant, day, result) {
  const date = String(Number(day.slice(8)));
  if (day > localDay()) return el("span", { class: "ahead" }, date);
  const state = result && t(result.won ? "stats.day.won" : "stats.day.tried");
  const spoken = {
    day: dayName(day, { dateStyle: "full" }),
    state: state ?? t("stats.day.unplayed"),
  };
  const cell = button(
    date,
    closingAfter(app, () => openDay(app, variant, day, result)),
    { class: result?.won && "primary", "aria-label": t("stats.day", spoken) },
  );
  cell.append(el("small", {}, state ?? (day === localDay() && t("stats.day.today"))));
  return cell;
}

/**
 * Opens the game that the day was played in, at whatever level. Any other day comes at the player's.
 * @param {App} app
 * @param {VariantId} usual
 * @param {string} daily
 * @param {Schemas["DailyResult"] | undefined} result
 */
async function openDay(app, usual, daily, result) {
  const variant = result?.variant ?? usual;
  const games = result ? (await listGames(app, null, { variant, daily })).items : [];
  const played = games.find(({ status }) => status === "won") ?? games[0];
  return played ? resume(app, played.id) : deal(app, dailyRequest(app.state, variant, daily));
}
