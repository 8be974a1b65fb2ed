// The ways in which a request can fail.

import { t } from "../words/translate.js";

/** The server said no. */
export class Refused extends Error {
  /** @param {Partial<Schemas["Problem"]>} problem */
  constructor(problem) {
    // The API's words for a missing cookie are meant for programmers.
    super(problem.code === "no_token" ? t("problem.unknown_browser") : problem.detail);
    this.problem = problem;
  }
}

/** What the player typed was not worth sending. The message says what is needed. */
export class Mistyped extends Error {}

/** The browser holds play that the server has refused for now, and that would be lost. */
export class Unsent extends Error {}

/** No usable answer came, so the request may or may not have arrived. */
export class Unanswered extends Error {
  /** @param {Trouble} trouble */
  constructor(trouble) {
    super(t(`failed.${trouble}`));
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {error is Refused}
 */
export const refusedAs = (error, code) => error instanceof Refused && error.problem.code === code;

/** @param {unknown} error */
export const isTurnedAway = (error) => error instanceof Refused && error.problem.status === 401;

/**
 * Words for the player about a failed request. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refused || error instanceof Unanswered || error instanceof Mistyped) {
    return error.message;
  }
  throw error;
}
