// The page's one store. Actions change it, and its watchers are told when each has finished.
//
// Whatever must outlast the tab is in `storage`, and the state holds a copy to draw from.

import { setAsideUnknownGames } from "../storage/set-aside.js";
import { savedSettings } from "../storage/settings.js";
import { savedVariants, upgradeStorage } from "../storage/upgrades.js";

/** @typedef {Store & {update(change: Partial<State>): void}} WritableStore */

/**
 * Only the actions in this folder call this, which is why `Store` does not show the method.
 * @type {(store: Store, change: Partial<State>) => void}
 */
export const update = (store, change) => /** @type {WritableStore} */ (store).update(change);

/**
 * @param {LocalStore} storage
 * @param {Partial<State> & Pick<State, "mode">} given
 * @returns {WritableStore}
 */
export function createStore(storage, given) {
  const variants = savedVariants(storage);
  if (variants.length > 0) setAsideUnknownGames(storage, variants);
  upgradeStorage(storage, variants);
  /** @type {State} */
  let state = {
    variants,
    settings: savedSettings(storage),
    language: "en",
    languages: {},
    browserLanguages: [],
    game: null,
    pages: [],
    message: { words: null, suggestions: [] },
    notice: null,
    overview: false,
    usingKeyboard: false,
    bouncedAt: 0,
    me: null,
    sessionStatus: "known",
    leaving: null,
    connectionProblem: null,
    latestStepId: null,
    syncNotice: null,
    gameElsewhere: null,
    activeGameId: null,
    lastUnfinished: null,
    otherLine: null,
    dealing: null,
    deleting: null,
    today: "",
    dailyWon: storage.get("daily-won"),
    outdated: false,
    ...given,
  };
  /** @type {Parameters<Store["watch"]>[0][]} */
  const watchers = [];
  /** @type {[State, State][]} The state after and before each action, until all have been told. */
  const untold = [];

  return {
    storage,
    get state() {
      return state;
    },
    watch: (watcher) => watchers.push(watcher),
    update(change) {
      const before = state;
      state = { ...state, ...change };
      // An action that a watcher takes waits its turn, so every watcher sees each change in order.
      if (untold.push([state, before]) > 1) return;
      try {
        for (const states of untold) for (const watcher of watchers) watcher(...states);
      } finally {
        untold.length = 0;
      }
    },
  };
}
