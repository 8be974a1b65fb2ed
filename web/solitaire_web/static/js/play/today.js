// Today's deal: dealing it, and the sign that it has yet to be won.

import { describeError } from "../api/errors.js";
import { byId, set } from "../board/dom.js";
import { usualKind } from "../storage/prefetched-deals.js";
import { readDailies } from "../sync/games.js";
import { localDay } from "../words/names.js";
import { t } from "../words/translate.js";
import { deal } from "./deals.js";
import { withFeedback } from "./messages.js";

// A timer set for midnight would be late after the device has slept.
const CHECK_DATE_MS = 5000;

/** @param {State} state */
export const isTodayWon = ({ today, dailyWon }) => dailyWon === today;

/** @param {App} app */
export const dealToday = (app) =>
  withFeedback(app, () => deal(app, { variant: usualKind(app.state).variant, daily: localDay() }));

/** @param {App} app */
export function followToday(app) {
  /** @param {string} dailyWon */
  function noteWon(dailyWon) {
    app.storage.set("daily-won", dailyWon);
    app.set({ dailyWon });
  }

  /** Another device may have won it. */
  function ask() {
    const { today, me, sessionStatus } = app.state;
    if (!me || sessionStatus !== "known" || document.hidden || isTodayWon(app.state)) return;
    readDailies(app, today, today).then(
      (all) => all.some(({ won }) => won) && noteWon(today),
      describeError,
    );
  }

  app.watch((state, before) => {
    const { game, today, me } = state;
    const won = isTodayWon(state);
    const name = t(won ? "screen.today.won" : "screen.today.due");
    set(byId("today"), { "aria-label": name, class: won ? "tool" : "tool due" });
    if (!won && game?.daily === today && game.table.status === "won") noteWon(today);
    else if (today !== before.today || (me && me.devices !== before.me?.devices)) ask();
  });
  const checkDate = () => localDay() !== app.state.today && app.set({ today: localDay() });
  setInterval(checkDate, CHECK_DATE_MS);
  document.addEventListener("visibilitychange", () => {
    checkDate();
    ask();
  });
  checkDate();
}
