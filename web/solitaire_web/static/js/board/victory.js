// What stands on the emptied table: the cards fanned out round a sunrise, and after a daily deal
// the month.

import { monthOf, resultOn } from "../game/calendar.js";
import { ranksIn } from "../game/rules.js";
import { dayName } from "../words/names.js";
import { t } from "../words/translate.js";
import { cardFace, suitDrawing } from "./card-art.js";
import { el, svg } from "./dom.js";
import { starRow } from "./stars.js";

const LANTERNS = 18;
const FAN_DEGREES = 190;
const MOST_DEGREES_APART = 28;

/** @type {(fill: string, d: string, part?: string) => SVGElement} */
const shape = (fill, d, part) => svg("path", { fill, d, class: part });

function sunrise() {
  const rays = Array.from({ length: 12 }, (_, index) =>
    svg("path", { d: "M50 46 44-24h12z", transform: `rotate(${index * 30} 50 46)` }),
  );
  return svg(
    "svg",
    { class: "sunrise", viewBox: "0 0 100 100" },
    shape("#2b2450", "M0 0h100v100H0z"),
    shape("#d9783c", "M0 0h100v100H0z", "sky"),
    svg("g", { class: "rays", fill: "#f2a548" }, ...rays),
    svg("circle", { class: "sun", cx: 50, cy: 43, r: 23, fill: "#ffd15c" }),
    shape("#8a3b2a", "m17 58 19 22H-2zM84 55l21 25H63z"),
    shape("#fff4dc", "m50 36 9 44H19z"),
    shape("#c9783a", "m50 36 32 44H59z"),
    shape("#6b2c22", "M0 78q25-6 50-1t50-2v25H0z"),
    shape("#4a1f1c", "M0 88q30 4 55-2t45 1v13H0z"),
  );
}

/** @param {number} index */
function lantern(index) {
  const suit = suitDrawing("CDHS"[index % 4], "lantern");
  suit.style.left = `${4 + ((index * 37) % 88)}%`;
  suit.style.animationDelay = `${((index * 7) % LANTERNS) * 60}ms`;
  return suit;
}

/**
 * One card of each rank, as the sun's rays.
 * @param {string[]} deck
 * @param {import("./card-art.js").Face} face
 */
function fan(deck, face) {
  const ranks = ranksIn(deck);
  const apart = Math.min(MOST_DEGREES_APART, FAN_DEGREES / (ranks.length - 1));
  return ranks.map((rank, index) => {
    const suit = "SHCD"[index % 4];
    const card = el("span", { class: `card suit-${suit}` }, cardFace(rank + suit, face));
    card.style.setProperty("--turn", `${(index - (ranks.length - 1) / 2) * apart}deg`);
    card.style.setProperty("--order", String(index));
    return card;
  });
}

/**
 * The message says all of it to a screen reader.
 * @param {string[]} deck
 * @param {import("./card-art.js").Face} face
 */
export const victory = (deck, face) =>
  el(
    "div",
    { class: "victory", "aria-hidden": "true" },
    ...Array.from({ length: LANTERNS }, (_, index) => lantern(index)),
    el("div", { class: "fan" }, ...fan(deck, face)),
    sunrise(),
    el("b", { "data-words": "screen.victory" }, t("screen.victory")),
  );

/**
 * On the Journey the stars take the place of the praise, and a finished chapter's monument that of
 * the sunrise.
 * @param {HTMLElement} picture
 * @param {{stars: number, finished: ChapterId | null}} reward
 */
export function showReward(picture, { stars, finished }) {
  picture.querySelector(":scope > b")?.replaceWith(el("b", {}, starRow(stars)));
  if (!finished) return;
  const monument = el("img", { class: "sunrise", src: `static/art/stop-${finished}.svg`, alt: "" });
  picture.querySelector("svg.sunrise")?.replaceWith(monument);
}

/**
 * @param {string} day The day that has been won.
 * @param {Schemas["DailyResult"][]} results
 */
export function filledMonth(day, results) {
  const { week, blanks, dates } = monthOf(day);
  const cell = (/** @type {string} */ date) => {
    const look = date === day ? "won latest" : resultOn(results, date)?.won && "won";
    return el("span", { class: look }, String(Number(date.slice(8))));
  };
  return el(
    "div",
    { class: "filled-month" },
    el("b", {}, dayName(day, { month: "long" })),
    ...week.map((date) => el("span", {}, dayName(date, { weekday: "narrow" }))),
    ...Array.from({ length: blanks }, () => el("span")),
    ...dates.map(cell),
  );
}
