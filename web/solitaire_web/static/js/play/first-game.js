// The first game of a visit: the one left in this browser, the server's, or one that a link names.

import { ApiError, describeError, isUnauthorized, NetworkError } from "../api/errors.js";
import { isInstalled } from "../board/browser.js";
import { readDealNumber } from "../game/deal-numbers.js";
import { chosenRules, RULE_NAMES, rulesInQuery, sameRules } from "../game/house-rules.js";
import { isUnfinished, showGame, shownGame } from "../state/store.js";
import { begunGames, recentIds, savedGame } from "../storage/games.js";
import { kindOf, usualDifficulty, usualKind } from "../storage/prefetched-deals.js";
import { dealOnServer, latestGame } from "../sync/games.js";
import { openSession, startAfresh, syncPlayer } from "../sync/session.js";
import { gameName } from "../words/names.js";
import { sentences, t } from "../words/translate.js";
import { clearQuery, dealKind, isPinned, reopen, savedOrFetched, switchTo } from "./deals.js";
import { showMessage } from "./messages.js";
import { greet } from "./outcome.js";

const RETRIES_MS = [1000, 2000, 3000, 5000, 10_000, 31_000];
const MAX_WAIT_MS = 3000;

/**
 * What the address asks for, if anything. Its game or rules are missing where there are none such.
 * @param {State} state
 */
function inAddress({ variants, settings }) {
  const query = new URLSearchParams(location.search);
  const namesRules = RULE_NAMES.some((name) => query.has(name));
  if (!namesRules && !query.has("deal") && !query.has("variant")) return null;
  const id = (query.get("variant") ?? "pyramid").toLowerCase().replace(/\W+$/, "");
  const variant = variants.find((each) => each.id === id);
  const deal = isPinned() ? readDealNumber(query.get("deal") ?? "") : null;
  // A link to a deal gives everyone the same game, whatever their own house rules.
  const exact = namesRules || isPinned();
  const rules = variant && (exact ? rulesInQuery(variant, query) : chosenRules(settings, variant));
  return { variant, rules, deal };
}

/**
 * @param {SavedGame} game
 * @param {NonNullable<ReturnType<typeof inAddress>>} asked
 */
const isAsked = (game, { variant, rules, deal }) =>
  game.variant === variant?.id && game.deal === deal && rules && sameRules(game.house_rules, rules);

/**
 * Shows a table at once if the browser has one, and keeps trying until the server is met.
 * @param {App} app
 */
export async function openFirstGame(app) {
  showMessage(app, t("greet.dealing"));
  const asked = inAddress(app.state);
  const saved = recentIds(app.storage).flatMap((id) => savedGame(app.storage, id) ?? []);
  const fitting = saved.filter((game) => !asked || isAsked(game, asked));
  const [last, fit] = [saved.at(-1), fitting.at(-1)];
  // A deal that was never touched does not hide the game that was left for it.
  const begun = begunGames(app.storage).at(-1);
  const left = begun ? shownGame(app, begun) : null;
  if (isUnfinished(left) && left.id !== fit?.id) app.set({ lastUnfinished: left.id });
  if (fit) greet(app, showGame(app, fit));

  function meanwhile() {
    if (app.state.game) return;
    if (last) showGame(app, last);
    showMessage(
      app,
      sentences(farewell(app.storage.get("left")), t(last ? "greet.link-waits" : "greet.no-game")),
    );
  }

  const patience = last && setTimeout(meanwhile, MAX_WAIT_MS);
  for (let failures = 0; ; failures += 1) {
    try {
      await connectAndOpen(app);
      break;
    } catch (error) {
      if (isUnauthorized(error)) break;
      if (error instanceof NetworkError) meanwhile();
      else showMessage(app, describeError(error));
      await nextChance(RETRIES_MS[Math.min(failures, RETRIES_MS.length - 1)], app);
    }
  }
  clearTimeout(patience);
}

/**
 * @param {number} ms
 * @param {App} app
 */
async function nextChance(ms, { state }) {
  const over = new AbortController();
  await new Promise((resolve) => {
    // With no table to play on, there is nothing to be quiet for.
    setTimeout(resolve, state.game ? ms : Math.min(ms, MAX_WAIT_MS));
    for (const event of ["online", "focus", "click"]) {
      addEventListener(event, resolve, { signal: over.signal });
    }
  });
  over.abort();
}

/** @param {App} app */
export async function connectAndOpen(app) {
  const [left, firstVisit] = [app.storage.get("left"), !app.storage.get("known")];
  const me = await (left ? startAfresh(app, false) : openSession(app).then(() => syncPlayer(app)));
  if (await openAddress(app, me.current_game_id)) return;
  const badLink = inAddress(app.state);
  clearQuery();
  if (!app.state.game) await showCurrent(app, me.current_game_id);
  if (left) showMessage(app, sentences(farewell(left), t("greet.fresh")));
  else if (badLink?.variant && !badLink.rules) {
    showMessage(app, t("greet.bad-rules", { game: gameName(badLink.variant.id) }));
  } else if (badLink) showMessage(app, t("greet.bad-link"));
  else if (firstVisit) greetEmptyBrowser(app, me.current_game_id !== null);
}

/**
 * A browser that has nothing stored may still be a returning player's.
 * @param {App} app
 * @param {boolean} hadAGame The cookie has outlasted the storage, which Safari clears after a week.
 */
function greetEmptyBrowser(app, hadAGame) {
  if (hadAGame) showMessage(app, t("greet.from-server"));
  // An app on the Home Screen may not share the browser's cookie.
  else if (isInstalled())
    showMessage(app, app.state.message.words, { suggestions: ["played-before"] });
}

/**
 * Words for having signed out or deleted everything, until the next game is dealt.
 * @param {State["leaving"]} left
 */
const farewell = (left) => left && t(`account.${left}`);

/**
 * Shows the player's current game, or deals one if they have none.
 * @param {App} app
 * @param {string | null} id
 */
export async function showCurrent(app, id) {
  if (id) greet(app, showGame(app, await latestGame(app, id)));
  else await dealKind(app, usualKind(app.state));
  // The player did not ask for this deal, so it may give way to another screen's game.
  app.set({ activeGameId: null });
}

/**
 * @param {App} app
 * @param {string | null} currentId
 * @returns {Promise<boolean>} Whether the address named a game, which is now on show.
 */
async function openAddress(app, currentId) {
  const asked = inAddress(app.state);
  if (!asked?.variant || !asked.rules) return false;
  const current = currentId && (await savedOrFetched(app, currentId));
  if (current && isUnfinished(shownGame(app, current))) app.set({ lastUnfinished: current.id });
  const { variant, rules, deal } = asked;
  try {
    if (deal === null) await dealKind(app, kindOf(variant, rules, usualDifficulty(app.state)));
    else {
      const wanted = { variant: variant.id, house_rules: rules, deal, resume: true };
      const game = await dealOnServer(app, wanted);
      if (game.id === app.state.game?.id) return true;
      if (app.state.activeGameId) offerLinked(app, game.id);
      else switchTo(app, game);
    }
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.problem.status === 422) return false;
    throw error;
  }
}

/**
 * The player has played on while waiting for a link's deal, and is not pulled away.
 * @param {App} app
 * @param {string} id
 */
function offerLinked(app, id) {
  reopen(app);
  if (!isPinned()) return;
  clearQuery();
  app.set({ otherLine: id });
  showMessage(app, t("greet.link-ready"), { suggestions: ["other-way"] });
}
