// Look under: one card and all that it holds down, in large print. It changes nothing on the table.

import { cardFace } from "../board/card-art.js";
import { button, el, fill } from "../board/dom.js";
import { labelsOf } from "../board/message.js";
import { p, page, pinned, tiles } from "../dialog/controls.js";
import { layersUnder, slotOf } from "../game/layouts.js";
import { isAvailable } from "../game/rules.js";
import { say } from "../play/speech.js";
import { changeView } from "../play/views.js";
import { displayOf } from "../state/display.js";
import { closePages, renamePage } from "../state/navigation.js";
import { cardName, cardTerms, tagOf } from "../words/names.js";
import { covered, underInWords } from "../words/narration.js";
import { sentences, t } from "../words/translate.js";

/** @type {(app: App, wanted?: string) => Page | null} */
export function underPage(app, wanted) {
  const display = displayOf(app);
  if (!display || display.won) return null;
  const { position, marks, selection, coaching } = display;
  const cards = inOrder(display);
  const named = (/** @type {string | undefined} */ name) => cards.find(({ card }) => card === name);
  const pointedAt = [wanted, selection?.picked?.card, coaching.kept?.partner, ...marks.keys()];
  let chosen = pointedAt.map(named).find(Boolean) ?? cards[0];
  if (!chosen) return null;

  const itself = el("div", { class: "picture-felt" });
  const words = el("p", { "aria-live": "polite" });
  const around = el("div", { class: "picture-felt" });

  /** @type {(card: string, tag: "span" | "button") => HTMLElement} */
  function drawn(card, tag) {
    const [face, mark, onTable] = [cardFace(card, "large"), coaching.marks.get(card), named(card)];
    face.append(el("span", { class: "tag" }, tagOf(mark)));
    const look = `card suit-${card[1]} ${onTable && isAvailable(onTable) ? "" : "covered"}`;
    const marked = { class: look, "data-mark": mark, "data-tagged": Boolean(tagOf(mark)) };
    const picture = el("span", { ...marked, "aria-hidden": "true" }, face);
    if (tag === "span") return el("span", { class: "one-card" }, picture);
    const choose = () => show(onTable ?? chosen, true);
    return button(picture, choose, { class: "one-card", "aria-label": cardName(card) });
  }

  /** @param {string[]} cards */
  const row = (cards) =>
    cards.length > 0 && el("div", {}, ...cards.map((it) => drawn(it, "button")));

  /** @type {(card: TableCard, fromTheList?: boolean) => void} */
  function show(card, fromTheList = false) {
    chosen = card;
    const layers = layersUnder(position, card.card);
    const parts = { card: cardTerms(card.card), count: layers.flat().length };
    const count = t(parts.count > 0 ? "under.count" : "under.none", parts);
    const [first, ...deeper] = underInWords(layers);
    const aloud = sentences(...deeper, !isAvailable(card) && covered(card));
    fill(itself, drawn(card.card, "span"));
    fill(words, sentences(count, first), " ", el("span", { class: "unseen" }, aloud));
    // As they lie on the table: the deepest at the top, and any that cover this one at the bottom.
    const own = el("div", { class: "own" }, drawn(card.card, "span"));
    fill(around, ...layers.map(row).reverse(), own, row(card.covered_by));
    if (!words.isConnected) return;
    renamePage(app, `under/${card.card}`);
    // The button that had the focus has gone.
    if (fromTheList) next.focus({ preventScroll: true });
    words.closest("dialog")?.scrollTo({ top: 0 });
    say(app, { news: `${words.textContent}`, place: false });
  }

  /** @param {number} by */
  const step = (by) => show(cards[(cards.indexOf(chosen) + by + cards.length) % cards.length]);
  const previous = fill(
    button("", () => step(-1)),
    ...labelsOf("previous"),
  );
  const next = button(t("suggestion.next"), () => step(1), { class: "primary" });
  show(chosen);
  const content = el(
    "div",
    { class: "under" },
    el("div", { class: "lead" }, itself, words),
    around,
  );
  function showWholeTable() {
    closePages(app);
    changeView(app, "whole");
  }
  const whole = app.browser.isCloseUp() && tiles(button(t("view.whole"), showWholeTable));
  return {
    ...page(t("under.title"), content, p(t("under.about")), whole, pinned(previous, next)),
    shown: () => say(app, { news: `${words.textContent}` }),
  };
}

/**
 * The cards that can be played come first, from left to right, and then the rest from the front back.
 * @param {Display} display
 */
function inOrder({ table, rules }) {
  /** @param {TableCard} card */
  const keysOf = (card) => [
    Number(!isAvailable(card)),
    Number(card.area === "column"),
    isAvailable(card) ? 0 : -card.row,
    slotOf(rules.layout, card).x,
  ];
  /** @type {(one: number[], other: number[]) => number} */
  const compare = (one, other) => one.map((key, at) => key - other[at]).find(Boolean) ?? 0;
  return table.cards
    .filter(({ area }) => area === "pyramid" || area === "column")
    .sort((one, other) => compare(keysOf(one), keysOf(other)));
}
