// Calls the API, and tells the store how the connection is. Addresses are relative, so the game
// works under any sub-path.

import { markAsForeign } from "../storage/owner.js";
import { Refused, Unanswered } from "./errors.js";

const SLOW_MS = 2500;
export const PATIENCE_MS = 12_000;

/**
 * @param {App["wire"]["fetch"]} fetch
 * @returns {App["wire"]}
 */
export const createWire = (fetch) => ({ fetch, sending: null, delivered: 0, sessionAt: 0 });

/**
 * @param {App} app
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @param {{heldMs?: number, signal?: AbortSignal}} options `heldMs`: how long the server may take
 *   with nothing wrong. `signal`: the answer is no longer wanted, which is no trouble either.
 * @returns {Promise<any>}
 */
export async function request(app, method, path, body, { heldMs = 0, signal } = {}) {
  const { sessionAt } = app.wire;
  const controller = new AbortController();
  const stop = () => controller.abort();
  signal?.addEventListener("abort", stop);
  const timers = [
    setTimeout(() => setTrouble(app, app.state.trouble ?? "slow"), heldMs + SLOW_MS),
    setTimeout(stop, heldMs + PATIENCE_MS),
  ];
  /** @type {Response | undefined} */
  let response;
  let answer;
  try {
    response = await app.wire.fetch(`api/v1/${path}`, {
      method,
      headers: {
        "Accept-Language": app.state.language,
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: controller.signal,
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // What follows tells the causes apart.
  }
  timers.forEach(clearTimeout);
  if (signal?.aborted) throw new Unanswered("offline");

  const trouble = troubleWith(response, answer, controller.signal.aborted);
  if (trouble !== app.state.trouble) setTrouble(app, trouble);
  if (trouble) throw new Unanswered(trouble);
  if (response?.ok) return answer;
  // A refusal of the cookie that has just been replaced says nothing about the new one.
  if (answer.status === 401 && sessionAt === app.wire.sessionAt) {
    if (answer.ended) markAsForeign(app.shelf);
    app.set({ standing: answer.ended ?? "unknown" });
  }
  throw new Refused(answer);
}

/**
 * With any trouble the page says that the moves are kept, so none may be dropped after that.
 * @type {(app: App, trouble: Trouble | null) => void}
 */
const setTrouble = (app, trouble) => app.set({ trouble, liveStep: null });

/**
 * @param {Response | undefined} response
 * @param {any} answer
 * @param {boolean} timedOut
 * @returns {Trouble | null}
 */
function troubleWith(response, answer, timedOut) {
  if (timedOut) return "slow";
  if (response && response.status >= 500)
    return answer?.code?.startsWith("solver") ? null : "server";
  // A hotel's sign-in page answers too, but not in the API's words.
  const ours = response?.ok ? answer !== undefined : answer?.code;
  return ours ? null : "offline";
}
