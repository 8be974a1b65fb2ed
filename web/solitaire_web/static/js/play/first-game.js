// The first game of a visit: the one left in this browser, the server's, or one that a link names.

import { ApiError, describeError, isUnauthorized, NetworkError } from "../api/errors.js";
import { kindOf, usualDifficulty, usualKind } from "../game/deal-kinds.js";
import { readDealNumber } from "../game/deal-numbers.js";
import { chosenRules, RULE_NAMES, rulesInQuery, sameRules } from "../game/house-rules.js";
import { markAsIdle, setState, showMessage } from "../state/actions.js";
import { isUnfinished } from "../state/display.js";
import { showGame, shownGame } from "../state/game-actions.js";
import { begunGames, recentIds, savedGame } from "../storage/games.js";
import { dealOnServer, latestGame } from "../sync/games.js";
import { backOff } from "../sync/sender.js";
import { openSession, startAfresh, syncPlayer } from "../sync/session.js";
import { gameName } from "../words/names.js";
import { sentences, t } from "../words/translate.js";
import { isPinned, openNewDeal, reopen, resume, savedOrFetched, switchTo } from "./deals.js";
import { greet } from "./outcome.js";

const RETRIES_MS = [1000, 2000, 3000, 5000, 10_000, 31_000];
const MAX_WAIT_MS = 3000;

/**
 * What the address asks for, if anything. Its game or rules are missing where there are none such.
 * @param {App} app
 */
function inAddress(app) {
  const { variants, settings } = app.state;
  const query = app.browser.query();
  const namesRules = RULE_NAMES.some((name) => query.has(name));
  if (!namesRules && !query.has("deal") && !query.has("variant")) return null;
  const id = (query.get("variant") ?? "pyramid").toLowerCase().replace(/\W+$/, "");
  const variant = variants.find((each) => each.id === id);
  const deal = isPinned(app) ? readDealNumber(query.get("deal") ?? "") : null;
  // A link to a deal gives everyone the same game, whatever their own house rules.
  const exact = namesRules || isPinned(app);
  const rules = variant && (exact ? rulesInQuery(variant, query) : chosenRules(settings, variant));
  const day = query.get("daily") ?? "";
  return { variant, rules, deal, day: /^\d{4}-\d\d-\d\d$/.test(day) ? day : null };
}

/**
 * The last of these games that the address asks for. One that names no deal asks for any in play.
 * @param {App} app
 * @param {(SavedGame | null)[]} games
 */
function lastAsked(app, games) {
  const asked = inAddress(app);
  /** @param {SavedGame} game */
  function isAsked(game) {
    if (!asked) return true;
    const { variant, rules, deal } = asked;
    if (game.variant !== variant?.id || !rules || !sameRules(game.house_rules, rules)) return false;
    return deal === null ? !game.journey && isUnfinished(shownGame(app, game)) : game.deal === deal;
  }
  return [...games].reverse().find((game) => game && isAsked(game));
}

/**
 * Shows a table at once if the browser has one, and keeps trying until the server is reached.
 * @param {App} app
 * @param {Promise<Me>} [session] One that is already being opened.
 */
export async function openFirstGame(app, session) {
  showMessage(app, t("greet.dealing"));
  const saved = recentIds(app.storage).flatMap((id) => savedGame(app.storage, id) ?? []);
  const fit = lastAsked(app, saved);
  // If the last game shown was an untouched deal, offer the unfinished one from before it.
  const begun = begunGames(app.storage).at(-1);
  const left = begun ? shownGame(app, begun) : null;
  if (isUnfinished(left) && left.id !== fit?.id) setState(app, { lastUnfinished: left.id });
  // A link is the player's own choice of game, and the server must hear so before it names another.
  if (fit && inAddress(app)) app.storage.set("opened", fit.id);
  if (fit) greet(app, showGame(app, fit));

  function meanwhile() {
    if (app.state.game) return;
    const last = savedGame(app.storage, recentIds(app.storage).at(-1) ?? null);
    if (last) showGame(app, last);
    showMessage(
      app,
      sentences(farewell(app.storage.get("left")), t(last ? "greet.link-waits" : "greet.no-game")),
    );
  }

  const patience = saved.length > 0 ? setTimeout(meanwhile, MAX_WAIT_MS) : undefined;
  for (let failures = 1; ; failures += 1) {
    try {
      await connectAndOpen(app, failures === 1 ? session : undefined);
      break;
    } catch (error) {
      if (isUnauthorized(error)) break;
      if (error instanceof NetworkError) meanwhile();
      else showMessage(app, describeError(error));
      const delay = backOff(RETRIES_MS, failures);
      // A player with no table at all should not have to wait long.
      await app.browser.waitToRetry(app.state.game ? delay : Math.min(delay, MAX_WAIT_MS));
    }
  }
  clearTimeout(patience);
}

/**
 * @param {App} app
 * @param {Promise<Me>} [session] One that is already being opened.
 */
export async function connectAndOpen(app, session) {
  const left = app.storage.get("left");
  const firstVisit = !app.storage.get("player") && !app.state.game;
  const found = left ? await startAfresh(app, false) : await (session ?? openSession(app));
  const me = left ? found : await syncPlayer(app, found);
  if (!savedGame(app.storage, app.state.lastUnfinished)) setState(app, { lastUnfinished: null });
  if (await openAddress(app, found.current_game_id)) return;
  const badLink = inAddress(app);
  app.browser.clearQuery();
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
  else if (app.browser.isInstalled())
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
  else await openNewDeal(app, usualKind(app.state));
  // The player did not ask for this deal, so it may give way to another screen's game.
  markAsIdle(app);
}

/**
 * @param {App} app
 * @param {string | null} currentId
 * @returns {Promise<boolean>} Whether the address named a game, which is now on show.
 */
async function openAddress(app, currentId) {
  const asked = inAddress(app);
  if (!asked?.variant || !asked.rules) return false;
  const current = currentId ? await savedOrFetched(app, currentId) : null;
  if (current && isUnfinished(shownGame(app, current)))
    setState(app, { lastUnfinished: current.id });
  const { variant, rules, deal, day } = asked;
  const begun = deal === null && lastAsked(app, [current, app.state.game]);
  try {
    if (begun && begun.id === app.state.game?.id) app.browser.clearQuery();
    else if (begun) await resume(app, begun.id);
    else if (deal === null)
      await openNewDeal(app, kindOf(variant, rules, usualDifficulty(app.state)));
    else {
      const wanted = { variant: variant.id, house_rules: rules, deal, as_daily: day, resume: true };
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
  if (!isPinned(app)) return;
  app.browser.clearQuery();
  setState(app, { otherLine: id });
  showMessage(app, t("greet.link-ready"), { suggestions: ["other-way"] });
}
