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

  /** @type {(next: typeof held) => void} The last lock is let go only once the next is held. */
  function hold(next) {
    // Above the floor: only a browser that has wake locks gets here.
    void Promise.all([held, next]).then(([last]) => last?.release());
    held = next;
  }

  /** A device may refuse, or take the lock back, to save its battery. So each move asks again. */
  function renew() {
    const { game, settings } = app.state;
    const isAllowed = game && settings.stay_awake !== false && !app.browser.isHidden();
    // Above the floor: likewise.
    hold(isAllowed && !displayOf(app)?.won ? wakeLock.request("screen").catch(() => null) : null);
    clearTimeout(timer);
    timer = setTimeout(() => hold(null), IDLE_MS);
  }

  app.watch(({ game, mode, settings }, before) => {
    if (game !== before.game || mode !== before.mode || settings !== before.settings) renew();
  });
  renew();
  return renew;
}
