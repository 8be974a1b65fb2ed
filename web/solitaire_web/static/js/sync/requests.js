// Calls the API. Addresses are relative, so the game works under any sub-path.

const PATIENCE_MS = 12_000;

/** The server said no. */
export class Refused extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** No answer came, so the request may or may not have arrived. */
export class Unreachable extends Error {
  constructor() {
    super("There is no connection just now. Please try again in a moment.");
  }
}

/**
 * @param {"GET" | "POST" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  let response;
  let answer;
  try {
    response = await fetch(`api/v1/${path}`, {
      method,
      headers: body ? { "Content-Type": "application/json" } : {},
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return answer;
  const outage = response.status >= 500 && !answer.code?.startsWith("solver");
  throw outage ? new Unreachable() : new Refused(answer);
}

/**
 * @param {unknown} error
 * @param {number} status
 */
export const refusedWith = (error, status) =>
  error instanceof Refused && error.problem.status === status;

/**
 * Words for the player about a failed request. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refused || error instanceof Unreachable) return error.message;
  throw error;
}
