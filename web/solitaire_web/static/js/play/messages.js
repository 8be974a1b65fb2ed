// Tells the player when something is waiting for the server, or has failed.

import { describeError, NetworkError } from "../api/errors.js";
import { showMessage } from "../state/actions.js";
import { puzzleOnShow } from "../state/display.js";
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
  let { message } = store.state;
  const timer = setTimeout(() => {
    if (store.state.message !== message) return;
    showMessage(store, t(waiting), { suggestions: message.suggestions });
    message = store.state.message;
  }, NOTICEABLE_MS);
  try {
    await work();
  } catch (error) {
    const cause = error instanceof NetworkError ? t(unanswered) : describeError(error);
    if (store.state.message === message) showMessage(store, cause);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Runs a question to the solver about the game on show. Practice makes way for its answer.
 * @param {Store} store
 * @param {(game: ShownGame) => Promise<unknown>} ask
 * @param {MessageKey} [unanswered]
 */
export async function askAboutGame(store, ask, unanswered) {
  const { game } = store.state;
  puzzleOnShow(store.state)?.on.leave();
  if (game) await withFeedback(store, () => ask(game), { waiting: "coach.looking", unanswered });
}

/**
 * Takes back "that needs the connection" once it is no longer so.
 * @param {Store} store
 */
export function noticeReconnection(store) {
  /** @type {MessageKey[]} */
  const waits = ["coach.needs-server", "coach.hint-needs-server", "greet.none-in-hand"];
  store.watch(({ connectionProblem, message }, before) => {
    const waiting = () => waits.some((key) => t(key) === message.words);
    if (before.connectionProblem && !connectionProblem && waiting())
      showMessage(store, t("trouble.over"));
  });
}
