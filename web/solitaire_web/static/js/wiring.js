// Connects all that the first card can do without: buttons, keys, pages and other devices.

import { el } from "./board/dom.js";
import { askForLastingStorage } from "./board/installed.js";
import { startDialog } from "./dialog/dialog.js";
import { placeOf } from "./game/journey.js";
import { quickPlay } from "./game/presets.js";
import { startGuide } from "./modes/play/guide.js";
import { watchForLosses } from "./modes/play/losses.js";
import { confirmMenu, pressMenu } from "./modes/play/menu-button.js";
import { accepting, offerQuickPlay, offerSteadyTaps, offerWarning } from "./modes/play/offers.js";
import { openReview } from "./modes/review/review.js";
import { showMe } from "./modes/show/show.js";
import { handleLostSession } from "./pages/account/lost-session.js";
import { pageAt } from "./pages/index.js";
import { celebrateWins } from "./pages/win/finale.js";
import { keepAwake } from "./play/awake.js";
import { dealNextLevel, newGame, playAgain, resume } from "./play/deals.js";
import { keepJourneyReady, nextTable } from "./play/journey.js";
import { listenToKeys } from "./play/keyboard.js";
import { noticeReconnection, withFeedback } from "./play/messages.js";
import { announceForks, followOtherScreens } from "./play/other-screens.js";
import { receiveSetup } from "./play/setup.js";
import { sayTheCards, startSpeech } from "./play/speech.js";
import { followToday, openToday } from "./play/today.js";
import { changeView } from "./play/views.js";
import { followHistory } from "./router.js";
import { displayOf } from "./state/display.js";
import { goBack, openPage, perform, returnToPage } from "./state/navigation.js";
import { savedGame } from "./storage/games.js";
import { startLongPoll } from "./sync/long-poll.js";
import { followPageUpdates } from "./sync/page-updates.js";
import { startSending } from "./sync/sender.js";
import { followLanguage } from "./sync/translations.js";

/** @typedef {(app: App) => unknown} Act */

/** @type {(address: string) => Act} */
const opening = (address) => (app) => openPage(app, address);

/** @type {(app: App, id?: string | null) => unknown} */
const goTo = (app, id) => id && withFeedback(app, () => resume(app, id));

/** @type {{[Id in Command]?: Act}} Those that do the same in any mode. */
export const COMMANDS = {
  choose: (app) => openPage(app, displayOf(app)?.journey ? "journey" : "choose"),
  today: openToday,
  help: opening("help"),
  under: opening("under"),
  say: sayTheCards,
  back: goBack,
  menu: pressMenu,
  "open-menu": confirmMenu,
  // A table of the Journey is no kind of game that could be dealt again.
  "new-game": (app) => (displayOf(app)?.journey ? openPage(app, "choose") : newGame(app)),
  "deal-another": newGame,
  "play-again": playAgain,
  learn: nextTable,
  "next-table": nextTable,
  map: opening("journey"),
  idea: (app) => openPage(app, `journey/${placeOf(app.state.game?.journey ?? "").chapter}`),
  "next-level": dealNextLevel,
  month: opening("month"),
  "back-to-last": (app) => goTo(app, app.state.lastUnfinished),
  "go-elsewhere": (app) => goTo(app, app.state.gameElsewhere),
  "other-way": (app) => goTo(app, app.state.otherLine),
  "steady-taps": accepting("steady-taps", { steady_taps: true }, "settings.steady_taps.on"),
  "warn-me": accepting("warn-me", { warn_on_loss: true }, "settings.warn_on_loss.on"),
  "quick-play": accepting("quick-play", quickPlay(true), "settings.quick.on"),
  "ways-back": opening("session"),
  "played-before": opening("code"),
};

/**
 * Takes one step on to an address: a review or a win of some game, or else a page.
 * @param {App} app
 * @param {string} address
 */
async function open(app, address) {
  const [name, id, step] = address.split("/");
  if (name === "whole-table") return changeView(app, "whole");
  if (name === "why") return perform(app, name);
  if (name !== "review" && name !== "show") return returnToPage(app, address);
  if (id !== app.state.game?.id) await goTo(app, id);
  if (id !== app.state.game?.id) return;
  await (name === "review" ? openReview : showMe)(app, (Number.parseInt(step, 10) || 0) - 1);
}

/**
 * @param {App} app
 * @param {Promise<void>} firstGame Resolves once the first game is open.
 */
export async function wireUp(app, firstGame) {
  startDialog(app, pageAt);
  followLanguage(app);
  followToday(app);
  celebrateWins(app);
  keepJourneyReady(app);
  startGuide(app);
  startSpeech(app);
  listenToKeys(app);
  for (const offer of [offerSteadyTaps, offerQuickPlay, offerWarning]) offer(app);
  // Above the floor: without it, the screen dims as usual.
  const wakeLock = navigator.wakeLock;
  if (wakeLock) document.addEventListener("visibilitychange", keepAwake(app, wakeLock));
  noticeReconnection(app);
  watchForLosses(app);
  followOtherScreens(app);
  announceForks(app);
  startSending(app);
  startLongPoll(app);
  followPageUpdates(app);
  askForLastingStorage();
  // Over plain http there is no copy for offline play, and a court card may first turn up then.
  for (const rank of "JQK")
    document.head.append(el("img", { src: `static/art/court-${rank}.svg` }));

  // An address needs a table under it, which may come long before the server answers.
  const table = new Promise((resolve) => app.watch(({ game }) => game && resolve(game)));
  if (!app.state.game) await Promise.race([table, firstGame]);
  await followHistory(
    app,
    (address) => open(app, address),
    (id) => savedGame(app.storage, id) && goTo(app, id),
  );
  handleLostSession(app);
  if (app.browser.setup !== null) await receiveSetup(app, app.browser.setup);
}
