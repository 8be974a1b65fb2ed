// Calls the API, and tells the store how the connection is. Addresses are relative, so the game
// works under any sub-path.

import { markAsForeign } from "../storage/owner.js";
import { ApiError, NetworkError } from "./errors.js";

const SLOW_MS = 2500;
export const TIMEOUT_MS = 12_000;

/**
 * @param {App["connection"]["fetch"]} fetch
 * @returns {App["connection"]}
 */
export const createConnection = (fetch) => ({ fetch, sending: null, delivered: 0, sessionAt: 0 });

/**
 * @param {App} app
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @param {{extraMs?: number, signal?: AbortSignal}} options `extraMs`: how long the server may take
 *   with nothing wrong. `signal`: the answer is no longer wanted, which is no trouble either.
 * @returns {Promise<any>}
 */
export async function request(app, method, path, body, { extraMs = 0, signal } = {}) {
  const { sessionAt } = app.connection;
  const controller = new AbortController();
  const stop = () => controller.abort();
  signal?.addEventListener("abort", stop);
  const timers = [
    setTimeout(
      () => setConnectionProblem(app, app.state.connectionProblem ?? "slow"),
      extraMs + SLOW_MS,
    ),
    setTimeout(stop, extraMs + TIMEOUT_MS),
  ];
  /** @type {Response | undefined} */
  let response;
  let answer;
  try {
    response = await app.connection.fetch(`api/v1/${path}`, {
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
  if (signal?.aborted) throw new NetworkError("offline");

  const connectionProblem = problemWith(response, answer, controller.signal.aborted);
  if (connectionProblem !== app.state.connectionProblem)
    setConnectionProblem(app, connectionProblem);
  if (connectionProblem) throw new NetworkError(connectionProblem);
  if (response?.ok) return answer;
  // A refusal of the cookie that has just been replaced says nothing about the new one.
  if (answer.status === 401 && sessionAt === app.connection.sessionAt) {
    if (answer.ended) markAsForeign(app.storage);
    app.set({ sessionStatus: answer.ended ?? "unknown" });
  }
  throw new ApiError(answer);
}

/**
 * With any trouble the page says that the moves are kept, so none may be dropped after that.
 * @type {(app: App, connectionProblem: ConnectionProblem | null) => void}
 */
const setConnectionProblem = (app, connectionProblem) =>
  app.set({ connectionProblem, latestStepId: null });

/**
 * @param {Response | undefined} response
 * @param {any} answer
 * @param {boolean} timedOut
 * @returns {ConnectionProblem | null}
 */
function problemWith(response, answer, timedOut) {
  if (timedOut) return "slow";
  if (response && response.status >= 500)
    return answer?.code?.startsWith("solver") ? null : "server";
  // A hotel's sign-in page answers too, but not in the API's words.
  const ours = response?.ok ? answer !== undefined : answer?.code;
  return ours ? null : "offline";
}
