// What this screen does about the others: it tells of their moves, and follows or offers their game.

import { nullIfFailed } from "../api/errors.js";
import { markAsIdle, setState, showMessage } from "../state/actions.js";
import { displayOf } from "../state/display.js";
import { openGame, showGame } from "../state/game-actions.js";
import { isInPlay } from "../state/navigation.js";
import { savedGame } from "../storage/games.js";
import { fetchGame } from "../sync/games.js";
import { syncPlayer } from "../sync/session.js";
import { sentences, t } from "../words/translate.js";
import { isPinned, switchTo } from "./deals.js";
import { showCurrent } from "./first-game.js";
import { withFeedback } from "./messages.js";
import { ending } from "./outcome.js";

const LOOK_EVERY_MS = 500;
const PAUSE_IN_PLAY_MS = 60_000;
const CALM_MS = 5000;

/** @param {Store} store */
const isIdle = (store) =>
  isInPlay(store.state) &&
  !displayOf(store)?.selection?.picked &&
  store.state.dealing?.failed !== false;

/** @param {App} app */
export function followOtherScreens(app) {
  let activeAt = -CALM_MS;
  /** The game last offered, which only a pause in play offers again. */
  let offered = { id: "", afterPause: false };
  let following = false;

  async function look() {
    const { state } = app;
    const { game, gameElsewhere } = state;
    const quietFor = performance.now() - activeAt;
    const isCalm = () => isIdle(app) && !displayOf(app)?.selection?.hint && quietFor > CALM_MS;
    if (state.outdated && isCalm() && app.storage.isDurable()) {
      setState(app, { outdated: false });
      return location.reload();
    }
    if (document.hidden || !game || !gameElsewhere || !isIdle(app) || following) return;
    const afterPause = quietFor > PAUSE_IN_PLAY_MS;
    // The news of a fork tells of its other line, and an offer would wipe that news out.
    const isKnown = [offered.id, state.otherLine].includes(gameElsewhere);
    // Two people may share a player, so a screen that is in use is asked, never pulled away.
    if (state.dealing || (state.activeGameId !== game.id && !isPinned(app))) {
      following = true;
      await follow(app, gameElsewhere).catch(nullIfFailed);
      following = false;
    } else if (!isKnown || (afterPause && !offered.afterPause)) {
      offered = { id: gameElsewhere, afterPause };
      showMessage(app, t("news.elsewhere"), { suggestions: ["go-elsewhere"] });
    }
  }

  app.watch((state, before) => {
    if (state.syncNotice && state.syncNotice !== before.syncNotice) tell(app, state.syncNotice);
    if (state.gameElsewhere && state.gameElsewhere !== before.gameElsewhere) void look();
  });
  for (const input of ["click", "keydown"]) {
    addEventListener(input, () => {
      activeAt = performance.now();
      offered.afterPause = false;
    });
  }
  document.addEventListener("visibilitychange", () => markAsIdle(app));
  setInterval(look, LOOK_EVERY_MS);
}

/**
 * @param {App} app
 * @param {string} id
 */
async function follow(app, id) {
  const { game, dealing } = app.state;
  // If this fails, the next answer from the server names the game again.
  setState(app, { gameElsewhere: null });
  const saved = await fetchGame(app, id);
  if (app.state.game !== game || !isIdle(app)) return;
  // A deal that seemed to fail did arrive: only its reply was lost.
  if (dealing && (dealing.id === id || app.state.me?.devices === 1)) {
    app.browser.clearQuery();
    return switchTo(app, saved);
  }
  if (dealing) {
    setState(app, { dealing: null });
    return setState(app, { gameElsewhere: id });
  }
  showMessage(app, ending(showGame(app, saved)) || t("news.followed"));
}

/**
 * @param {App} app
 * @param {SyncNotice} syncNotice
 */
function tell(app, syncNotice) {
  const { game } = app.state;
  if (syncNotice.kind === "refused")
    return showMessage(app, t("news.refused", { cause: syncNotice.detail }));
  if (syncNotice.kind === "all-sent") {
    const isOutOfDate = app.state.message.words?.key === "news.refused";
    return void (isOutOfDate && showMessage(app, t("news.all-sent")));
  }
  if (syncNotice.id !== game?.id) return;
  if (syncNotice.kind === "deleted") void withFeedback(app, () => replaceDeleted(app));
  else showMessage(app, sentences(t(`news.${syncNotice.kind}`), ending(game)));
}

/** @param {App} app */
export async function replaceDeleted(app) {
  const words = app.state.deleting === app.state.game?.id ? "news.deleted-here" : "news.deleted";
  const { current_game_id } = await syncPlayer(app);
  app.browser.clearQuery();
  await showCurrent(app, current_game_id);
  setState(app, { lastUnfinished: null });
  showMessage(app, t(words));
}

/**
 * Tells of steps that became a game of their own. Each screen stays with its own line.
 * @param {App} app
 */
export function announceForks(app) {
  function look() {
    const [key] = document.hidden || !app.state.game ? [] : app.storage.keys("parting:");
    const fork = key && app.storage.get(key);
    if (!fork) return;
    const { from, to, cause } = fork;
    app.storage.remove(key);
    const onShow = app.state.game?.id === from;
    const ours = onShow && cause !== "elsewhere" && savedGame(app.storage, to);
    if (ours) {
      app.browser.clearQuery();
      openGame(app, ours);
    }
    if (cause === "moved") return;
    if (cause === "deleted") return showMessage(app, t("news.revived"));
    setState(app, { otherLine: cause === "elsewhere" ? to : from });
    if (!onShow)
      return showMessage(
        app,
        t(cause === "restored" ? "news.restored.earlier" : "news.parted.earlier"),
      );
    showMessage(app, t(`news.parted.${cause}`), { suggestions: ["other-way"] });
  }
  // After the change that is under way, and before the next frame or tap.
  app.watch(() => queueMicrotask(look));
  document.addEventListener("visibilitychange", look);
}
