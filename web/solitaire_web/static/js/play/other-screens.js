// What this screen does about the others: it tells of their moves, and follows or offers their game.

import { dialogIsOpen } from "../board/dom.js";
import { keptGame } from "../storage/games.js";
import { openGame, showGame } from "../state/store.js";
import { explain } from "../api/errors.js";
import { fetchGame } from "../sync/games.js";
import { meetPlayer } from "../sync/session.js";
import { sentences, t } from "../words/translate.js";
import { showCurrent } from "./first-game.js";
import { forgetAddress, isPinned, switchTo } from "./deals.js";
import { ending } from "./outcome.js";
import { attempt, say } from "./messages.js";

const LOOK_EVERY_MS = 500;
const PAUSE_IN_PLAY_MS = 60_000;
const CALM_MS = 5000;

/** @param {State} state */
const isIdle = ({ focus, dealing }) =>
  !dialogIsOpen() && !focus.picked && !focus.preview && (!dealing || dealing.failed);

/** @param {App} app */
export function heedOtherScreens(app) {
  let activeAt = -CALM_MS;
  /** The game last offered, which only a pause in play offers again. */
  let offered = { id: "", afterPause: false };
  let following = false;

  async function look() {
    const { state } = app;
    const { game, elsewhere } = state;
    const quietFor = performance.now() - activeAt;
    const calm = isIdle(state) && !state.focus.hinted && quietFor > CALM_MS;
    if (state.outdated && calm && app.shelf.isDurable()) {
      app.set({ outdated: false });
      return location.reload();
    }
    if (document.hidden || !game || !elsewhere || !isIdle(state) || following) return;
    const afterPause = quietFor > PAUSE_IN_PLAY_MS;
    // Two people may share a player, so a screen that is in use is asked, never pulled away.
    if (state.dealing || (state.playedHere !== game.id && !isPinned())) {
      following = true;
      await follow(app, elsewhere).catch(explain);
      following = false;
    } else if (offered.id !== elsewhere || (afterPause && !offered.afterPause)) {
      offered = { id: elsewhere, afterPause };
      say(app, t("news.elsewhere"), { offers: ["go-elsewhere"] });
    }
  }

  app.watch((state, before) => {
    if (state.news && state.news !== before.news) tell(app, state.news);
    if (state.elsewhere && state.elsewhere !== before.elsewhere) void look();
  });
  for (const input of ["click", "keydown"]) {
    addEventListener(input, () => {
      activeAt = performance.now();
      offered.afterPause = false;
    });
  }
  document.addEventListener("visibilitychange", () => app.set({ playedHere: null }));
  setInterval(look, LOOK_EVERY_MS);
}

/**
 * @param {App} app
 * @param {string} id
 */
async function follow(app, id) {
  const { game, dealing } = app.state;
  // If this fails, the next answer from the server names the game again.
  app.set({ elsewhere: null });
  const kept = await fetchGame(app, id);
  if (app.state.game !== game || !isIdle(app.state)) return;
  // A deal that seemed to fail did arrive: only its reply was lost.
  if (dealing && (dealing.id === id || app.state.me?.devices === 1)) {
    forgetAddress();
    return switchTo(app, kept);
  }
  if (dealing) return app.set({ dealing: null, elsewhere: id });
  say(app, ending(showGame(app, kept)) || t("news.followed"));
}

/**
 * @param {App} app
 * @param {News} news
 */
function tell(app, news) {
  const { game } = app.state;
  if (news.kind === "refused") return say(app, t("news.refused", { cause: news.detail }));
  if (news.id !== game?.id) return;
  if (news.kind === "deleted") void attempt(app, () => replaceDeleted(app));
  else say(app, sentences(t(`news.${news.kind}`), ending(game)));
}

/** @param {App} app */
export async function replaceDeleted(app) {
  const words = app.state.deleting === app.state.game?.id ? "news.deleted-here" : "news.deleted";
  const { current_game_id } = await meetPlayer(app);
  forgetAddress();
  await showCurrent(app, current_game_id);
  app.set({ lastUnfinished: null });
  say(app, t(words));
}

/**
 * Tells of steps that became a game of their own. Each screen stays with its own line.
 * @param {App} app
 */
export function heedPartings(app) {
  function look() {
    const [name] = document.hidden || !app.state.game ? [] : app.shelf.names("parting:");
    if (!name) return;
    /** @type {Parting} */
    const { from, to, cause } = app.shelf.get(name);
    app.shelf.remove(name);
    const onShow = app.state.game?.id === from;
    const ours = onShow && cause !== "elsewhere" && keptGame(app.shelf, to);
    if (ours) {
      forgetAddress();
      openGame(app, ours);
    }
    if (cause === "moved") return;
    if (cause === "deleted") return say(app, t("news.revived"));
    if (!onShow)
      return say(app, t(cause === "restored" ? "news.restored.earlier" : "news.parted.earlier"));
    app.set({ otherWay: cause === "elsewhere" ? to : from });
    say(app, t(`news.parted.${cause}`), { offers: ["other-way"] });
  }
  // After the change that is under way, and before the next frame or tap.
  app.watch(() => queueMicrotask(look));
  document.addEventListener("visibilitychange", look);
}
