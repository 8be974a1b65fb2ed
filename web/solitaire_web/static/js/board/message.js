// The message line, which is the game's one voice, and the offers that go with it.

import { sentences, t } from "../words/say.js";
import { button, byId, el, fill } from "./dom.js";

/** @param {Store} store */
export function drawMessage({ state: { message, trouble, game }, shelf }) {
  const promise = game && t(shelf.isDurable() ? "trouble.kept" : "trouble.stay");
  const warning = trouble && el("b", {}, `${sentences(t(`trouble.${trouble}`), promise)} `);
  // Lines break between sentences where they can.
  const parts = message.words
    .replace(/([.!]) /g, "$1\n")
    .split("\n")
    .flatMap((sentence) => [" ", el("span", {}, sentence)]);
  const aloud = message.aloud && el("span", { class: "unseen" }, ` ${message.aloud}`);
  fill(byId("status"), warning, ...parts.slice(1), aloud);
  fitMessage();
}

export function fitMessage() {
  const [box, line] = [byId("message"), byId("status")];
  const overflows = () => box.scrollHeight > box.clientHeight;
  for (const [tries, fit] of [1, 1, 0.92, 0.84, 0.76].entries()) {
    line.classList.toggle("by-sentence", tries === 0);
    line.style.setProperty("--fit", String(fit));
    if (!overflows()) break;
  }
  if (overflows()) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

/**
 * @param {Offer[]} offers
 * @param {(offer: Offer) => unknown} accept
 */
export function drawOffers(offers, accept) {
  const box = byId("offers");
  if (box.dataset.offers === offers.join()) return;
  box.dataset.offers = offers.join();
  const focused = [...box.children].findIndex((offer) => offer.matches(":focus"));
  fill(box, ...offers.map((offer) => button(t(`offer.${offer}`), () => accept(offer))));
  const heir =
    box.children[focused] ??
    document.querySelector("#offers button, #table [tabindex='0']") ??
    byId("hint");
  if (focused >= 0) /** @type {HTMLElement} */ (heir).focus();
}
