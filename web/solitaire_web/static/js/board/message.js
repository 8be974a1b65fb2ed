// The game's one voice: the message line, and the offers that go with a message.

import * as game from "../sync/outbox.js";
import { explain, Unreachable } from "../sync/requests.js";
import { button, byId, el, fill } from "./dom.js";

const NOTICEABLE_MS = 200;
const NEEDS_SERVER = "That will have to wait until it is back.";

const box = byId("message");
const line = byId("status");
const offerBox = byId("offers");

/** Rises with each message, so that a slow answer can tell that the player has moved on. */
export let said = 0;
let current = { words: "Dealing…", aloud: "" };
/** @type {Offer[]} */
let offered = [];
/** @type {() => Offer[]} */
let standingOffers = () => [];

/** @param {() => Offer[]} source The offers to show with a message that has none of its own. */
export function setStandingOffers(source) {
  standingOffers = source;
}

/**
 * @param {string} words
 * @param {{aloud?: string, offers?: Offer[]}} extras `aloud` is for screen readers only.
 */
export function say(words, { aloud = "", offers = [] } = {}) {
  said += 1;
  current = { words, aloud };
  write();
  showOffers(offers.length > 0 ? offers : standingOffers());
}

/**
 * Says something only if the wait grows noticeable.
 * @param {string} words
 * @returns {() => void} Call it when the wait is over.
 */
export function sayIfSlow(words) {
  const before = said;
  const timer = setTimeout(() => {
    if (said !== before) return;
    current = { words, aloud: "" };
    write();
  }, NOTICEABLE_MS);
  return () => clearTimeout(timer);
}

/** @param {Offer[]} next */
export function showOffers(next) {
  const unchanged = next.length === offered.length && next.every((o, i) => o === offered[i]);
  if (unchanged) return;
  offered = next;
  const focused = [...offerBox.children].findIndex((offer) => offer.matches(":focus"));
  fill(offerBox, ...next.map(({ label, act }) => button(label, act)));
  const heir =
    offerBox.children[focused] ??
    document.querySelector("#offers button, #table [tabindex='0']") ??
    byId("hint");
  if (focused >= 0) /** @type {HTMLElement} */ (heir).focus();
}

/**
 * Runs something that needs the server, and says so if it fails.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Unreachable) || !game.view) return say(explain(error));
    game.setConnected(false);
    say(NEEDS_SERVER);
  }
}

function write() {
  const { words, aloud } = current;
  const offline = !game.connected && el("b", {}, "No connection. Your moves are kept. ");
  // Lines break between sentences where they can.
  const sentences = words
    .split(/(?<=[.!]) /)
    .flatMap((sentence) => [" ", el("span", {}, sentence)]);
  fill(line, offline, ...sentences.slice(1), aloud && el("span", { class: "unseen" }, ` ${aloud}`));
  fitWords();
}

function fitWords() {
  const overflows = () => box.scrollHeight > box.clientHeight;
  for (const [tries, fit] of [1, 1, 0.92, 0.84, 0.76].entries()) {
    line.classList.toggle("by-sentence", tries === 0);
    line.style.setProperty("--fit", String(fit));
    if (!overflows()) break;
  }
  if (overflows()) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

game.on("connection", () => {
  if (game.connected && current.words === NEEDS_SERVER) say("The connection is back.");
  else write();
});
addEventListener("resize", fitWords);
