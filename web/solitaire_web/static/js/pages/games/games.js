// My games: every game that was played, with a small picture of its table.

import { button, el, fill } from "../../board/dom.js";
import { tableMap } from "../../board/map.js";
import { p, page, pageButton, radios, tiles } from "../../dialog/controls.js";
import { announce, closingAfter, confirmFirst, loaded, withProgress } from "../../dialog/dialog.js";
import { rulesOf, variantNamed } from "../../game/rules.js";
import { dealAgain, resume } from "../../play/deals.js";
import { replaceDeleted } from "../../play/other-screens.js";
import { setState, showMessage } from "../../state/actions.js";
import { goBack, renamePage, watchPlace } from "../../state/navigation.js";
import { deleteGame, listGames } from "../../sync/games.js";
import { fullTitle, gameName, whenName } from "../../words/names.js";
import { changesInWords } from "../../words/rulebook.js";
import { t } from "../../words/translate.js";

/** @typedef {import("../../sync/games.js").GameFilter} GameFilter */

const STATUSES = /** @type {const} */ (["playing", "stuck", "won"]);

/**
 * The address holds the filters, and how many batches of games are listed.
 * @type {(app: App, status?: string, kind?: string, batches?: string) => Page}
 */
export function gamesPage(app, status, kind, batches) {
  const { variants } = app.state;
  /** @type {GameFilter} */
  const filter = {
    status: STATUSES.find((each) => each === status),
    variant: variants.find(({ id }) => id === kind)?.id,
  };
  const results = el("div");
  /** @param {number} count */
  const note = (count) =>
    renamePage(app, `games/${filter.status ?? "all"}/${filter.variant ?? "all"}/${count}`);

  /** Each choice has a box of its own, so a late answer to an earlier one lands out of sight. */
  function list(count = 1) {
    const isFiltered = Boolean(filter.status || filter.variant);
    const box = loaded(async () => {
      const games = await gameList(app, { ...filter }, count, note);
      filters.hidden = !games && !isFiltered;
      return (
        games ?? (isFiltered ? [el("p", { role: "status" }, t("games.no-match"))] : noGames(app))
      );
    });
    fill(results, box);
  }

  /** @param {GameFilter} change */
  function refilter(change) {
    Object.assign(filter, change);
    note(1);
    list();
  }

  const kinds = el(
    "select",
    {},
    el("option", {}, t("games.kind.all")),
    ...variants.map(({ id }) => el("option", { selected: id === kind }, gameName(id))),
  );
  kinds.addEventListener("change", () =>
    refilter({ variant: variants[kinds.selectedIndex - 1]?.id }),
  );
  const filters = el(
    "div",
    { hidden: !filter.status && !filter.variant },
    radios(
      t("games.show"),
      /** @type {const} */ (["all", ...STATUSES]).map((each) => [each, t(`games.${each}`)]),
      filter.status ?? "all",
      (chosen) => refilter({ status: chosen === "all" ? undefined : chosen }),
    ),
    el("label", { class: "field" }, t("games.kind"), kinds),
  );
  list(Number(batches) || 1);
  return page(t("games.title"), filters, results);
}

/**
 * Null if there are no such games.
 * @param {App} app
 * @param {GameFilter} filter
 * @param {number} wanted How many batches to begin with.
 * @param {(count: number) => unknown} note
 */
async function gameList(app, filter, wanted, note) {
  const rows = el("ul", { class: "rows" });
  /** @type {string | null} */
  let cursor = null;
  let count = 0;
  const older = () => {
    note(count + 1);
    return addBatch().then((first) => first?.querySelector("button")?.focus());
  };
  const more = button(t("games.older"), withProgress(older));

  async function addBatch() {
    const { items, next } = await listGames(app, cursor, filter);
    const added = items.map((game) => row(app, game));
    rows.append(...added);
    [cursor, count, more.hidden] = [next, count + 1, !next];
    return added.at(0);
  }

  do await addBatch();
  while (cursor && count < wanted);
  return rows.firstChild ? [rows, tiles(more)] : null;
}

/** @param {App} app */
const noGames = (app) => [
  p(t("games.none")),
  p(t("games.bring")),
  tiles(pageButton(app, "link.have-code", "code"), pageButton(app, "key.have", "recover")),
];

const emblem = () => el("img", { src: "static/art/icon.svg", alt: "" });

/** @type {(app: App, game: GameSummary) => HTMLElement} */
function row(app, game) {
  const rules = rulesOf(app.state.variants, game);
  const changes = changesInWords(variantNamed(app.state.variants, game.variant), game.house_rules);
  const progress = t("games.cleared", { cleared: game.cleared, count: game.to_clear });
  const described = () => [
    el("div", { class: "thumbnail" }, game.status === "won" ? emblem() : tableMap(rules, game)),
    el(
      "div",
      { class: "about", id: `about-${game.id}` },
      el("b", {}, fullTitle(game)),
      el("div", {}, t(`games.${game.status}`)),
      game.status !== "won" && el("div", {}, progress),
      game.forked && el("small", {}, t("games.copy")),
      el("small", {}, t("games.moves", { count: game.move_count })),
      changes && el("small", {}, changes),
      el("small", {}, t("games.played", { when: whenName(game.played_at) })),
    ),
  ];

  async function remove() {
    const isHere = watchPlace(app);
    await deleteGame(app, game.id);
    if (game.id === app.state.game?.id) await replaceDeleted(app);
    else if (game.id === app.state.lastUnfinished) {
      setState(app, { lastUnfinished: null });
      showMessage(app, t("news.last-deleted"));
    }
    if (!isHere()) return;
    goBack(app);
    announce(t("games.deleted"));
  }

  const warning = () => [
    el("ul", { class: "rows" }, el("li", {}, ...described())),
    p(t("games.delete.about")),
  ];
  const about = { "aria-describedby": `about-${game.id}` };
  const open = closingAfter(app, () => resume(app, game.id));
  const others = [
    button(
      t("games.again"),
      closingAfter(app, () => dealAgain(app, game.id)),
      about,
    ),
    button(t("games.delete"), () => confirmFirst(app, "games.delete", remove, warning()), {
      ...about,
      class: "danger",
    }),
  ];
  const label = t(game.status === "playing" ? "games.resume" : "games.open");
  return el(
    "li",
    {},
    ...described(),
    tiles(button(label, open, { ...about, class: "primary" }), ...others),
  );
}
