// Draws a table. Each card keeps its button while it lies there, so focus and animation survive.

import { isUnknown } from "../model/rules.js";
import { settings } from "../model/settings.js";
import { cardName, placeName, theCards } from "../words/names.js";
import { faceDrawings } from "./card-art.js";
import { byId, el, fill, set, setLengths } from "./dom.js";
import { keepFocusOnTable } from "./focus.js";
import { layOut } from "./layout.js";
import { celebrate, dealIn, fadeIn, leave, slideIn, turnOver } from "./motion.js";
import { drawPile, pileButton, pileParts } from "./pile.js";

/** @typedef {{gameId: string, table: Table, variant: Variant, marks: Marks, won: boolean}} Scene */

const OFFER_REMS = 7.2;

const screen = byId("screen");
const felt = byId("felt");
const surface = byId("table");
const victory = el(
  "p",
  { class: "victory" },
  el("img", { src: "static/art/icon.svg", alt: "" }),
  "Well played!",
);
surface.append(...pileParts);

/** @type {Map<string, {card: TableCard, button: HTMLButtonElement}>} */
let lying = new Map();
/** @type {Scene | undefined} */
let scene;
/** @type {import("./layout.js").Layout} */
let layout;

/** @param {(card: TableCard | "pile") => void} listener */
export function onTap(listener) {
  surface.addEventListener("click", ({ target }) => {
    const tapped = /** @type {Element} */ (target).closest("button");
    if (tapped === pileButton) listener("pile");
    const found = [...lying.values()].find(({ button }) => button === tapped);
    if (found) listener(found.card);
  });
}

/** @param {Scene} next */
export function drawTable(next) {
  const before = scene;
  const newDeal = before?.gameId !== next.gameId;
  scene = next;
  keepFocusOnTable(() => {
    if (newDeal) {
      for (const { button } of lying.values()) button.remove();
      lying = new Map();
      measure(next.variant);
    }
    drawPile(next.table, next.variant, layout, next.marks.get("pile"));
    drawCards(next, newDeal ? undefined : before?.table);
  });
  if (felt.classList.contains("scrolls")) bringIntoSight(next, before);
  if (!next.won) victory.remove();
  else if (!victory.isConnected) {
    surface.append(victory);
    if (!newDeal) celebrate(surface);
  }
}

/**
 * In a table that scrolls, shows the cards that have just been marked, or the one just dealt.
 * @param {Scene} next
 * @param {Scene | undefined} before
 */
function bringIntoSight({ table, marks }, before) {
  for (const [card, mark] of marks) {
    if (mark === "match" || before?.marks.get(card) === mark) continue;
    (lying.get(card)?.button ?? pileButton).scrollIntoView({ block: "nearest" });
  }
  if (before && table.pile?.count !== before.table.pile?.count) {
    pileButton.scrollIntoView({ block: "nearest" });
  }
}

/** Lays the same scene out again, with no animation. */
export function refit() {
  if (!scene) return;
  surface.classList.add("resizing");
  measure(scene.variant);
  drawTable(scene);
  surface.getBoundingClientRect();
  surface.classList.remove("resizing");
}

new ResizeObserver(() => requestAnimationFrame(refit)).observe(felt, { box: "border-box" });

/** @param {Variant} variant */
function measure(variant) {
  const shape = getComputedStyle(screen).getPropertyValue("--shape").trim();
  const larger = Boolean(settings.larger_cards);
  const fit = () => {
    const room = { width: felt.offsetWidth, height: felt.offsetHeight };
    layout = layOut(variant, room, shape, larger);
    return layout.width <= room.width && layout.height <= room.height;
  };
  // Offers need the corners by the apex, unless the table scrolls or large text outgrows them.
  screen.classList.remove("roomy");
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const apexOnFelt = () => layout.apex + (felt.offsetWidth - layout.width) / 2;
  const fitted = fit();
  const corner =
    shape === "short"
      ? (felt.offsetWidth - apexOnFelt() - layout.pitch) / 2
      : apexOnFelt() - layout.pitch;
  screen.classList.toggle("roomy", !fitted || corner < OFFER_REMS * rem);
  felt.classList.toggle("scrolls", !fit());

  surface.style.width = `${layout.width}px`;
  surface.style.height = `${layout.height}px`;
  setLengths(surface, { w: layout.w, "apex-on-table": layout.apex, ...layout.measures });
  setLengths(screen, { apex: apexOnFelt(), pitch: layout.pitch });
  // The cards that can be played lie at the foot of the table.
  felt.scrollTo(layout.apex - felt.offsetWidth / 2, layout.height);
}

