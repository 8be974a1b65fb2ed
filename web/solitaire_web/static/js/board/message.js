// The message line, where the game says everything, and the suggested actions under it. Words never
// shrink: a message that is too long for its box is stepped through with More.

import { sentences, t } from "../words/translate.js";
import { button, byId, el, fill, set } from "./dom.js";
import { clearsStorageWeekly } from "./installed.js";

/**
 * @typedef {object} Passage
 * @property {string} text
 * @property {"warning" | "words"} kind
 * @property {boolean} fresh What has been said already is shown, but not spoken again.
 */
/** @typedef {{word: string, passage: Passage}} Word */

export function createMessage() {
  const [box, line, more] = ["message", "status", "more"].map(byId);
  /** @type {Word[]} */
  let words = [];
  let aloud = "";
  let page = { from: 0, to: 0 };

  /** @param {number} from */
  function showPage(from) {
    const overflows = (/** @type {number} */ to) => {
      write(line, words, { from, to }, aloud);
      return to > 0 && line.offsetHeight > box.clientHeight;
    };
    const [onward, again] = [t("screen.more"), t("screen.from-the-start")];
    box.style.setProperty("--letters", String(Math.max(onward.length, again.length)));
    box.classList.remove("paged");
    let to = words.length;
    if (from > 0 || overflows(to)) {
      box.classList.add("paged");
      while (to > from + 1 && overflows(to)) to -= 1;
      // A page ends with a sentence where it can.
      const ends = words.slice(from, to).map(({ word }) => /[.!?]$/.test(word));
      if (to < words.length && ends.includes(true)) to = from + ends.lastIndexOf(true) + 1;
      overflows(to);
    }
    page = { from, to };
    more.hidden = from === 0 && to === words.length;
    fill(more, el("span", {}, to < words.length ? onward : again));
  }

  box.addEventListener("click", () => more.hidden || showPage(page.to % words.length));
  let size = "";
  const sizeNow = () => `${box.clientWidth} ${box.clientHeight}`;
  new ResizeObserver(() =>
    requestAnimationFrame(() => {
      if (size !== sizeNow() && (!more.hidden || line.offsetHeight > box.clientHeight)) showPage(0);
      size = sizeNow();
    }),
  ).observe(box);

  /**
   * @param {State} state
   * @param {State} before
   * @param {LocalStore} storage
   */
  return ({ message, connectionProblem, game }, before, storage) => {
    const kept = clearsStorageWeekly() ? "trouble.kept.week" : "trouble.kept";
    const promise = game && t(storage.isDurable() ? kept : "trouble.stay");
    const text = connectionProblem ? sentences(t(`trouble.${connectionProblem}`), promise) : "";
    /** @type {Passage} */
    const warning = {
      kind: "warning",
      text,
      fresh: connectionProblem !== before.connectionProblem,
    };
    const isNew = message !== before.message;
    /** @type {Passage} */
    const said = { kind: "words", text: message.words, fresh: isNew && !message.interim };
    words = (warning.fresh ? [warning, said] : [said, warning]).flatMap((passage) =>
      passage.text.split(" ").flatMap((word) => (word ? { word, passage } : [])),
    );
    box.parentElement?.classList.toggle("silent", words.length === 0);
    aloud = said.fresh ? message.aloud : "";
    showPage(0);
    // Measuring makes the browser lay out the page at once, which a move with no words can spare.
    if (words.length === 0) return;
    size = sizeNow();
    // Only where zoom has made the page scroll does this move anything.
    if (isNew) box.scrollIntoView({ block: "nearest" });
  };
}

/**
 * Plain spaces next to unseen text collapse, and a screen reader then runs two words together.
 * @param {string} text
 */
const setApart = (text) => `\u00a0${text}\u00a0`;

/**
 * Screen readers get all the pages at once. They get it as one new element, because several are
 * read out of order, or twice.
 * @param {HTMLElement} line
 * @param {Word[]} words
 * @param {{from: number, to: number}} page
 * @param {string} aloud
 */
function write(line, words, { from, to }, aloud) {
  /** @type {(some: Word[], unseen: boolean) => HTMLElement[]} */
  const runs = (some, unseen) =>
    [...new Set(some.map(({ passage }) => passage))].map((passage) => {
      const own = some.filter((each) => each.passage === passage).map(({ word }) => word);
      const look = { class: unseen && "unseen", "aria-hidden": !passage.fresh && "true" };
      const text = unseen ? setApart(own.join(" ")) : `${own.join(" ")} `;
      return el(passage.kind === "warning" ? "b" : "span", look, text);
    });
  const whole = el(
    "div",
    {},
    ...runs(words.slice(0, from), true),
    ...runs(words.slice(from, to), false),
    ...runs(words.slice(to), true),
    aloud && el("span", { class: "unseen" }, setApart(aloud)),
  );
  fill(line, whole);
}

/**
 * @param {Suggestion[]} suggestions
 * @param {string} language
 * @param {(suggestion: Suggestion) => unknown} accept
 */
export function drawSuggestions(suggestions, language, accept) {
  const box = byId("suggestions");
  if (box.dataset.suggestions === suggestions.join() && box.lang === language) return;
  box.parentElement?.classList.toggle("suggesting", suggestions.length > 0);
  box.parentElement?.classList.toggle(
    "crowded",
    suggestions.includes("warn-me") || suggestions.includes("learn"),
  );
  set(box, { "data-suggestions": suggestions.join(), lang: language });
  const focused = [...box.children].findIndex((suggestion) => suggestion.matches(":focus"));
  const made = suggestions.map((suggestion) =>
    fill(
      button("", () => accept(suggestion), { "data-suggestion": suggestion }),
      el("span", { class: "in-full" }, t(`suggestion.${suggestion}`)),
      el("span", { class: "in-brief" }, t(`brief.${suggestion}`)),
    ),
  );
  fill(box, ...made);
  const successor = made[focused] ?? made[0] ?? document.querySelector("#table [tabindex='0']");
  if (focused >= 0) (successor ?? byId("hint")).focus();
}

/** @param {Suggestion} suggestion */
export function focusSuggestion(suggestion) {
  /** @type {HTMLElement | null} */ (
    document.querySelector(`[data-suggestion="${suggestion}"]`)
  )?.focus();
}
