// Statistics, shown only when asked for.

import { el, fill } from "../board/dom.js";
import { DIFFICULTIES } from "../model/hand.js";
import { readStats } from "../sync/account.js";
import { localDay } from "../words/names.js";
import { t } from "../words/say.js";
import { calendar } from "./calendar.js";
import { showLoaded } from "./dialog.js";
import { gameRadios, h3, p } from "./parts.js";

/** @type {(Difficulty | "daily" | "other")[]} */
const LEVELS = [...DIFFICULTIES, "daily", "other"];

/** @param {App} app */
export function statistics(app) {
  return showLoaded(t("stats.title"), async () => {
    const stats = await readStats(app, localDay());
    const figures = el("div");

    /** @param {VariantId} variant */
    function show(variant) {
      const { levels, played, won, daily, house } = stats.variants[variant];
      const heads = [t("choose.level"), t("stats.played"), t("stats.won")];
      const rows = LEVELS.map((id) => [t(`level.${id}`), levels[id].played, levels[id].won]);
      return fill(
        figures,
        el(
          "table",
          {},
          el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head))),
          ...[...rows, [t("stats.all"), played, won]].map((row) => tableRow(heads, row)),
        ),
        house.played > 0 && h3(t("house.title")),
        house.played > 0 && p(t("stats.house", { played: house.played, won: house.won })),
        h3(t("stats.dailies")),
        p(t("stats.run", { run: daily.run, best: daily.best_run })),
        calendar(app, variant),
      );
    }

    const shown = app.state.game?.variant ?? "pyramid";
    return [gameRadios(app.state.variants, shown, show), show(shown)];
  });
}

/**
 * Each figure carries its heading, for screens too narrow for columns.
 * @param {string[]} heads
 * @param {(string | number)[]} cells The first is the row's heading.
 */
function tableRow(heads, [heading, ...rest]) {
  const cells = rest.map((cell, index) =>
    el("td", { "data-head": heads[index + 1] }, String(cell)),
  );
  return el("tr", {}, el("th", { scope: "row" }, String(heading)), ...cells);
}
