// The actions on everything but the game (game-actions.js) and the player's place (navigation.js).
// web/types/page.d.ts says what each part of the state means.

import { noteLoss } from "../storage/game-records.js";
import { setAsideUnknownGames } from "../storage/set-aside.js";
import { withGame } from "./navigation.js";
import { update } from "./store.js";

/**
 * Sets parts of the state that have no effect on storage or on one another.
 * @type {(store: Store, change: Partial<Omit<State, GuardedState>>) => void}
 */
export const setState = update;

/** @type {(store: Store, notice: Phrase | null) => void} */
export const showNotice = (store, notice) => update(store, { notice });

/**
 * Gives the game something to say, with any suggested actions under it.
 * @param {Store} store
 * @param {Phrase | null} words
 * @param {Partial<Message>} extras
 */
export function showMessage(store, words, { aloud, suggestions = [], interim } = {}) {
  const { game } = store.state;
  if (game && suggestions.includes("go-back")) noteLoss(store.storage, game.id);
  update(store, { message: { words, aloud, suggestions, interim }, notice: null });
}

/**
 * From now on this screen may follow another device's game without asking.
 * @param {Store} store
 */
export const markAsIdle = (store) => update(store, { activeGameId: null });

/** @type {(store: Store, language: string) => void} */
export function setLanguage(store, language) {
  store.storage.set("language", language);
  update(store, { language });
}

/** @type {(store: Store, day: string) => void} */
export function markDailyWon(store, day) {
  store.storage.set("daily-won", day);
  update(store, { dailyWon: day });
}

/** @type {(store: Store, variants: Variant[]) => void} */
export function setVariants(store, variants) {
  store.storage.set("variants", variants);
  setAsideUnknownGames(store.storage, variants);
  const { game } = store.state;
  const playable = variants.some(({ id }) => id === game?.variant);
  update(store, { variants, ...(game && !playable && withGame(store.state, null)) });
}

/**
 * Either way, no sign-out is pending any more: with a player it failed, and with none it is done.
 * @type {(store: Store, me: Me | null) => void}
 */
export const setPlayer = (store, me) => update(store, { me, leaving: null });

/**
 * After a connection problem the page says that moves are kept. So `latestStepId` is cleared, and a
 * conflict then forks the game rather than dropping the last move.
 * @type {(store: Store, problem: ConnectionProblem | null) => void}
 */
export const setConnectionProblem = (store, problem) =>
  update(store, { connectionProblem: problem, latestStepId: null });

/** @type {(store: Store, notice: SyncNotice) => void} */
export const postSyncNotice = (store, notice) =>
  update(store, { syncNotice: notice, ...(notice.kind === "refused" && { latestStepId: null }) });
