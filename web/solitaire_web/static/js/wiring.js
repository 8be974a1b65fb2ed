// Connects all that the first card can do without: buttons, keys, dialogs and other devices.

import { nullIfFailed } from "./api/errors.js";
import { askForLastingStorage } from "./board/installed.js";
import { placeOf } from "./game/journey.js";
import { putBack, redo, undo } from "./modes/picking.js";
import { startGuide } from "./modes/play/guide.js";
import { goBack } from "./modes/play/hints.js";
import { acceptSteadyTaps, offerSteadyTaps } from "./modes/play/offers.js";
import { goOnFromReview, review, showProof } from "./modes/review/review.js";
import { hintForTable, showMe, stepBy } from "./modes/show/show.js";
import { handleLostSession, showLostSession } from "./pages/account/lost-session.js";
import { chooseGame } from "./pages/choose/choose-game.js";
import { howToPlay } from "./pages/help.js";
import { openMenu } from "./pages/menu.js";
import { loadDialog, showOnDemand } from "./pages/on-demand.js";
import { openToday, showMonth } from "./pages/today.js";
import { keepAwake } from "./play/awake.js";
import { dealNextLevel, newGame, playAgain, resume } from "./play/deals.js";
import { listenToKeys } from "./play/keyboard.js";
import { followLanguage } from "./play/language.js";
import { noticeReconnection, withFeedback } from "./play/messages.js";
import { announceForks, followOtherScreens } from "./play/other-screens.js";
import { explainStuckRandomDeals } from "./play/stuck.js";
import { followTextSize } from "./play/text-size.js";
import { dealToday, followToday } from "./play/today.js";
import { displayOf, puzzleOnShow } from "./state/display.js";
import { startLongPoll } from "./sync/long-poll.js";
import { followPageUpdates } from "./sync/page-updates.js";
import { startSending } from "./sync/sender.js";
import { t } from "./words/translate.js";

/** @typedef {(app: App) => unknown} Act */

/** @type {Act} */
const openMap = (app) =>
  showOnDemand(t("journey.title"), "journey", (module) => module.showMap(app));

/** @type {Act} */
const nextTable = (app) =>
  withFeedback(app, async () => (await loadDialog("journey")).nextTable(app));

/** @type {Record<string, Act>} By the button's id. */
const BUTTONS = {
  choose: (app) =>
    (app.state.game?.journey && !puzzleOnShow(app.state) ? openMap : chooseGame)(app),
  today: openToday,
  "new-game": newGame,
  menu: openMenu,
  help: howToPlay,
  undo,
  redo,
  hint: hintForTable,
};

/** @type {(app: App, id?: string | null) => unknown} */
const goTo = (app, id) => id && withFeedback(app, () => resume(app, id));

/** @type {Act} */
const lookThroughWaste = (app) =>
  displayOf(app.state)?.table.pile &&
  showOnDemand(t("waste.title"), "waste", (module) => module.showWaste(app));

/** @type {Act} */
const openTimeline = (app) =>
  showOnDemand(t("timeline.title"), "timeline", (module) => module.showTimeline(app));

/** @type {(app: App, steps: number) => unknown} Through the timeline's choices, or a win's steps. */
const stepPreview = (app, steps) =>
  app.state.overlay.preview?.kind === "choice"
    ? loadDialog("timeline").then((module) => module.stepChoices(app, steps))
    : stepBy(app, steps);

