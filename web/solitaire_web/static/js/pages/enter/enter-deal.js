// Enter your own cards: a picture of the table, filled from a keypad, the keyboard or pasted text.

import { InputError } from "../../api/errors.js";
import { button, el, fill, set } from "../../board/dom.js";
import { houseNote, p, tiles } from "../../dialog/controls.js";
import { closingAfter, dialogPage, oneFieldForm, showDialog } from "../../dialog/dialog.js";
import {
  draftOf,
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
import { remembering, sameRules } from "../../game/house-rules.js";
import { hasPile, ranksIn, variantNamed } from "../../game/rules.js";
import { deal } from "../../play/deals.js";
import { greet } from "../../play/outcome.js";
import { setLastUnfinished } from "../../state/actions.js";
import { changeSettings } from "../../state/game-actions.js";
import { savedDraft } from "../../storage/drafts.js";
import { deleteGame, readDeck } from "../../sync/games.js";
import { gameName, rankTerm } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";
import { askHouseRules } from "../choose/house-rules.js";
import { draftPicture, placeName } from "./draft-picture.js";
import { keypad, listenToTyping } from "./keypad.js";

/**
 * `replacing` is the game that is being corrected.
 * @typedef {{rules: Rules, saved: ReturnType<typeof savedDraft>, replacing?: ShownGame}} Entering
 */

/** @type {(app: App, rules: Rules) => void} */
export const enterDeal = (app, rules) =>
  showDraft(app, { rules, saved: savedDraft(app.storage, rules) });

/** @type {(app: App, game: ShownGame) => void} */
export const correctDeal = (app, game) =>
  showDraft(app, {
    rules: game.rules,
    saved: savedDraft(app.storage, game.rules, game),
    replacing: game,
  });

/**
 * @param {App} app
 * @param {Entering} entering
 * @param {string} [syncNotice] What has just been done to the draft.
 */
function showDraft(app, entering, syncNotice) {
  const { rules, saved, replacing } = entering;
  let draft = saved.read();
  /** Whether the next place that is pressed changes cards with the current one. */
  let swapWanted = false;
  const line = el("p", { class: "entry-line", "aria-live": "polite" });
  const picture = draftPicture(rules, draft.cards.length, {
    press: (at) => (swapWanted && at !== draft.at ? swap(at) : choose(at)),
    reach: (at) => swapWanted || choose(at),
  });
  const dealIt = closingAfter(() => dealDraft(app, entering));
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

  /** @type {(words: string, suspects?: number[]) => void} */
  function tell(words, suspects = []) {
    picture.draw(draft, suspects);
    keys.draw(draft);
    set(dealKey, { class: !toPlace(draft) && "primary" });
    fill(line, words);
    reveal(picture.places[draft.at], pad);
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

  /** @type {(words: string, suspects?: number[]) => void} */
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
    if (!next) return tell(t("enter.no-room"));
    change(next);
    tell(sentences(t("enter.inserted"), t("enter.fill", { place: here() })));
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
    tell(sentences(card && t("enter.erased", { rank: rankTerm(card[0]) }), prompt()));
  }

  function turnPile() {
    change(turningPile(draft, rules.layout.slots.length));
    const top = draft.cards[rules.layout.slots.length];
    picture.draw(draft, []);
    fill(line, top ? t("enter.turned", { rank: rankTerm(top[0]) }) : t("enter.turned.empty"));
  }

  const sheet = el(
    "div",
    {},
    p(t("enter.about", { game: gameName(rules.id) })),
    replacing && p(t("enter.replaces")),
    houseNote(app.state.variants, { variant: rules.id, house_rules: rules.house_rules }),
    tiles(
      button(t("enter.paste"), () => askForText(app, entering)),
      button(t("house.title"), () => changeRules(app, entering)),
    ),
    picture.element,
    tiles(
      hasPile(rules) && button(t("enter.turn"), turnPile),
      button(t("enter.clear"), () => askToClear(app, entering)),
    ),
    p(t("enter.suits")),
  );
  sheet.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) reveal(target, pad);
  });
  const page = showDialog(
    t(replacing ? "enter.correct" : "enter.title"),
    el("div", { class: "entry" }, sheet, pad),
  );

  // A space typed between two ranks must not press whichever button had the focus.
  /** @type {(act: (rank: string) => void) => (rank?: string) => void} */
  const thenFocus =
    (act) =>
    (rank = "") => {
      act(rank);
      picture.places[draft.at].focus({ preventScroll: true });
    };
  listenToTyping(page, rules, {
    place: thenFocus(place),
    erase: thenFocus(erase),
    wait: () => tell(t("enter.one")),
    paste: (text) => askForText(app, entering, text).querySelector("button")?.click(),
  });
  tell(sentences(syncNotice, prompt()));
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
    dialog.querySelector("header button") ?? dialog,
  ].map((element) => element.getBoundingClientRect());
  const top = Math.max(frame.top, header.bottom + 12);
  const bottom = keys.left < box.right ? frame.bottom - keys.height : frame.bottom;
  if (box.top >= top && box.bottom <= bottom) return;
  dialog.scrollTop += (box.top + box.bottom - top - bottom) / 2;
}

