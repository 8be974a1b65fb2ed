// Draws a scene on the felt, at the largest size that fits.

import { t } from "../words/say.js";
import { drawCards } from "./cards.js";
import { byId, el, setLengths } from "./dom.js";
import { keepFocusOnTable, keepOneTabStop } from "./focus.js";
import { layOut } from "./layout.js";
import { celebrate } from "./motion.js";
import { createPile, drawPile } from "./pile.js";

/** @typedef {import("../model/scene.js").Scene} Scene */

const OFFER_REMS = 7.2;
const NARROW_CARD = 60;

/** @param {(card: TableCard | "pile") => unknown} tap */
export function createTable(tap) {
  const [felt, surface] = [byId("felt"), byId("table")];
  const pile = createPile();
  const emblem = el("img", { src: "static/art/icon.svg", alt: "" });
  const victory = el("p", { class: "victory" }, emblem, t("screen.victory"));
  /** @type {import("./cards.js").Lying} */
  let lying = new Map();
  /** @type {{scene: Scene, larger: boolean, layout: import("./layout.js").Layout} | undefined} */
  let drawn;

  /**
   * @param {Scene} scene
   * @param {boolean} larger
   */
  function draw(scene, larger, resized = false) {
    const before = drawn?.scene.deck === scene.deck ? drawn.scene : undefined;
    const reshaped = resized || drawn?.larger !== larger || drawn.scene.outline !== scene.outline;
    const layout = drawn && !reshaped ? drawn.layout : measure(scene.rules, larger);
    drawn = { scene, larger, layout };
    surface.classList.toggle("resizing", reshaped);
    keepFocusOnTable(() => {
      if (!before) {
        for (const { button } of lying.values()) button.remove();
        lying.clear();
      }
      drawPile(pile, scene, layout);
      lying = drawCards(lying, scene, layout, pile.button);
    });
    if (felt.classList.contains("scrolls")) bringIntoSight(scene, before);
    if (!scene.won) victory.remove();
    else if (!victory.isConnected) {
      surface.append(victory);
      if (before) celebrate(surface);
    }
  }

  /**
   * In a table that scrolls, shows the cards that have just been marked, or the one just dealt.
   * @param {Scene} scene
   * @param {Scene | undefined} before
   */
  function bringIntoSight({ table, marks }, before) {
    for (const [card, mark] of marks) {
      if (mark === "match" || before?.marks.get(card) === mark) continue;
      (lying.get(card)?.button ?? pile.button).scrollIntoView({ block: "nearest" });
    }
    if (before && table.pile?.count !== before.table.pile?.count) {
      pile.button.scrollIntoView({ block: "nearest" });
    }
  }

  surface.append(...Object.values(pile));
  surface.addEventListener("click", ({ target }) => {
    const tapped = /** @type {Element} */ (target).closest("button");
    const found = [...lying.values()].find(({ button }) => button === tapped);
    if (tapped === pile.button) tap("pile");
    else if (found) tap(found.card);
  });
  keepOneTabStop();
  const refit = () => drawn && draw(drawn.scene, drawn.larger, true);
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(felt, { box: "border-box" });
  return draw;
}

/**
 * @param {Rules} rules
 * @param {boolean} larger
 */
function measure(rules, larger) {
  const [screen, felt, surface] = ["screen", "felt", "table"].map(byId);
  const shape = getComputedStyle(screen).getPropertyValue("--shape").trim();
  const fit = () => {
    const room = { width: felt.offsetWidth, height: felt.offsetHeight };
    const layout = layOut(rules, room, shape, larger);
    const fits = layout.width <= room.width && layout.height <= room.height;
    return { layout, fits, apex: layout.apex + (room.width - layout.width) / 2 };
  };
  // Offers need the corners by the apex, unless the table scrolls or large text outgrows them.
  screen.classList.remove("roomy");
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const tried = fit();
  const corner =
    shape === "short"
      ? (felt.offsetWidth - tried.apex - tried.layout.pitch) / 2
      : tried.apex - tried.layout.pitch;
  screen.classList.toggle("roomy", !tried.fits || corner < OFFER_REMS * rem);
  const { layout, fits, apex } = fit();
  felt.classList.toggle("scrolls", !fits);

  surface.classList.toggle("narrow", layout.w < NARROW_CARD);
  surface.style.width = `${layout.width}px`;
  surface.style.height = `${layout.height}px`;
  setLengths(surface, { w: layout.w, "apex-on-table": layout.apex, ...layout.measures });
  setLengths(screen, { apex, pitch: layout.pitch });
  // The cards that can be played lie at the foot of the table.
  felt.scrollTo(layout.apex - felt.offsetWidth / 2, layout.height);
  return layout;
}
