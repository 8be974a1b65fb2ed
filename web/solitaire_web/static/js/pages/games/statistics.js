// Statistics, shown only when asked for.

import { el } from "../../board/dom.js";
import { h3, mainButton, p, page, tiles } from "../../dialog/controls.js";
import { loaded } from "../../dialog/dialog.js";
import { localDay } from "../../game/calendar.js";
import { usualKind } from "../../game/deal-kinds.js";
import { LEVELS } from "../../game/trends.js";
import { achievements } from "../../game/wins.js";
import { openPage, renamePage } from "../../state/navigation.js";
import { readStats } from "../../sync/account.js";
import { gameName } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";
import { calendar } from "./calendar.js";
import { latelyPicture, levelsPicture } from "./stats-pictures.js";

/** @type {(app: App, back?: string) => Page} */
export const statisticsPage = (app, back) =>
  statsPage(app, t("stats.title"), (stats) => {
    const { played, won, unhinted, journey, games } = achievements(
      stats,
      usualKind(app.state).variant,
    );
    const summary = won
      ? sentences(
          t("stats.wins", { count: won }),
          unhinted > 0 && t("stats.unhinted", { count: unhinted }),
        )
      : sentences(
          played > 0 && t("stats.begun", { count: played }),
          journey === 0 && t("stats.none"),
        );
    return [
      summary && el("p", { class: "achieved" }, summary),
      journey > 0 && el("p", {}, t("stats.journey", { count: journey })),
      ...levelsPicture(stats),
      ...latelyPicture(stats),
      stats.recent.in_play && stats.recent.last.length > 0 && p(t("stats.in-play")),
      ...commonestMistake(app, stats),
      games.length > 0 &&
        el(
          "details",
          // With several games the tables are long, and the pictures have said the most of it.
          { open: games.length === 1 },
          el("summary", {}, t("stats.by-game")),
          ...games.flatMap((id) => [h3(gameName(id)), figures(stats.variants[id])]),
        ),
      h3(t("stats.dailies")),
      ...month(app, stats, "statistics", back),
    ];
  });

/** @type {(app: App, back?: string) => Page} */
export const monthPage = (app, back) =>
  statsPage(app, t("stats.dailies"), (stats) => month(app, stats, "month", back));

/** @type {(app: App, title: Phrase, content: (stats: Schemas["Stats"]) => Child[]) => Page} */
function statsPage(app, title, content) {
  const load = async () => content(await readStats(app, localDay()));
  return page(title, loaded(load));
}

/**
 * @param {App} app
 * @param {Schemas["Stats"]} stats
 * @param {string} name The page's.
 * @param {string} [back] How many months ago.
 */
function month(app, { daily: { run, best_run } }, name, back) {
  const words = sentences(
    run > 0 && t("stats.run", { count: run }),
    best_run > Math.max(run, 1) && t("stats.best", { count: best_run }),
    t("stats.invite"),
  );
  return [
    p(words),
    calendar(app, Math.min(1200, Math.abs(Number(back))) || 0, (months) =>
      renamePage(app, `${name}/${months}`),
    ),
  ];
}

/**
 * @param {App} app
 * @param {Schemas["Stats"]} stats
 */
function commonestMistake(app, { commonest_mistake: mistake }) {
  if (!mistake) return [];
  return [
    h3(t("stats.mistake")),
    el("p", { class: "notice" }, mistake.name),
    p(mistake.advice),
    tiles(mainButton(t("practice.title"), () => openPage(app, "practice"))),
  ];
}

/**
 * Only the levels that have been played.
 * @param {Schemas["VariantStats"]} game
 */
function figures(game) {
  const heads = [t("stats.level"), t("stats.played"), t("stats.won"), t("stats.no-hints")];
  /** @type {(name: Phrase, tally: Schemas["Tally"]) => HTMLElement} */
  const row = (name, { played, won, won_without_hints }) =>
    tableRow(heads, [name, played, won, won_without_hints]);
  const levels = LEVELS.filter((id) => game.levels[id].played > 0);
  return el(
    "table",
    { class: "figures" },
    el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head))),
    ...levels.map((id) => row(t(`level.${id}`), game.levels[id])),
    levels.length > 1 && row(t("stats.all"), game),
    game.house.played > 0 && row(t("level.house"), game.house),
    game.journey.played > 0 && row(t("level.journey"), game.journey),
  );
}

/**
 * Each figure carries its heading, for screens too narrow for columns.
 * @param {Phrase[]} heads
 * @param {(Phrase | number)[]} cells The first is the row's heading.
 */
function tableRow(heads, [heading, ...rest]) {
  const cells = rest.map((cell, index) =>
    el("td", { "data-head": heads[index + 1] }, String(cell)),
  );
  return el("tr", {}, el("th", { scope: "row" }, String(heading)), ...cells);
}
