// Today's deal: dealing it, and the sign that it has yet to be won.

import { byId, set } from "../board/dom.js";
import { usualKind } from "../storage/prefetched-deals.js";
import { explain } from "../api/errors.js";
import { readDailies } from "../sync/games.js";
import { localDay } from "../words/names.js";
import { t } from "../words/translate.js";
import { deal } from "./deals.js";
import { attempt } from "./messages.js";

// A timer set for midnight would be late after the device has slept.
const GLANCE_MS = 5000;

/** @param {State} state */
export const isTodayWon = ({ today, dailyWon }) => dailyWon === today;

/** @param {App} app */
export const dealToday = (app) =>
  attempt(app, () => deal(app, { variant: usualKind(app.state).variant, daily: localDay() }));

/** @param {App} app */
export function followToday(app) {
  /** @param {string} dailyWon */
  function noteWon(dailyWon) {
    app.shelf.set("daily-won", dailyWon);
    app.set({ dailyWon });
  }

  /** Another device may have won it. */
  function ask() {
    const { today, me, standing } = app.state;
    if (!me || standing !== "known" || document.hidden || isTodayWon(app.state)) return;
    readDailies(app, today, today).then(
      (all) => all.some(({ won }) => won) && noteWon(today),
      explain,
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
  const glance = () => localDay() !== app.state.today && app.set({ today: localDay() });
  setInterval(glance, GLANCE_MS);
  document.addEventListener("visibilitychange", () => {
    glance();
    ask();
  });
  glance();
}
