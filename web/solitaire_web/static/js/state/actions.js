// The actions on everything but the game itself, whose actions are in game-actions.js.
// web/types/page.d.ts says what each part of the state means.

import { noteHelp, noteLoss } from "../storage/game-records.js";
import { setAsideUnknownGames } from "../storage/set-aside.js";
import { update } from "./store.js";

/**
 * Makes an action that sets one part of the state, and has no other effect.
 * @type {<Name extends keyof State>(name: Name) => (store: Store, value: State[Name]) => void}
 */
const setter = (name) => (store, value) => update(store, { [name]: value });

export const setNewcomer = setter("newcomer");
export const setOverview = setter("overview");
export const setUsingKeyboard = setter("usingKeyboard");
export const setBouncedAt = setter("bouncedAt");
export const setToday = setter("today");
export const setLastUnfinished = setter("lastUnfinished");
export const setOtherLine = setter("otherLine");
export const setGameElsewhere = setter("gameElsewhere");
export const setDealing = setter("dealing");
export const setDeleting = setter("deleting");
export const setHinting = setter("hinting");
export const setWinLeftAt = setter("winLeftAt");
export const setWarnedOf = setter("warnedOf");
export const setSessionStatus = setter("sessionStatus");
export const setLeaving = setter("leaving");
export const setMayPrint = setter("mayPrint");
export const setOutdated = setter("outdated");

/**
 * Puts words on the message line, with any suggested actions under them.
 * @param {Store} store
 * @param {string} words
 * @param {Partial<Message>} extras
 */
export function showMessage(store, words, { aloud = "", suggestions = [], interim } = {}) {
  const { game } = store.state;
  if (game && suggestions.includes("go-back")) noteLoss(store.storage, game.id);
  update(store, { message: { words, aloud, suggestions, interim } });
}

/**
 * Every hint, review and preview is shown through here, so this is where help is recorded.
 * @param {Store} store
 * @param {Overlay} overlay
 */
export function showOverlay(store, overlay) {
  const { game, activeGameId } = store.state;
  const aboutGame = overlay.preview?.kind !== "puzzle";
  if (game && game.table.status !== "won" && aboutGame) {
    if (overlay.hinted || overlay.nudged || overlay.preview) noteHelp(store.storage, game.id);
    if (overlay.lesson) noteLoss(store.storage, game.id);
  }
  update(store, {
    overlay,
    activeGameId: game && overlay.picked ? game.id : activeGameId,
    ...(overlay.hinted === "draw" && aboutGame && { toldToDeal: game }),
  });
}

/** @param {Store} store */
export const clearOverlay = (store) => update(store, { overlay: {} });

/**
 * From now on this screen may follow another device's game without asking.
 * @param {Store} store
 */
export const markAsIdle = (store) => update(store, { activeGameId: null });

/**
 * The overlay goes, because its words are in the old language.
 * @type {(store: Store, language: string) => void}
 */
export function setLanguage(store, language) {
  store.storage.set("language", language);
  update(store, { language, overlay: {} });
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
  update(store, { variants, ...(game && !playable && { game: null, overlay: {} }) });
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
