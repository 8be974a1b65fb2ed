// Today's deal: dealing it, and keeping track of whether it has been won.

import { nullIfFailed } from "../api/errors.js";
import { localDay } from "../game/calendar.js";
import { usualKind } from "../game/deal-kinds.js";
import { markDailyWon, setToday } from "../state/actions.js";
import { readDailies } from "../sync/games.js";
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
  /** Another device may have won it. */
  function ask() {
    const { today, me, sessionStatus } = app.state;
    if (!me || sessionStatus !== "known" || document.hidden || isTodayWon(app.state)) return;
    readDailies(app, today, today).then(
      (all) => all.some(({ won }) => won) && markDailyWon(app, today),
      nullIfFailed,
    );
  }

  app.watch((state, before) => {
    const { game, today, me } = state;
    const won = isTodayWon(state);
    if (!won && game?.daily === today && game.table.status === "won") markDailyWon(app, today);
    else if (today !== before.today || (me && me.devices !== before.me?.devices)) ask();
  });
  const checkDate = () => localDay() !== app.state.today && setToday(app, localDay());
  setInterval(checkDate, CHECK_DATE_MS);
  document.addEventListener("visibilitychange", () => {
    checkDate();
    ask();
  });
  ask();
}
