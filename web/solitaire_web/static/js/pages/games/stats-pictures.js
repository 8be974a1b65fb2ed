// The pictures in Statistics. Each stands under words that say the same, and only those are read aloud.

import { el, svg } from "../../board/dom.js";
import { h3, p } from "../../dialog/controls.js";
import { sharesByLevel, trendOf, winsIn } from "../../game/trends.js";
import { t } from "../../words/translate.js";

const GAMES_IN_A_ROW = 20;
/** The room for one game's sign. */
const STEP = 12;

/**
 * @param {Phrase} name
 * @param {{won: number, played: number}} share
 * @param {Element} picture
 */
const pictured = (name, { won, played }, picture) =>
  el(
    "li",
    {},
    el("b", {}, name, el("span", { class: "unseen" }, ":")),
    " ",
    el("span", {}, t("stats.share", { won, played })),
    picture,
  );

// Safari does not tell a screen reader of a list without bullets, unless it has the role.
/** @param {Element[]} rows */
const list = (rows) => el("ul", { class: "pictured", role: "list" }, ...rows);

/** @param {number} share */
function bar(share) {
  const won = el("i");
  won.style.width = `${100 * share}%`;
  return el("div", { class: "share-bar", "aria-hidden": "true" }, won);
}

/**
 * A pyramid for each win and a dot for any other game, the latest last.
 * @param {boolean[]} games
 */
function signs(games) {
  const each = games.map((won, index) => {
    const x = index * STEP;
    return won
      ? svg("path", { d: `M${x + 0.5} 12h11l-5.5-11z` })
      : svg("circle", { cx: x + STEP / 2, cy: 10, r: 1.8 });
  });
  const viewBox = `0 0 ${GAMES_IN_A_ROW * STEP} 13`;
  return svg("svg", { class: "game-signs", viewBox, "aria-hidden": "true" }, ...each);
}

/** @param {Schemas["Stats"]} stats */
export function levelsPicture(stats) {
  const rows = sharesByLevel(stats).map((share) =>
    pictured(t(`level.${share.level}`), share, bar(share.won / share.played)),
  );
  return rows.length > 0 ? [h3(t("stats.by-level")), list(rows)] : [];
}

/** @param {Schemas["Stats"]} stats */
export function latelyPicture({ recent }) {
  if (recent.last.length === 0) return [];
  /** @type {(key: MessageKey, games: boolean[]) => Element[]} */
  const row = (key, games) => {
    const share = { won: winsIn(games), played: games.length };
    return games.length > 0 ? [pictured(t(key, { count: games.length }), share, signs(games))] : [];
  };
  return [
    h3(t("stats.lately")),
    list([...row("stats.latest", recent.last), ...row("stats.before", recent.before)]),
    el("small", { "aria-hidden": "true" }, t("stats.signs")),
    p(t(`stats.trend.${trendOf(recent)}`)),
  ];
}
