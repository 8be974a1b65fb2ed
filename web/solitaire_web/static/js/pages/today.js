// What Today leads to: the day's deal until it is won, and then the month.

import { closeDialog } from "../dialog/dialog.js";
import { dealToday, isTodayWon } from "../play/today.js";
import { t } from "../words/translate.js";
import { showOnDemand } from "./on-demand.js";

/** @param {App} app */
export const showMonth = (app) =>
  showOnDemand(t("stats.dailies"), "statistics", (module) => module.dailies(app));

/** @param {App} app */
export function openToday(app) {
  if (isTodayWon(app.state)) return showMonth(app);
  closeDialog();
  return dealToday(app);
}
