// The ways to give a rank: large keys that count what is left, and the keyboard.

import { button, el, fill, set } from "../../board/dom.js";
import { toPlace, typedRanks, unplaced } from "../../game/draft.js";
import { ranksIn } from "../../game/rules.js";
import { rankSign, rankTerm } from "../../words/names.js";
import { t } from "../../words/translate.js";

/**
 * @param {Rules} rules
 * @param {(rank: string) => unknown} place
 * @param {HTMLElement[]} others The keys that follow the ranks.
 */
export function keypad(rules, place, ...others) {
  const ranks = ranksIn(rules.cards);
  const keys = ranks.map((rank) => button("", () => place(rank), { class: "rank-key" }));
  const group = { class: "keypad", role: "group", "aria-label": t("enter.keypad") };

  /** @param {Draft} draft */
  function draw(draft) {
    // Once every place is filled, a key swaps two cards.
    const full = toPlace(draft) === 0;
    for (const [index, rank] of ranks.entries()) {
      const count = unplaced(rules, draft, rank).length;
      fill(
        keys[index],
        rankSign(rank),
        el("small", {}, full ? t("enter.swap") : t("enter.left", { count })),
      );
      set(keys[index], {
        "aria-label": full
          ? t("enter.key.swap", { rank: rankTerm(rank) })
          : t("enter.key", { rank: rankTerm(rank), count }),
        "data-left": !full && count,
      });
    }
  }

  return { element: el("div", group, ...keys, ...others), draw };
}

/**
 * Listens for typing and pasting, wherever the focus is, for as long as a page is on show.
 * @param {HTMLElement} page
 * @param {Rules} rules
 * @param {object} handlers
 * @param {(rank: string) => unknown} handlers.place
 * @param {() => unknown} handlers.erase
 * @param {() => unknown} handlers.wait A 1 was typed, and the next key decides what it is.
 * @param {(text: string) => unknown} handlers.paste
 */
export function listenToTyping(page, rules, { place, erase, wait, paste }) {
  let afterOne = false;
  const over = new AbortController();
  /** @type {<K extends keyof DocumentEventMap>(type: K, handle: (event: DocumentEventMap[K]) => unknown) => void} */
  const on = (type, handle) =>
    document.addEventListener(type, (event) => (page.isConnected ? handle(event) : over.abort()), {
      signal: over.signal,
    });

  on("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === "Backspace" || key === "Delete") {
      afterOne = false;
      return erase();
    }
    if (key.length > 1) return;
    const { ranks, waits } = typedRanks(key, afterOne, ranksIn(rules.cards), rankSign);
    afterOne = waits;
    if (waits || ranks.length > 0) event.preventDefault();
    for (const rank of ranks) place(rank);
    if (waits) wait();
  });
  on("click", () => {
    afterOne = false;
  });
  on("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    event.preventDefault();
    if (text) paste(text);
  });
}
