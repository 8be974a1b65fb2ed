// Tells the player when something is waiting for the server, or has failed.

import { describeError, NetworkError } from "../api/errors.js";
import { showNotice } from "../state/actions.js";
import { watchPlace } from "../state/navigation.js";
import { t } from "../words/translate.js";

const NOTICEABLE_MS = 200;

/**
 * Runs something that needs the server. It says so if the wait grows noticeable, and if it fails,
 * unless the player has moved on by then.
 * @param {Store} store
 * @param {() => Promise<unknown>} work
 * @param {{waiting?: MessageKey, unanswered?: MessageKey}} words
 */
export async function withFeedback(store, work, words = {}) {
  const { waiting = "dialog.wait", unanswered = "coach.needs-server" } = words;
  const [{ message }, isHere, wait] = [store.state, watchPlace(store), t(waiting)];
  const tell = (/** @type {Phrase} */ notice) =>
    isHere() && store.state.message === message && showNotice(store, notice);
  const timer = setTimeout(() => tell(wait), NOTICEABLE_MS);
  try {
    await work();
  } catch (error) {
    tell(error instanceof NetworkError ? t(unanswered) : describeError(error));
  } finally {
    clearTimeout(timer);
    if (store.state.notice === wait) showNotice(store, null);
  }
}

/**
 * Runs a question to the solver about the game on show.
 * @param {Store} store
 * @param {(game: ShownGame, isWanted: () => boolean) => Promise<unknown>} ask Its answer is no
 *   longer wanted once the player has gone to another mode or page.
 * @param {MessageKey} [unanswered]
 */
export async function askAboutGame(store, ask, unanswered) {
  const { game } = store.state;
  const words = { waiting: /** @type {const} */ ("coach.looking"), unanswered };
  if (game) await withFeedback(store, () => ask(game, watchPlace(store)), words);
}

/**
 * Takes back "that needs the connection" once it is no longer so.
 * @param {Store} store
 */
export function noticeReconnection(store) {
  const waits = ["coach.needs-server", "coach.hint-needs-server", "greet.none-in-hand"];
  store.watch(({ connectionProblem, notice }, before) => {
    if (before.connectionProblem && !connectionProblem && waits.includes(notice?.key ?? ""))
      showNotice(store, t("trouble.over"));
  });
}
