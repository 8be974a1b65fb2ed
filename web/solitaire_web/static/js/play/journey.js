// Opens the Journey's tables, and says what a win there has earned.

import { nullIfFailed } from "../api/errors.js";
import { placeOf, STARS_FOR_A_TABLE, starsFor, tableAfter, tableIds } from "../game/journey.js";
import { shownGame } from "../state/game-actions.js";
import { recordOf } from "../storage/game-records.js";
import { newSavedGame } from "../storage/games.js";
import { placeOnJourney } from "../storage/journey.js";
import { newId } from "../storage/local-store.js";
import { latestGame } from "../sync/games.js";
import { fetchCourse, tablesOf } from "../sync/journey.js";
import { sentences, t } from "../words/translate.js";
import { openWhenReady } from "./deals.js";
import { withFeedback } from "./messages.js";

/**
 * Goes on with the game that was left in play on a table, on any device, or else deals it afresh.
 * @param {App} app
 * @param {string} id
 */
export function openTable(app, id) {
  return openWhenReady(app, { id, wanted: id }, async () => {
    const leftId = placeOnJourney(app.storage).games[id];
    const left = leftId && (await latestGame(app, leftId).catch(nullIfFailed));
    if (left && shownGame(app, left).table.status === "playing") return left;
    const { chapter, number } = placeOf(id);
    const table = (await tablesOf(app, chapter))[number - 1];
    const facts = { deal: null, daily: null, winnable: true, journey: id };
    const game = newSavedGame(newId(), { ...table, ...facts, level: "journey" });
    app.storage.set(`proof:${game.id}`, { win: table.solution });
    return game;
  });
}

/**
 * Opens the table after the one on show. From any other game, that is the first of all.
 * @param {App} app
 */
export function nextTable(app) {
  const current = app.state.game?.journey;
  async function open() {
    const course = app.storage.get("course") ?? (await fetchCourse(app));
    await openTable(app, (current && tableAfter(course, current)) || course[0].tables[0]);
  }
  return withFeedback(app, open, { unanswered: "journey.needs-server" });
}

/**
 * Keeps ready what play with no connection needs: the map, the chapter in hand and the next.
 * @param {App} app
 */
export function keepJourneyReady(app) {
  async function prefetch() {
    const { game, me, connectionProblem } = app.state;
    if (!game || !me || connectionProblem) return;
    const course = (!game.journey && app.storage.get("course")) || (await fetchCourse(app));
    const id = game.journey ?? placeOnJourney(app.storage).last ?? course[0].tables[0];
    const at = course.findIndex(({ tables }) => tables.includes(id));
    await Promise.all(course.slice(at, at + 2).map((chapter) => tablesOf(app, chapter.id)));
  }
  app.watch(({ game, me, connectionProblem }, before) => {
    const reconnected = (me && !before.me) || (before.connectionProblem && !connectionProblem);
    if (reconnected || game?.id !== before.game?.id) void prefetch().catch(nullIfFailed);
  });
  void prefetch().catch(nullIfFailed);
}

/**
 * What a won table adds to the Journey.
 * @param {LocalStore} storage
 * @param {SavedGame} game
 * @param {Stars} before The stars as they stood before this win.
 */
export function rewardFor(storage, game, before) {
  const id = game.journey ?? "";
  const { result } = recordOf(storage, game.id);
  const [earned, best] = [starsFor(result), before[id] ?? 0];
  const course = storage.get("course") ?? [];
  const { chapter } = placeOf(id);
  /** @param {string[]} tables */
  const completes = (tables) =>
    !best && tables.includes(id) && tables.every((other) => other === id || before[other]);
  const finished = course.some(({ tables }) => completes(tables)) ? chapter : null;
  const missing = result?.without_hints ? "undo" : "hints";
  const kind = earned < best ? "kept" : /** @type {const} */ (["one", missing, "all"])[earned - 1];
  const stars = Math.max(earned, best);
  /** @type {Suggestion[]} */
  const again = finished || stars === STARS_FOR_A_TABLE ? [] : ["play-again"];
  /** @type {Suggestion[]} */
  const suggestions =
    course.length === 0 || tableAfter(course, id)
      ? ["next-table", again[0] ?? "map"]
      : ["map", ...again];
  const words = sentences(
    finished && t("journey.chapter-done", { place: t(`stop.${finished}`) }),
    finished === "dealing" && t("journey.ready"),
    completes(tableIds(course)) && t("journey.done"),
    t(`journey.earned.${kind}`),
  );
  return { stars, finished, words, suggestions };
}
