// My games: every game that was played, with a small picture of its table.

import { button, el, fill } from "../../board/dom.js";
import { tableMap } from "../../board/map.js";
import { backButton, p, radios, tiles } from "../../dialog/controls.js";
import {
  bookmark,
  closingAfter,
  confirmFirst,
  loadInto,
  showDialog,
  showLoaded,
  withProgress,
} from "../../dialog/dialog.js";
import { rulesOf, variantNamed } from "../../game/rules.js";
import { dealAgain, resume } from "../../play/deals.js";
import { replaceDeleted } from "../../play/other-screens.js";
import { setLastUnfinished, showMessage } from "../../state/actions.js";
import { deleteGame, listGames } from "../../sync/games.js";
import { fullTitle, gameName, whenName } from "../../words/names.js";
import { changesInWords } from "../../words/rulebook.js";
import { t } from "../../words/translate.js";
import { enterLinkCode, enterRecoveryKey } from "../account/joining.js";

/** @typedef {import("../../sync/games.js").GameFilter} GameFilter */

const STATUSES = /** @type {const} */ (["all", "playing", "stuck", "won"]);

/** @param {App} app */
export function myGames(app) {
  return showLoaded(t("games.title"), async () => {
    const [filters, results] = [el("div"), el("div")];

    /** @param {GameFilter} filter */
    function refilter(filter) {
      // Each choice has a box of its own, so a late answer to an earlier one lands out of sight.
      const box = el("div");
      fill(results, box);
      return loadInto(box, async () => [await gameList(app, filter, whenEmpty(filter))]);
    }

    /** @param {GameFilter} filter */
    const whenEmpty = (filter) => () => {
      if (filter.status || filter.variant)
        return [el("p", { role: "status" }, t("games.no-match"))];
      fill(filters);
      return noGames(app);
    };

    fill(filters, ...filterControls(app, refilter));
    return [filters, fill(results, await gameList(app, {}, whenEmpty({})))];
  });
}

/**
 * @param {App} app
 * @param {(filter: GameFilter) => unknown} onChange
 */
function filterControls({ state: { variants } }, onChange) {
  /** @type {GameFilter} */
  let filter = {};
  /** @param {GameFilter} part */
  function change(part) {
    filter = { ...filter, ...part };
    onChange(filter);
  }
  const kinds = el(
    "select",
    {},
    el("option", {}, t("games.kind.all")),
    ...variants.map(({ id }) => el("option", {}, gameName(id))),
  );
  kinds.addEventListener("change", () =>
    change({ variant: variants[kinds.selectedIndex - 1]?.id }),
  );
  return [
    radios(
      t("games.show"),
      STATUSES.map((status) => [status, t(`games.${status}`)]),
      "all",
      (status) => change({ status: status === "all" ? undefined : status }),
    ),
    el("label", { class: "field" }, t("games.kind"), kinds),
  ];
}

/**
 * @param {App} app
 * @param {GameFilter} filter
 * @param {() => HTMLElement[]} whenEmpty
 */
async function gameList(app, filter, whenEmpty) {
  const rows = el("ul", { class: "rows" });
  const page = el("div");
  /** @type {string | null} */
  let cursor = null;
  const more = button(
    t("games.older"),
    withProgress(async () => (await addPage())?.querySelector("button")?.focus()),
  );
  const show = () => (rows.firstChild || cursor ? [rows, tiles(more)] : whenEmpty());

  async function addPage() {
    const { items, next } = await listGames(app, cursor, filter);
    const added = items.map((game) =>
      row(app, game, () => fill(page, el("p", { class: "notice" }, t("games.deleted")), ...show())),
    );
    rows.append(...added);
    cursor = next;
    more.hidden = !cursor;
    return added.at(0);
  }

  await addPage();
  return fill(page, ...show());
}

/** @param {App} app */
const noGames = (app) => [
  p(t("games.none")),
  p(t("games.bring")),
  tiles(
    button(t("link.have-code"), () => enterLinkCode(app)),
    button(t("key.have"), () => enterRecoveryKey(app)),
  ),
];

/**
 * @param {App} app
 * @param {GameSummary} game
 * @param {() => unknown} whenDeleted
 */
function row(app, game, whenDeleted) {
  const rules = rulesOf(app.state.variants, game);
  const changes = changesInWords(variantNamed(app.state.variants, game.variant), game.house_rules);
  const won = game.status === "won";
  const progress = t("games.cleared", { cleared: game.cleared, count: game.to_clear });
  const described = () => [
    thumbnail(rules, game),
    el(
      "div",
      { class: "about", id: `about-${game.id}` },
      el("b", {}, fullTitle(game)),
      el("div", {}, t(`games.${game.status}`)),
      !won && el("div", {}, progress),
      game.forked && el("small", {}, t("games.copy")),
      el("small", {}, t("games.moves", { count: game.move_count })),
      changes && el("small", {}, changes),
      el("small", {}, t("games.played", { when: whenName(game.played_at) })),
    ),
  ];

  /** @param {() => void} back */
  async function remove(back) {
    await deleteGame(app, game.id);
    if (game.id === app.state.game?.id) await replaceDeleted(app);
    else if (game.id === app.state.lastUnfinished) {
      setLastUnfinished(app, null);
      showMessage(app, t("news.last-deleted"));
    }
    const neighbour = item.nextElementSibling ?? item.previousElementSibling;
    item.remove();
    whenDeleted();
    back();
    neighbour?.querySelector("button")?.focus({ preventScroll: true });
  }

  function showOptions() {
    const toList = bookmark();
    const which = () => el("ul", { class: "rows" }, el("li", {}, ...described()));
    const askToDelete = () =>
      confirmFirst(
        t("games.delete.title"),
        [which(), p(t("games.delete.about"))],
        t("games.delete.yes"),
        () => remove(toList),
      );
    showDialog(
      t("games.options"),
      which(),
      tiles(
        button(t("games.again"), again),
        button(t("games.delete"), askToDelete, { class: "danger" }),
      ),
      backButton(toList),
    );
  }

  const about = { "aria-describedby": `about-${game.id}` };
  const open = closingAfter(() => resume(app, game.id));
  const again = closingAfter(() => dealAgain(app, game.id));
  const item = el(
    "li",
    {},
    ...described(),
    tiles(
      button(t(game.status === "playing" ? "games.resume" : "games.open"), open, {
        ...about,
        class: "primary",
      }),
      button(t("games.options"), showOptions, about),
    ),
  );
  return item;
}

/**
 * @param {Rules} rules
 * @param {Table} table
 */
function thumbnail(rules, table) {
  const emblem = el("img", { src: "static/art/icon.svg", alt: "" });
  return el(
    "div",
    { class: "thumbnail" },
    table.status === "won" ? emblem : tableMap(rules, table),
  );
}
