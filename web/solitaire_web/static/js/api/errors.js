// The ways in which a request can fail.

import { t } from "../words/translate.js";

/** The server refused the request. */
export class ApiError extends Error {
  /** @param {Partial<Schemas["Problem"]>} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** No usable answer came, so the request may or may not have arrived. */
export class NetworkError extends Error {
  /** @param {ConnectionProblem} problem */
  constructor(problem) {
    super();
    this.problem = problem;
  }
}

/** What the player typed is not worth sending. The message says what is needed. */
export class InputError extends Error {}

/** Clearing this browser would lose play that the server has refused for now. */
export class UnsentPlayError extends Error {}

/** @type {(error: unknown, code: Schemas["Problem"]["code"]) => error is ApiError} */
export const hasCode = (error, code) => error instanceof ApiError && error.problem.code === code;

/** @param {unknown} error */
export const isUnauthorized = (error) => error instanceof ApiError && error.problem.status === 401;

/**
 * Words for the player about a failed request. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function describeError(error) {
  if (error instanceof NetworkError) return error.message || t(`failed.${error.problem}`);
  // The API's words for a missing cookie are meant for programmers.
  if (hasCode(error, "no_token")) return t("problem.unknown_browser");
  if (error instanceof ApiError || error instanceof InputError) return error.message;
  throw error;
}

/**
 * For `.catch`, where a request may fail without the player being told. Bugs are still thrown.
 * @param {unknown} error
 */
export function nullIfFailed(error) {
  describeError(error);
  return null;
}