/**
 * @param {Scene} next
 * @param {Table | undefined} before
 */
function drawCards({ table, marks }, before) {
  // The card under the top of the waste is drawn too, to show while the top one moves.
  const deepest = (table.pile?.waste_count ?? 0) - 2;
  const cards = table.cards.filter(({ area, row }) => area !== "waste" || row >= deepest);
  const staying = new Set(cards.map(({ card }) => card));
  const departing = [...lying.values()].filter(({ card }) => !staying.has(card.card));
  const previous = lying;
  lying = new Map();

  /** @type {Element} */
  let follower = pileButton;
  for (const [order, card] of [...cards.entries()].reverse()) {
    let button = previous.get(card.card)?.button;
    if (!button) {
      const turning = departing.findIndex(
        (old) => isUnknown(old.card) && old.card.area === card.area && old.card.row === card.row,
      );
      button =
        turning < 0
          ? el("button", { type: "button", tabindex: -1 })
          : departing.splice(turning, 1)[0].button;
      const art = isUnknown(card) ? [] : faceDrawings(card.card);
      fill(
        button,
        el("span", { class: "face" }, ...art, el("span", { class: "tag", "aria-hidden": "true" })),
      );
      if (turning >= 0) void turnOver(button);
      else {
        follower.before(button);
        arrive(button, card, order, before);
      }
    }
    describe(button, card, marks.get(card.card));
    lying.set(card.card, { card, button });
    follower = button;
  }

  for (const { card, button } of departing) {
    set(button, { "data-card": null, inert: true });
    if (isBuried(card) || isUnknown(card)) button.remove();
    else void leave(button);
  }
}

/** @param {TableCard} card */
const isBuried = (card) => card.area === "waste" && card.covered_by.length > 0;

/**
 * @param {HTMLElement} button
 * @param {TableCard} card
 * @param {number} order
 * @param {Table | undefined} before
 */
function arrive(button, card, order, before) {
  if (!before) void dealIn(button, order);
  else if (card.area === "waste" && isUnknown(card)) void slideIn(button, layout.dealButton);
  else if (!isBuried(card)) void fadeIn(button);
}

/**
 * @param {HTMLElement} button
 * @param {TableCard} card
 * @param {string | undefined} mark
 */
function describe(button, card, mark) {
  const hidden = isUnknown(card) || isBuried(card);
  const covered = !hidden && card.covered_by.length > 0;
  const state = covered ? `covered by ${theCards(card.covered_by)}` : "available";
  const spokenMark = mark === "hint" ? "suggested" : mark;
  const name = [cardName(card.card), placeName(card), state, spokenMark];
  set(button, {
    class: `card ${isUnknown(card) ? "face-down" : `suit-${card.card[1]}`} ${covered ? "covered" : ""}`,
    "data-card": !hidden && card.card,
    "data-area": card.area,
    "data-mark": mark,
    "aria-label": !hidden && name.filter(Boolean).join(", "),
    "aria-pressed": mark === "picked up" && "true",
    inert: hidden,
  });
  fill(/** @type {Element} */ (button.querySelector(".tag")), mark);
  button.style.zIndex = String(card.area === "pile" ? 30 : card.row + 1);
  setLengths(button, layout.spotOf(card));
}
