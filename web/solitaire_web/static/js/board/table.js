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
/** A button that is narrower than this many letters has room for only a short word. */
const NARROW = 6.4;
/** A card on the map is at most this share of a real one, so that nobody takes it for one. */
const ON_THE_MAP = 0.4;

/** @typedef {ReturnType<typeof measure>} Fit */
/** @typedef {import("./arrangement.js").Room} Room */

export const isCloseUp = () => byId("table").dataset.view === "close-up";

/** @param {import("./screen.js").Handlers} handlers */
export function createTable({ tap, drop, command, changeView }) {
  const [felt, surface] = [byId("felt"), byId("table")];
  const pile = createPile();
  const linesLayer = createLinesLayer();
  const previewSign = el("b", { class: "preview-sign" });
  const columnsPanel = el("div", { class: "columns-panel", "aria-hidden": "true" });
  const viewButton = button("", () => drawn?.next && changeView(drawn.next), {
    id: "view",
    hidden: true,
  });
  const underButton = button("", () => command("under"), { id: "under", hidden: true });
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
    drawUnderButton(underButton, display, fit.arrangement);
  }

  /** @param {Element | null} target */
  function cardAt(target) {
    const touched = target?.closest("button");
    return [...cardButtons.values()].find(({ button }) => button === touched)?.card;
  }

  surface.append(columnsPanel, ...Object.values(pile), linesLayer);
  felt.append(viewButton, underButton, previewSign);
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
function drawViewButton(viewButton, { rules, table, marks, won }, { arrangement, next, label }) {
  const { map, measures } = arrangement;
  viewButton.hidden = !next || (next === "whole" && !map) || Boolean(won);
  if (!next) return;
  const wide = Boolean(map && map.w > map.h * 2);
  const short = map
    ? map.w < NARROW * label && "view.whole.short"
    : next === "close-up" && "view.back";
  const name = t(`view.${next}`);
  const look = map ? `with-map ${wide ? "wide" : ""}` : "corner";
  set(viewButton, { class: look, "data-next": next, "aria-label": name });
  const picture = map && tableMap(rules, table, { marks, beside: wide });
  fill(viewButton, picture, el("span", {}, short ? t(short) : name));
  if (!picture) return;
  const cardsAcross = picture.viewBox.baseVal.width / 100;
  setLengths(viewButton, { ...map, "widest-map": cardsAcross * measures.w * ON_THE_MAP });
}

/** @type {(underButton: HTMLElement, display: Display, arrangement: Arrangement) => void} */
function drawUnderButton(underButton, { won }, { under }) {
  underButton.hidden = !under || Boolean(won);
  if (under) setLengths(fill(underButton, t("under.title")), under);
}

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
  const [rem, label] = [document.documentElement, felt].map((element) =>
    Number.parseFloat(getComputedStyle(element).fontSize),
  );
  /** @type {(look: string) => [Room, Room]} */
  function roomsAs(look) {
    screen.className = `screen ${look}`;
    return [sizeOf(screen), sizeOf(felt)];
  }
  const asWhole = (look = "") => arrangeWhole(rules, ...roomsAs(look), larger, { rem, label });
  const asCloseUp = (look = "") =>
    arrangeCloseUp(display, ...roomsAs(`close ${look}`), shape === "flowing");
  // On a table of a few cards, the close-up's would be the smaller.
  const enlarges = () => {
    const [usual, close] = [asWhole, asCloseUp].map((as) => as("measuring").measures);
    return close.w >= usual.w && close.h >= usual.h;
  };
  const closeUp = (whole === "no room" || larger) && enlarges();
  const arrangement = !closeUp ? asWhole() : overview ? asWhole("close overview") : asCloseUp();
  set(surface, { "data-view": arrangement.view });
  const { w, h, rank, step } = arrangement.measures;
  surface.classList.toggle("packed", step < rank + w * 0.3);
  surface.classList.toggle("tight", w < 60 || rank > w * 0.32);
  const isWhole = arrangement.view === "whole";
  surface.classList.toggle("small-cards", isWhole && w < 70);
  surface.classList.toggle("squat", h < 50);
  surface.classList.toggle("cramped", isWhole && w < CRAMPED_REM * rem);
  const { width, height } = arrangement;
  setLengths(surface, { ...arrangement.measures, width, height });
  const { cornerAt } = arrangement;
  setLengths(felt, { "clear-edge": cornerAt ? surface.offsetTop + cornerAt : 0 });

  const offersLarger = whole === "small" && !larger;
  /** @type {import("./screen.js").View | null} What the view button leads to. */
  const next = closeUp ? (overview ? "close-up" : "whole") : offersLarger ? "larger" : null;
  return { arrangement, next, label };
}
