// Keeps the screen from dimming while the player thinks.

import { displayOf } from "../state/display.js";

const IDLE_MS = 10 * 60_000;

/**
 * @param {App} app
 * @param {WakeLock} wakeLock
 * @returns {() => void} To be called when the tab is hidden or shown.
 */
export function keepAwake(app, wakeLock) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;
  /** @type {number | undefined} */
  let timer;
  let idle = false;

  function holdOrRelease() {
    const { game, settings } = app.state;
    const playing = game !== null && !displayOf(app)?.won && !idle;
    if (playing && settings.stay_awake !== false && !app.browser.isHidden()) {
      held ??= request();
    } else {
      // Above the floor: only a browser that has wake locks gets here.
      void held?.then((lock) => lock?.release());
      held = null;
    }
  }

  /** A device may refuse, or take the lock back, to save its battery. The next move asks again. */
  function request() {
    const forget = () => {
      if (held === asked) held = null;
      return null;
    };
    /** @type {Promise<WakeLockSentinel | null>} */
    // Above the floor: only a browser that has wake locks gets here.
    const asked = wakeLock.request("screen").then((lock) => {
      // Above the floor: likewise.
      lock.addEventListener("release", forget);
      return lock;
    }, forget);
    return asked;
  }

  function noteActivity() {
    idle = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      idle = true;
      holdOrRelease();
    }, IDLE_MS);
    holdOrRelease();
  }

  app.watch(({ game, mode, settings }, before) => {
    if (game !== before.game || mode !== before.mode) noteActivity();
    else if (settings !== before.settings) holdOrRelease();
  });
  noteActivity();
  return noteActivity;
}