/** @param {Draft} draft */
const missing = (draft) => t("enter.missing", { count: toPlace(draft) });

/**
 * @param {App} app
 * @param {Entering} entering
 */
async function dealDraft(app, { rules: { id, house_rules }, saved, replacing }) {
  const draft = saved.read();
  if (toPlace(draft)) throw new InputError(missing(draft));
  const deck = draft.cards.join(" ");
  // A correction is not dealt if its deck is on show already: either nothing was changed, or an
  // earlier try dealt it and then failed to delete the old game.
  const isDealt = () =>
    app.state.game?.deck.join(" ") === deck && sameRules(app.state.game.house_rules, house_rules);
  if (!replacing || !isDealt()) await deal(app, { variant: id, house_rules, deck });
  if (replacing && app.state.game && app.state.game.id !== replacing.id && isDealt()) {
    await deleteGame(app, replacing.id, true);
    setLastUnfinished(app, null);
    greet(app, app.state.game);
  }
  saved.forget();
}

/**
 * @param {App} app
 * @param {Entering} entering
 */
function changeRules(app, entering) {
  const variant = variantNamed(app.state.variants, entering.rules.id);
  let { house_rules } = entering.rules;
  const changed = () => ({ ...entering, rules: { ...variant, house_rules } });
  const dealIt = closingAfter(() => dealDraft(app, changed()));
  /** @type {(then: () => unknown) => (chosen: HouseRules) => unknown} */
  const taking = (then) => (chosen) => {
    house_rules = chosen;
    return then();
  };
  askHouseRules(variant, {
    rules: house_rules,
    remember: entering.replacing
      ? null
      : (chosen) => changeSettings(app, remembering(variant, chosen)),
    back: taking(() => showDraft(app, changed())),
    deal: taking(dealIt),
  });
}

/**
 * @param {App} app
 * @param {Entering} entering
 */
function askToClear(app, entering) {
  const clear = () => {
    entering.saved.write(emptyDraft(entering.rules));
    showDraft(app, entering);
  };
  showDialog(
    t("enter.clear.title"),
    tiles(
      button(t("dialog.no"), () => showDraft(app, entering)),
      button(t("enter.clear.yes"), clear, { class: "danger" }),
    ),
  );
}

/**
 * The server reads the text, and the picture then shows how it was read.
 * @param {App} app
 * @param {Entering} entering
 * @param {string} [pasted]
 */
function askForText(app, entering, pasted) {
  const { rules, saved } = entering;
  const field = el("textarea", { rows: 8, autocapitalize: "characters" }, pasted ?? saved.text());
  field.addEventListener("input", () => saved.writeText(field.value));
  const form = oneFieldForm(t("enter.field"), field, t("enter.read"), async (text) => {
    saved.writeText(text);
    const { deck } = await readDeck(app, rules.id, text);
    if (dialogPage() !== page) return;
    saved.write(draftOf(deck));
    showDraft(app, entering, t("enter.was-read"));
  });
  const page = showDialog(
    t("enter.paste"),
    p(t(hasPile(rules) ? "enter.text.pile" : "enter.text.columns")),
    form,
    tiles(button(t("suggestion.back"), () => showDraft(app, entering))),
  );
  return form;
}
