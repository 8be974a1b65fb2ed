// The game's one voice: the message line, and the offers that go with a message.

import { explain } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import * as game from "./game.js";

const box = byId("message");
const line = byId("status");
const offerBox = byId("offers");

/** Rises with each message, so that a slow answer can tell that the player has moved on. */
export let said = 0;
let current = { words: "Dealing…", aloud: "" };
/** @type {Offer[]} */
let offered = [];

/**
 * @param {string} words
 * @param {{aloud?: string, offers?: Offer[]}} extras `aloud` is for screen readers only.
 */
export function say(words, { aloud = "", offers = [] } = {}) {
  said += 1;
  current = { words, aloud };
  write();
  showOffers(offers);
}

/** @param {Offer[]} next */
function showOffers(next) {
  const unchanged = next.length === offered.length && next.every((o, i) => o === offered[i]);
  if (unchanged) return;
  offered = next;
  const hadFocus = offerBox.contains(document.activeElement);
  fill(offerBox, ...next.map(({ label, act }) => button(label, act)));
  const heir = document.querySelector("#offers button, #table [tabindex='0']") ?? byId("hint");
  if (hadFocus) /** @type {HTMLElement} */ (heir).focus();
}

/**
 * Runs something that needs the server, and says so if it fails.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    say(explain(error));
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

game.on("connection", write);
addEventListener("resize", fitWords);