/** @type {Record<Suggestion, Act>} */
const SUGGESTIONS = {
  "deal-another": newGame,
  "play-again": playAgain,
  learn: nextTable,
  "next-table": nextTable,
  map: openMap,
  idea: (app) =>
    showOnDemand(t("journey.title"), "journey", (module) =>
      module.showChapter(app, placeOf(app.state.game?.journey ?? "").chapter),
    ),
  "next-level": dealNextLevel,
  today: dealToday,
  month: showMonth,
  "back-to-last": (app) => goTo(app, app.state.lastUnfinished),
  "go-elsewhere": (app) => goTo(app, app.state.gameElsewhere),
  "other-way": (app) => goTo(app, app.state.otherLine),
  "go-back": goBack,
  review,
  why: (app) => showProof(app, true),
  advice: (app) => showProof(app, false),
  "go-on": goOnFromReview,
  "show-me": showMe,
  back: (app) => stepPreview(app, -1),
  next: (app) => stepPreview(app, 1),
  timeline: openTimeline,
  "choice-list": openTimeline,
  pause: (app) => stepBy(app, 0),
  steps: (app) => showOnDemand(t("steps.title"), "steps", (module) => module.listSteps(app)),
  "steady-taps": acceptSteadyTaps,
  "warn-me": async (app) => (await loadDialog("lost-game")).acceptWarning(app),
  waste: lookThroughWaste,
  stop: putBack,
  "back-to-game": (app) => (puzzleOnShow(app.state)?.on.leave ?? putBack)(app),
  "next-puzzle": (app) => puzzleOnShow(app.state)?.on.next(),
  "ways-back": (app) => showLostSession(app),
  "played-before": (app) =>
    showOnDemand(t("link.enter.title"), "joining", (module) => module.enterLinkCode(app)),
};

/** @param {App} app */
async function considerLink(app) {
  const code = new URLSearchParams(location.hash.slice(1)).get("link");
  if (!code) return;
  await showOnDemand(t("link.ask.title"), "joining", (module) => module.askToLink(app, code));
}

/**
 * Fetches a file once a begun game is on show, so that it is there if the connection goes.
 * @template {"finale" | "lost-game"} File
 * @param {App} app
 * @param {File} file
 * @param {(module: import("./pages/on-demand.js").Files[File]) => void} start
 */
function prepare(app, file, start) {
  let asked = false;
  async function ask() {
    if (asked || !app.state.game?.cursor) return;
    asked = true;
    const module = await loadDialog(file).catch(() => null);
    asked = Boolean(module);
    if (module) start(module);
  }
  app.watch(({ game }, before) => game !== before.game && ask());
  void ask();
}

/**
 * While a table of the Journey is on show, its chapter is kept ready for play with no connection.
 * @param {App} app
 */
function keepChapterReady(app) {
  async function prefetch() {
    const { game, me, connectionProblem } = app.state;
    if (!game?.journey || !me || connectionProblem) return;
    // A first table is won in two moves, which is too soon to fetch the finale only then.
    const [journey] = await Promise.all([loadDialog("journey"), loadDialog("finale")]);
    await journey.prefetchChapters(app, game.journey);
  }
  app.watch(({ game, me, connectionProblem }, before) => {
    const reconnected = (me && !before.me) || (before.connectionProblem && !connectionProblem);
    if (reconnected || game?.id !== before.game?.id) void prefetch().catch(nullIfFailed);
  });
  void prefetch().catch(nullIfFailed);
}

/**
 * @param {App} app
 * @param {Promise<void>} firstGame Resolves once the first game is open.
 */
export function wireUp(app, firstGame) {
  followLanguage(app);
  followToday(app);
  prepare(app, "finale", (module) => module.celebrateWins(app));
  prepare(app, "lost-game", (module) => module.watchForLosses(app));
  keepChapterReady(app);
  startGuide(app);
  listenToKeys(app, lookThroughWaste);
  offerSteadyTaps(app);
  followTextSize(app);
  // Above the floor: without it, the screen dims as usual.
  const wakeLock = navigator.wakeLock;
  if (wakeLock) document.addEventListener("visibilitychange", keepAwake(app, wakeLock));
  noticeReconnection(app);
  explainStuckRandomDeals(app);
  followOtherScreens(app);
  announceForks(app);
  handleLostSession(app);
  startSending(app);
  startLongPoll(app);
  followPageUpdates(app);
  askForLastingStorage();

  void firstGame.then(() => {
    // Over plain http no service worker keeps these for when the connection has gone.
    if (!navigator.serviceWorker)
      void Promise.allSettled([loadDialog("settings"), loadDialog("waste")]);
    addEventListener("hashchange", () => considerLink(app));
    return considerLink(app);
  });
  return {
    press: (/** @type {string} */ id) => app.state.variants.length > 0 && BUTTONS[id](app),
    accept: (/** @type {Suggestion} */ suggestion) => SUGGESTIONS[suggestion](app),
  };
}
