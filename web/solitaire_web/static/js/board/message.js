// The message line, where the game says everything, and the suggested actions under it. Words never
// shrink. Only where zoom leaves no room to make is a long message stepped through with More.

import { sentences, t } from "../words/translate.js";
import { button, byId, el, fill, set } from "./dom.js";
import { clearsStorageWeekly } from "./installed.js";

/**
 * @typedef {object} Passage
 * @property {Phrase | null | undefined} text
 * @property {boolean} fresh What has been said already is shown, but not spoken again.
 * @property {boolean} [warning]
 */
/** @typedef {{word: string, passage: Passage}} Word */

/** @param {() => void} makeRoom */
export function createMessage(makeRoom) {
  const [box, line, more] = ["message", "status", "more"].map(byId);
  /** @type {Word[]} */
  let words = [];
  /** @type {Passage} For screen readers alone. */
  let aloud = { text: null, fresh: false };
  let page = { from: 0, to: 0 };
  /** @typedef {{message: Partial<Message>, coaching: string, problem: ConnectionProblem | null}} Said */
  /** @type {Said} What a screen reader has been told. One act may draw twice, and is told once. */
  let told = { message: {}, coaching: "", problem: null };
  let drawn = { ...told, language: "" };

  /** @param {number} from */
  function showPage(from, isNew = false) {
    const overflows = (/** @type {number} */ to) => {
      write(line, words, { from, to }, aloud);
      return to > 0 && line.offsetHeight > box.clientHeight;
    };
    box.classList.remove("paged");
    more.hidden = true;
    let to = words.length;
    // Writing the same words again would have them spoken again.
    if (isNew || page.from !== from || page.to !== to) write(line, words, { from, to }, aloud);
    page = { from, to };
    makeRoom();
    if (from === 0 && line.offsetHeight <= box.clientHeight) return;
    const [onward, again] = [t("screen.more"), t("screen.from-the-start")].map(String);
    box.style.setProperty("--letters", String(Math.max(onward.length, again.length)));
    box.classList.add("paged");
    while (to > from + 1 && overflows(to)) to -= 1;
    // A page ends with a sentence where it can.
    const ends = words.slice(from, to).map(({ word }) => /[.!?]$/.test(word));
    if (to < words.length && ends.includes(true)) to = from + ends.lastIndexOf(true) + 1;
    overflows(to);
    page = { from, to };
    more.hidden = false;
    fill(more, el("span", {}, to < words.length ? onward : again));
  }

  box.addEventListener("click", () => more.hidden || showPage(page.to % words.length));

  /**
   * @param {Store} store
   * @param {Message} own The mode's words.
   * @param {Phrase | null | undefined} coaching They follow those.
   */
  return ({ state, storage }, own, coaching) => {
    const { notice, connectionProblem: problem, game, language } = state;
    const message = notice ? { words: notice, aloud: null, interim: false } : own;
    const now = { message, coaching: `${coaching ?? ""}`, problem, language };
    const differs = (/** @type {Said} */ { message: other }) =>
      message.words !== other.words ||
      message.aloud !== other.aloud ||
      message.interim !== other.interim;
    const isSame =
      now.coaching === drawn.coaching && problem === drawn.problem && language === drawn.language;
    if (isSame && !differs(drawn)) return showPage(0);
    drawn = now;
    setTimeout(() => {
      told = now;
    });
    const kept = clearsStorageWeekly() ? "trouble.kept.week" : "trouble.kept";
    const promise = game && t(storage.isDurable() ? kept : "trouble.stay");
    const trouble = problem && sentences(t(`trouble.${problem}`), promise);
    const warning = { text: trouble, warning: true, fresh: problem !== told.problem };
    const said = [
      { text: message.words, fresh: differs(told) && !message.interim },
      { text: notice ? null : coaching, fresh: now.coaching !== told.coaching },
    ];
    words = (warning.fresh ? [warning, ...said] : [...said, warning]).flatMap((passage) =>
      `${passage.text ?? ""}`.split(" ").flatMap((word) => (word ? { word, passage } : [])),
    );
    byId("talk").classList.toggle("silent", words.length === 0);
    aloud = { ...said[0], text: message.aloud };
    showPage(0, true);
    // For Speak. A quick player cuts it off, so the move comes before any coaching.
    const news = [warning, said[0], aloud, said[1]].filter(({ text, fresh }) => text && fresh);
    line.dispatchEvent(new CustomEvent("said", { detail: news.map(({ text }) => text).join(" ") }));
    // Only where zoom has made the page scroll does this move anything.
    if (said[0].fresh && words.length > 0) box.scrollIntoView({ block: "nearest" });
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
 * @param {Passage} aloud
 */
function write(line, words, { from, to }, aloud) {
  /** @type {(some: Word[], unseen: boolean) => HTMLElement[]} */
  const runs = (some, unseen) =>
    [...new Set(some.map(({ passage }) => passage))].map((passage) => {
      const own = some.filter((each) => each.passage === passage).map(({ word }) => word);
      const look = { class: unseen && "unseen", "aria-hidden": !passage.fresh && "true" };
      const text = unseen ? setApart(own.join(" ")) : `${own.join(" ")} `;
      return el(passage.warning ? "b" : "span", look, text);
    });
  const look = { class: "unseen", "aria-hidden": !aloud.fresh && "true" };
  const whole = el(
    "div",
    {},
    ...runs(words.slice(0, from), true),
    ...runs(words.slice(from, to), false),
    ...runs(words.slice(to), true),
    aloud.text && el("span", look, setApart(`${aloud.text}`)),
  );
  fill(line, whole);
}

/**
 * A suggestion's words, of which the style sheet shows those that the screen has room for.
 * @param {Suggestion} id
 */
export const labelsOf = (id) => [
  el("span", { class: "in-full" }, t(`suggestion.${id}`)),
  el("span", { class: "in-brief" }, t(`brief.${id}`)),
];

/**
 * @param {Message} message
 * @param {string} language
 * @param {(suggestion: Suggestion) => unknown} accept
 */
export function drawSuggestions({ suggestions, dimmed }, language, accept) {
  const box = byId("suggestions");
  const facts = {
    "data-suggestions": suggestions.join(),
    lang: language,
    "data-dimmed": dimmed || "",
  };
  if (Object.entries(facts).every(([name, fact]) => box.getAttribute(name) === fact)) return;
  byId("talk").classList.toggle("single", suggestions.length === 1);
  set(box, facts);
  const focused = box.querySelector(":focus")?.getAttribute("data-suggestion");
  const made = suggestions.map((id) => {
    const look = { "data-suggestion": id, "aria-disabled": id === dimmed && "true" };
    return fill(
      button("", () => accept(id), look),
      ...labelsOf(id),
    );
  });
  fill(box, ...made);
  if (focused) (made.find(({ dataset }) => dataset.suggestion === focused) ?? made[0])?.focus();
}
