// The ways in which a request can fail.

import { Series, t } from "../words/translate.js";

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
  constructor(problem, words = t(`failed.${problem}`)) {
    super();
    this.problem = problem;
    this.words = words;
  }
}

/** What the player typed is not worth sending. */
export class InputError extends Error {
  /** @param {Phrase} words What is needed. */
  constructor(words) {
    super();
    this.words = words;
  }
}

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
  if (error instanceof NetworkError || error instanceof InputError) return error.words;
  // The API's words for a missing cookie are meant for programmers.
  if (hasCode(error, "no_token") || hasCode(error, "unknown_browser"))
    return t("problem.unknown_browser");
  if (error instanceof ApiError) return new Series([error.message]);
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
