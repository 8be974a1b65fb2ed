// Opens games: new ones, kept ones, and the one that an address names.

import { attempt, say } from "../board/message.js";
import { setStage } from "../board/scene.js";
import { settings } from "../model/settings.js";
import * as game from "../sync/outbox.js";
import { Refused, request } from "../sync/requests.js";
import { greet } from "./outcome.js";
import { setPlayedHere } from "./taps.js";

/** @typedef {Partial<Schemas["DealRequest"]>} DealRequest */

export const DEAL_ANOTHER = { label: "Deal another", act: newGame };

const BACK_TO_LAST = {
  label: "Back to my last game",
  act: () => attempt(() => resume(lastUnfinished)),
};

let opening = false;
/** The game last left in mid-play. Deals that were never touched do not replace it. */
let lastUnfinished = "";

/** Whether the address names the game on show, which then stays put. */
export const isPinned = () => new URLSearchParams(location.search).has("deal");
export const isOpening = () => opening;

/** Deals the kind of game that is on the table, at the player's level. */
export function newGame() {
  return attempt(() => deal(usualDeal(game.view?.variant)));
}

/** @param {DealRequest} wanted */
export const deal = (wanted) => open("games", wanted);

/** @param {string} id */
export const resume = (id) => open(`games/${id}/open`);

/** @param {string} id */
export const dealAgain = (id) => open(`games/${id}/again`);

/** @param {string} id */
export async function deleteGame(id) {
  await request("DELETE", `games/${id}`);
  if (id !== lastUnfinished) return;
  lastUnfinished = "";
  say("Your last game is deleted.");
}

/**
 * The game for a page that has just loaded, or whose game has gone.
 * @param {string | null} currentId
 */
export async function openFirstGame(currentId) {
  let trouble = "";
  lastUnfinished = "";
  /** @type {Game | undefined} */
  let first;
  try {
    first = await gameInAddress();
  } catch (error) {
    if (!(error instanceof Refused) || error.problem.status !== 422) throw error;
    trouble = "That link names no deal that exists, so here is your own game.";
    forgetAddress();
  }
  first ??= /** @type {Game} */ (
    await (currentId ? request("GET", `games/${currentId}`) : request("POST", "games", usualDeal()))
  );
  setStage({});
  game.showWithUnsent(first);
  if (trouble) say(trouble);
  else greet(first);
}

export function forgetAddress() {
  history.replaceState(null, "", location.pathname);
}

/**
 * Digits as people write them, such as "20,270,101,000" or "#12 345".
 * @param {string} typed
 */
export function readDealNumber(typed) {
  const digits = typed.normalize("NFKC").trim().replace(/^#\s*/, "");
  const grouped = /^\d{1,3}([\s,.'’_-]\d{3})+$/.test(digits);
  const number = grouped || /^\d+$/.test(digits) ? Number(digits.replace(/\D/g, "")) : 0;
  return number <= 999_999_999_999 ? number : 0;
}

/** @returns {Promise<Game | undefined>} */
async function gameInAddress() {
  const query = new URLSearchParams(location.search);
  const variant = query.get("variant")?.toLowerCase() ?? "pyramid";
  if (isPinned()) {
    const number = readDealNumber(query.get("deal") ?? "");
    return request("POST", "games", { variant, deal: number, resume: true });
  }
  if (!query.has("variant")) return undefined;
  const dealt = await request("POST", "games", { ...usualDeal(), variant });
  forgetAddress();
  return dealt;
}

/** @param {Game["variant"]} [variant] */
const usualDeal = (variant = settings.variant ?? "pyramid") => ({
  variant,
  difficulty: settings.difficulty ?? "easy",
});

/**
 * @param {string} path
 * @param {DealRequest} [body]
 */
async function open(path, body) {
  if (opening) return;
  opening = true;
  try {
    await game.settled();
    /** @type {Game} */
    const opened = await request("POST", path, body);
    await game.settled();
    const left = game.view;
    if (left?.revision) lastUnfinished = left.status === "won" ? "" : left.id;
    forgetAddress();
    setPlayedHere(opened.id);
    setStage({});
    game.showWithUnsent(opened);
    greet(opened, lastUnfinished && lastUnfinished !== opened.id ? BACK_TO_LAST : undefined);
  } finally {
    opening = false;
  }
}
