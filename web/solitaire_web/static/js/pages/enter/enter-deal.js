// Enter your own cards: a picture of the table, filled from a keypad, the keyboard or pasted text.

import { button, el, fill, set } from "../../board/dom.js";
import { houseNote, p, page, tiles } from "../../dialog/controls.js";
import { closingAfter, confirmFirst } from "../../dialog/dialog.js";
import {
  emptyDraft,
  erasing,
  inserting,
  placesOf,
  placing,
  removing,
  swapping,
  toPlace,
  turningPile,
} from "../../game/draft.js";
import { hasPile, ranksIn } from "../../game/rules.js";
import { goBack, openPage } from "../../state/navigation.js";
import { gameName, rankTerm } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";
import { draftPicture, placeName } from "./draft-picture.js";
import { dealDraft, enteringAt, missing } from "./entering.js";
import { keypad, listenToTyping } from "./keypad.js";

/** @type {(app: App, id?: string) => Page | null} */
export function enterPage(app, id) {
  const entering = enteringAt(app, id);
  if (!entering) return null;
  const open = (/** @type {string} */ name) => openPage(app, id ? `${name}/${id}` : name);
  const { rules, saved, replacing } = entering;
  let draft = saved.read();
  /** Whether the next place that is pressed changes cards with the current one. */
  let swapWanted = false;
  const line = el("p", { class: "entry-line", "aria-live": "polite" });
  const picture = draftPicture(rules, draft.cards.length, {
    press: (at) => (swapWanted && at !== draft.at ? swap(at) : choose(at)),
    reach: (at) => swapWanted || choose(at),
  });
  const dealIt = closingAfter(app, () => dealDraft(app, entering));
  const dealKey = button(t("choose.deal"), () =>
    toPlace(draft) ? tell(missing(draft)) : dealIt(),
  );
  const edits = el(
    "div",
    { class: "edits" },
    button(t("enter.insert"), insert),
    button(t("enter.remove"), remove),
    button(t("enter.swap"), () => askWhichToSwap(t("enter.swap.which", { place: here() }))),
  );
  const keys = keypad(rules, place, button(t("enter.erase"), erase), dealKey);
  const pad = el("div", { class: "entry-pad" }, line, keys.element, edits);
  const here = () => placeName(rules, draft.at);
  const prompt = () =>
    toPlace(draft) ? t("enter.next", { place: here(), count: toPlace(draft) }) : t("enter.full");

  /** @type {(words: Phrase | null, suspects?: number[]) => void} */
  function tell(words, suspects = []) {
    picture.draw(draft, suspects);
    keys.draw(draft);
    set(dealKey, { class: !toPlace(draft) && "primary" });
    fill(line, words);
    // The words then ask for a tap on one of the suspects, so the nearest must be in view.
    const [nearest = draft.at] = [...suspects].sort(
      (a, b) => Math.abs(a - draft.at) - Math.abs(b - draft.at),
    );
    reveal(picture.places[nearest], pad);
  }

  /** @param {Draft} next */
  function change(next) {
    draft = next;
    swapWanted = false;
    saved.write(draft);
  }

  /** @param {number} at */
  function choose(at) {
    change({ ...draft, at });
    tell(t(draft.cards[at] ? "enter.change" : "enter.fill", { place: here() }));
  }

  /** @param {string} rank */
  function place(rank) {
    if (!ranksIn(rules.cards).includes(rank)) {
      return tell(t("enter.no-such-rank", { game: gameName(rules.id), rank: rankTerm(rank) }));
    }
    const next = placing(rules, draft, rank);
    if (!next) {
      return askWhichToSwap(t("enter.fifth", { rank: rankTerm(rank) }), placesOf(draft, rank));
    }
    change(next);
    tell(sentences(t("enter.placed", { rank: rankTerm(rank) }), prompt()));
  }

  /** @type {(words: Phrase | null, suspects?: number[]) => void} */
  function askWhichToSwap(words, suspects) {
    swapWanted = true;
    tell(words, suspects);
  }

  /** @param {number} other */
  function swap(other) {
    const swapped = swapping(draft, other);
    // If a card has moved into an empty place, its old place is the one to fill.
    change(swapped.cards[other] ? swapped : { ...swapped, at: other });
    tell(sentences(t("enter.swapped"), prompt()));
  }

  function insert() {
    const next = inserting(draft);
    const lost = draft.cards.find((card) => card && !next.cards.includes(card));
    const pushedOff = lost ? t("enter.pushed-off", { rank: rankTerm(lost[0]) }) : null;
    change(next);
    tell(sentences(t("enter.inserted"), pushedOff, t("enter.fill", { place: here() })));
  }

  function remove() {
    const next = removing(draft);
    change({ ...next, at: next.cards.indexOf(null) });
    tell(sentences(t("enter.removed"), prompt()));
  }

  function erase() {
    const next = erasing(draft);
    const card = draft.cards[next.at];
    change(next);
    tell(sentences(card !== null && t("enter.erased", { rank: rankTerm(card[0]) }), prompt()));
  }

  function turnPile() {
    change(turningPile(draft, rules.layout.slots.length));
    const top = draft.cards[rules.layout.slots.length];
    picture.draw(draft, []);
    fill(line, top ? t("enter.turned", { rank: rankTerm(top[0]) }) : t("enter.turned.empty"));
  }

  async function clear() {
    saved.write(emptyDraft(rules));
    goBack(app);
  }

  const sheet = el(
    "div",
    {},
    p(t("enter.about", { game: gameName(rules.id) })),
    replacing && p(t("enter.replaces")),
    houseNote(app.state.variants, { variant: rules.id, house_rules: rules.house_rules }),
    tiles(
      button(t("enter.paste"), () => open("paste")),
      button(t("house.title"), () => open("enter-rules")),
    ),
    picture.element,
    tiles(
      hasPile(rules) && button(t("enter.turn"), turnPile),
      button(t("enter.clear"), () => confirmFirst(app, "enter.clear", clear)),
    ),
    p(t("enter.suits")),
  );
  sheet.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) reveal(target, pad);
  });
  const whole = el("div", { class: "entry" }, sheet, pad);

  // A space typed between two ranks must not press whichever button had the focus.
  /** @type {(act: (rank: string) => void) => (rank?: string) => void} */
  const thenFocus =
    (act) =>
    (rank = "") => {
      act(rank);
      picture.places[draft.at].focus({ preventScroll: true });
    };
  listenToTyping(whole, rules, {
    place: thenFocus(place),
    erase: thenFocus(erase),
    wait: () => tell(t("enter.one")),
    paste(text) {
      saved.writeText(text);
      open("paste");
      document.querySelector("dialog form button")?.dispatchEvent(new MouseEvent("click"));
    },
  });
  return {
    ...page(t(replacing ? "enter.correct" : "enter.title"), whole),
    shown: () => tell(prompt()),
  };
}

/**
 * Scrolls a button to where neither the heading nor the keypad lies over it.
 * @param {Element} target
 * @param {Element} pad
 */
function reveal(target, pad) {
  const dialog = /** @type {HTMLDialogElement} */ (pad.closest("dialog"));
  const [box, keys, frame, header] = [
    target,
    pad,
    dialog,
    dialog.querySelector("header") ?? dialog,
  ].map((element) => element.getBoundingClientRect());
  const top = Math.max(frame.top, header.bottom + 4);
  const bottom = keys.left < box.right ? frame.bottom - keys.height : frame.bottom;
  if (box.top >= top && box.bottom <= bottom) return;
  dialog.scrollTop += (box.top + box.bottom - top - bottom) / 2;
}
