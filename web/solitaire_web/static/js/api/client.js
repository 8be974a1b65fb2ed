// Calls the API, and tells the store how the connection is.

import { setConnectionProblem, setState } from "../state/actions.js";
import { markAsForeign } from "../storage/owner.js";
import { ApiError, NetworkError } from "./errors.js";

const SLOW_MS = 2500;
export const TIMEOUT_MS = 12_000;

/** @type {(fetch: Connection["fetch"]) => Connection} */
export const createConnection = (fetch) => ({
  fetch,
  sending: null,
  delivered: 0,
  sessionAt: 0,
  sender: { failures: 0, refusals: 0, prefetching: false },
});

/**
 * `request(app, "GET /games/{id}", { id, query: { at: 3 } })`. Its types come from the OpenAPI
 * document. It throws an ApiError for a refusal, and a NetworkError if no usable answer comes.
 * @template {Endpoint} E
 * @template {Prefer} [P=undefined]
 * @param {App} app
 * @param {E} endpoint
 * @param {RequestOptions<E> & {prefer?: P}} options
 * @returns {Promise<Answer<E, P>>}
 */
export async function request(app, endpoint, options = {}) {
  const { id = "", query, body, prefer, extraMs = 0, signal } = options;
  const [method, path] = endpoint.replace("{id}", encodeURIComponent(id)).split(" ");
  const { sessionAt } = app.connection;
  const controller = new AbortController();
  const abort = () => controller.abort();
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  const reportSlow = () => setConnectionProblem(app, app.state.connectionProblem ?? "slow");
  const timers = [
    setTimeout(reportSlow, extraMs + SLOW_MS),
    setTimeout(abort, extraMs + TIMEOUT_MS),
  ];
  /** @type {Response | undefined} */
  let response;
  let answer;
  try {
    // The address is relative, so that the game works under any sub-path.
    response = await app.connection.fetch(`api/v1${path}${queryString(query ?? {})}`, {
      method,
      headers: {
        "Accept-Language": app.state.language,
        ...(body && { "Content-Type": "application/json" }),
        ...(prefer && { Prefer: `return=${prefer}` }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: controller.signal,
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // `problemWith` works out the cause from what did arrive.
  }
  timers.forEach(clearTimeout);
  if (signal?.aborted) throw new NetworkError("offline");

  const problem = problemWith(response, answer, controller.signal.aborted);
  if (problem !== app.state.connectionProblem) setConnectionProblem(app, problem);
  if (problem) throw new NetworkError(problem);
  if (response?.ok) return answer;
  // If the session was reopened meanwhile, this 401 is about a cookie that has been replaced.
  if (answer.status === 401 && sessionAt === app.connection.sessionAt) {
    if (answer.ended) markAsForeign(app.storage);
    setState(app, { sessionStatus: answer.ended ?? "unknown" });
  }
  throw new ApiError(answer);
}

/** @param {object} query Its null and undefined values are left out. */
function queryString(query) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

/**
 * @param {Response | undefined} response
 * @param {{code?: string} | null | undefined} answer
 * @param {boolean} timedOut
 * @returns {ConnectionProblem | null}
 */
function problemWith(response, answer, timedOut) {
  if (timedOut) return "slow";
  // With only its solver busy, the server can still take moves.
  if (response && response.status >= 500) {
    return answer?.code?.startsWith("solver") ? null : "server";
  }
  // A hotel's sign-in page answers too, but not with the API's JSON.
  const fromTheApi = response?.ok ? answer !== undefined : answer?.code;
  return fromTheApi ? null : "offline";
}
