// Draws the cards on the felt: the whole table, or a close-up of the cards that can be played.

import { gameName } from "../words/names.js";
import { t } from "../words/translate.js";
import { arrangeCloseUp, arrangeWhole, sizeOfWhole } from "./arrangement.js";
import { moveCards } from "./card-motion.js";
import { drawCards } from "./cards.js";
import { button, byId, el, fill, set, setLengths } from "./dom.js";
import { createDragging } from "./dragging.js";
import { keepFocusOnTable, keepOneTabStop } from "./focus.js";
import { tableMap } from "./map.js";
import { createPile, drawPile } from "./pile.js";
import { createLinesLayer, drawLines } from "./review-lines.js";

/** Under a card this narrow there is room for only one of the pile's captions. */
const CRAMPED_REM = 2.6;

/** @typedef {ReturnType<typeof measure>} Fit */

/** @param {import("./screen.js").Handlers} handlers */
export function createTable({ tap, drop, changeView }) {
  const [felt, surface] = [byId("felt"), byId("table")];
  const pile = createPile();
  const linesLayer = createLinesLayer();
  const previewSign = el("b", { class: "preview-sign" });
  const columnsPanel = el("div", { class: "columns-panel", "aria-hidden": "true" });
  const viewButton = button("", () => drawn?.next && changeView(drawn.next), {
    id: "view",
    hidden: true,
  });
  /** @type {import("./cards.js").CardButtons} */
  let cardButtons = new Map();
  /** @type {(Fit & {display: Display}) | undefined} */
  let drawn;

  /** @param {Display} display */
  function draw(display, resized = false) {
    const reshaped = resized || drawn?.display.outline !== display.outline;
    const fit = drawn && !reshaped ? drawn : measure(display);
    const before = drawn?.display;
    const sameTable =
      before?.deck.join() === display.deck.join() &&
      before.language === display.language &&
      before.face === display.face &&
      drawn?.arrangement.view === fit.arrangement.view;
    drawn = { ...fit, display };
    surface.classList.toggle("resizing", reshaped);
    felt.classList.toggle("previewing", Boolean(display.sign));
    fill(previewSign, display.sign);
    keepFocusOnTable(() => {
      if (!sameTable) {
        for (const { button } of cardButtons.values()) button.remove();
        cardButtons.clear();
      }
      drawPile(pile, display, fit.arrangement);
      const cards = drawCards(cardButtons, display, fit.arrangement, pile.button);
      cardButtons = cards.cardButtons;
      moveCards(before, display, cards, fit.arrangement);
    });
    drawLines(linesLayer, display, fit.arrangement, cardButtons);
    drawColumnsPanel(columnsPanel, display, fit.arrangement);
    drawViewButton(viewButton, display, fit);
  }

  /** @param {Element | null} target */
  function cardAt(target) {
    const touched = target?.closest("button");
    return [...cardButtons.values()].find(({ button }) => button === touched)?.card;
  }

  surface.append(columnsPanel, ...Object.values(pile), linesLayer);
  felt.append(viewButton, previewSign);
  surface.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const tapped = pile.button.contains(target) ? "pile" : cardAt(target);
    if (tapped) tap(tapped);
  });
  keepOneTabStop();
  const refit = () => drawn && draw(drawn.display, true);
  // Fitting can change the felt's size, which an observer must not do within its own call.
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(felt, { box: "border-box" });
  addEventListener("resize", refit);
  return { draw, refit, dragging: createDragging(() => drawn?.display.table, drop) };
}

/**
 * In the close-up, a panel sets the columns' cards apart from the pyramid's, and names the game.
 * @param {HTMLElement} panel
 * @param {Display} display
 * @param {Arrangement} arrangement
 */
function drawColumnsPanel(panel, { rules, won }, { columns }) {
  panel.hidden = !columns || Boolean(won);
  if (columns) setLengths(fill(panel, t("view.columns", { game: gameName(rules.id) })), columns);
}

/**
 * In the close-up this button is the map. On the whole table it stands in a free corner.
 * @param {HTMLElement} viewButton
 * @param {Display} display
 * @param {Fit} fit
 */
function drawViewButton(viewButton, { rules, table, marks, won }, { arrangement, next }) {
  const { map } = arrangement;
  viewButton.hidden = !next || Boolean(won);
  if (!next) return;
  const wide = Boolean(map && map.w > map.h * 2);
  const short = map ? map.w < 6 * rem() && "view.whole.short" : next === "close-up" && "view.back";
  const name = t(`view.${next}`);
  const label = short ? t(short) : name;
  set(viewButton, { class: map ? `with-map ${wide ? "wide" : ""}` : "corner", "aria-label": name });
  fill(viewButton, map && tableMap(rules, table, { marks, beside: wide }), el("span", {}, label));
  if (map) setLengths(viewButton, map);
}

const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** @param {Display} display */
function measure(display) {
  const { rules, larger, overview } = display;
  const [screen, felt, surface] = ["screen", "felt", "table"].map(byId);
  const shape = getComputedStyle(screen).getPropertyValue("--shape").trim();
  const sizeOf = (/** @type {Element} */ element) => {
    const { width, height } = element.getBoundingClientRect();
    return { width, height };
  };
  // Neither the learner's strip nor a long message must bring on the close-up.
  screen.className = "screen measuring";
  const whole = shape === "flowing" ? "no room" : sizeOfWhole(rules, sizeOf(screen), sizeOf(felt));
  const closeUp = whole === "no room" || larger;
  screen.className = `screen ${closeUp ? "close" : ""} ${closeUp && overview ? "overview" : ""}`;

  const rooms = /** @type {const} */ ([sizeOf(screen), sizeOf(felt)]);
  const arrangement =
    closeUp && !overview
      ? arrangeCloseUp(display, ...rooms, shape === "flowing")
      : arrangeWhole(rules, ...rooms, larger, rem());
  set(surface, { "data-view": arrangement.view });
  const { w, rank, step } = arrangement.measures;
  surface.classList.toggle("packed", step < rank + w * 0.3);
  surface.classList.toggle("tight", w < 60 || rank > w * 0.32);
  surface.classList.toggle("cramped", arrangement.view === "whole" && w < CRAMPED_REM * rem());
  const { width, height } = arrangement;
  setLengths(surface, { ...arrangement.measures, width, height });
  const { cornerAt } = arrangement;
  setLengths(felt, { "clear-edge": cornerAt ? surface.offsetTop + cornerAt : 0 });

  /** @type {import("./screen.js").View | null} What the view button leads to. */
  const next = closeUp ? (overview ? "close-up" : "whole") : whole === "small" ? "larger" : null;
  return { arrangement, next };
}
