// Today's deal: dealing it, and keeping track of whether it has been won.

import { nullIfFailed } from "../api/errors.js";
import { localDay } from "../game/calendar.js";
import { dailyRequest, usualKind } from "../game/deal-kinds.js";
import { markDailyWon, setState, showMessage } from "../state/actions.js";
import { isUnfinished } from "../state/display.js";
import { shownGame } from "../state/game-actions.js";
import { closePages, openPage } from "../state/navigation.js";
import { begunGames } from "../storage/games.js";
import { readDailies } from "../sync/games.js";
import { sentences, t } from "../words/translate.js";
import { deal } from "./deals.js";
import { withFeedback } from "./messages.js";

// A timer set for midnight would be late after the device has slept.
const CHECK_DATE_MS = 5000;

/** @param {State} state */
export const isTodayWon = ({ today, dailyWon }) => dailyWon === today;

/**
 * What Today leads to: the day's deal until it is won, and then the month.
 * @param {App} app
 */
export function openToday(app) {
  if (isTodayWon(app.state)) return openPage(app, "month");
  closePages(app);
  return withFeedback(app, () => dealTodayIn(app, usualKind(app.state).variant));
}

/**
 * Deals today's at the player's level, and offers any that they began today at another.
 * @param {App} app
 * @param {VariantId} variant
 */
export async function dealTodayIn(app, variant) {
  const day = localDay();
  await deal(app, dailyRequest(app.state, variant, day));
  const { game, message, lastUnfinished } = app.state;
  if (game?.daily !== day || game.line.length > 0) return;
  const other = begunGames(app.storage)
    .filter((each) => each.daily === day && each.variant === variant && each.level !== game.level)
    .filter((each) => isUnfinished(shownGame(app, each)))
    .at(-1);
  if (!other) return;
  setState(app, { otherLine: other.id });
  const kept = other.id === lastUnfinished ? [] : message.suggestions;
  showMessage(app, sentences(message.words, t("greet.daily.other")), {
    suggestions: [...kept, "other-way"],
  });
}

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
  const checkDate = () => localDay() !== app.state.today && setState(app, { today: localDay() });
  setInterval(checkDate, CHECK_DATE_MS);
  document.addEventListener("visibilitychange", () => {
    checkDate();
    ask();
  });
  ask();
}
