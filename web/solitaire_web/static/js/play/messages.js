// Says things on the message line.

import { explain, Unanswered } from "../api/errors.js";
import { t } from "../words/translate.js";

const NOTICEABLE_MS = 200;

/**
 * @param {Store} store
 * @param {string} words
 * @param {Partial<Message>} extras
 */
export function say(store, words, { aloud = "", offers = [] } = {}) {
  store.set({ message: { words, aloud, offers } });
}

/**
 * Runs something that needs the server. It says so if the wait grows noticeable, and if it fails,
 * unless the player has moved on by then.
 * @param {Store} store
 * @param {() => Promise<unknown>} work
 * @param {{waiting?: Words, unanswered?: Words}} words
 */
export async function attempt(store, work, words = {}) {
  const { waiting = "dialog.wait", unanswered = "coach.needs-server" } = words;
  let { message } = store.state;
  const timer = setTimeout(() => {
    if (store.state.message !== message) return;
    say(store, t(waiting), { offers: message.offers });
    message = store.state.message;
  }, NOTICEABLE_MS);
  try {
    await work();
  } catch (error) {
    const cause = error instanceof Unanswered ? t(unanswered) : explain(error);
    if (store.state.message === message) say(store, cause);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Runs a question to the solver about the game on show.
 * @param {Store} store
 * @param {(game: ShownGame) => Promise<unknown>} ask
 * @param {Words} [unanswered]
 */
export async function consult(store, ask, unanswered) {
  const { game } = store.state;
  if (game) await attempt(store, () => ask(game), { waiting: "coach.looking", unanswered });
}

/**
 * Takes back "that needs the connection" once it is no longer so.
 * @param {Store} store
 */
export function noticeReconnection(store) {
  /** @type {Words[]} */
  const waits = ["coach.needs-server", "coach.hint-needs-server", "greet.none-in-hand"];
  store.watch(({ trouble, message }, before) => {
    const waiting = () => waits.some((key) => t(key) === message.words);
    if (before.trouble && !trouble && waiting()) say(store, t("trouble.over"));
  });
}
