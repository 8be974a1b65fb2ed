// Names for cards, places, games and days.

/** @type {Record<string, string>} */
const NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @type {Record<Game["level"], string>} */
export const LEVELS = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  random: "Random",
  daily: "Daily",
  other: "By number, or entered",
};

/** @param {string} rank */
export const rankName = (rank) => NAMES[rank] ?? rank;

/** @param {string} rank */
export const rankSign = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} rank */
export const aRank = (rank) => `${"A8".includes(rank) ? "an" : "a"} ${rankName(rank)}`;

/** @param {string} card */
export const cardName = (card) => `${rankName(card[0])} of ${SUITS[card[1]]}`;

/** @param {string} words */
export const capital = (words) => words[0].toUpperCase() + words.slice(1);

/** @param {string[]} items */
const andList = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string[]} cards */
export const theCards = (cards) => andList(cards.map((card) => `the ${cardName(card)}`));

/**
 * @param {number} count
 * @param {string} one
 */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {TableCard} card */
export const needs = ({ card, partner }) =>
  `${capital(aRank(card[0]))} needs ${aRank(partner ?? "")}.`;

/**
 * @param {TableCard} first
 * @param {TableCard} second
 * @param {Variant} variant
 */
export function whyNoPair(first, second, { total }) {
  const ranks = [first.card[0], second.card[0]];
  const [one, other] = ranks.map((rank) => "A23456789TJQK".indexOf(rank) + 1);
  const verdict =
    Math.max(one, other) >= total ? "don't go together" : `make ${one + other}, not ${total}`;
  return `${ranks.map(rankName).join(" and ")} ${verdict}. ${needs(first)}`;
}

/** @param {TableCard} card */
export function placeName({ area, row, column }) {
  if (area === "pyramid") return `row ${row + 1}, card ${column + 1}`;
  if (area === "column") return `column ${column + 1}, card ${row + 1}`;
  return area === "waste" ? "top of the waste" : "top of the pile";
}

/** @param {Game | GameSummary} game */
export function dealName({ daily, level, deal }) {
  if (daily) return `Daily, ${dayName(daily, { month: "short", day: "numeric" })}`;
  if (level !== "other") return LEVELS[level];
  return deal ? `Deal ${deal}` : "Entered deal";
}

/**
 * The date on the player's own calendar, as YYYY-MM-DD.
 * @param {Date} moment
 */
export function localDay(moment = new Date()) {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} style
 */
export const dayName = (day, style) => new Date(`${day}T12:00`).toLocaleDateString([], style);

/** @param {string} moment */
export const whenName = (moment) =>
  new Date(moment).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
