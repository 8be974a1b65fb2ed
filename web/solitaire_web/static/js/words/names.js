// Names for cards, places, moves, games and days.

import { localDay } from "../game/calendar.js";
import { placeOf } from "../game/journey.js";
import { cardsOf, drawCount } from "../game/rules.js";
import { formOf, hasMessage, locales, t } from "./translate.js";

/** @param {string} rank */
export const rankTerm = (rank) => ({ key: `rank.${rank}` });

/** @param {string} rank */
export const rankSign = (rank) => formOf(rankTerm(rank), "sign");

/** @param {string} card */
const cardTerm = ([rank, suit]) => ({
  key: "card",
  parts: { rank: rankTerm(rank), suit: { key: `suit.${suit}` } },
});

/** @param {string[]} cards */
export const cardTerms = (...cards) => cards.map(cardTerm);

/** @param {string} card */
export const cardName = (card) => t("card", cardTerm(card).parts);

/** @param {VariantId} id */
export const gameName = (id) => t(`game.${id}`);

/**
 * On the Journey, a table goes by its chapter's name.
 * @param {Pick<Deal, "variant" | "journey">} game
 */
export const titleOf = ({ variant, journey }) =>
  journey ? t(`chapter.${placeOf(journey).chapter}`) : gameName(variant);

/**
 * @param {Pick<SavedGame, "variant" | "journey" | "daily" | "level" | "deal" | "forked">} game
 * @param {string | null} today Null for words that are read elsewhere, where it may be another day.
 */
export const fullTitle = (game, today = localDay()) =>
  t("deal.title", { game: titleOf(game), deal: dealName(game, today) });

/**
 * A card's spoken name: what it is, where it lies, and what covers it.
 * @param {TableCard} card
 * @param {"available" | "covered" | "half-covered"} state
 * @param {Mark | undefined} mark
 */
export function spokenCard({ card, area, row, column, covered_by }, state, mark) {
  const place = area === "waste" && state === "covered" ? "in-waste" : area;
  const name = t(`card.${state}`, {
    card: cardTerm(card),
    place: t(`place.${place}`, { row: row + 1, column: column + 1 }),
    others: cardTerms(...covered_by),
  });
  if (!mark) return name;
  const aloud = `mark.${mark}.aloud`;
  return t("card.marked", { name, mark: hasMessage(aloud) ? t(aloud) : tagOf(mark) });
}

/**
 * The word on a marked card. A card that is only pointed at has none.
 * @param {Mark | undefined} mark
 */
export function tagOf(mark) {
  const key = `mark.${mark}`;
  return hasMessage(key) ? t(key) : "";
}

/**
 * @param {string} move
 * @param {Position} from
 */
export const moveName = (move, from) =>
  move === "draw" || move === "redeal"
    ? t(`move.${move}`, { count: drawCount(from) })
    : t("move.remove", { cards: cardTerms(...cardsOf(move)) });

/** @param {number | null} redeals */
export function passesLeft(redeals) {
  if (redeals === null) return null;
  return redeals === 0 ? t("pile.passes.last") : t("pile.passes", { count: redeals });
}

/**
 * @param {Pick<SavedGame, "journey" | "daily" | "level" | "deal" | "forked">} game
 * @param {string | null} today
 */
export const dealName = (game, today = localDay()) =>
  game.forked ? t("deal.copy", { deal: plainDealName(game, today) }) : plainDealName(game, today);

/** @type {(game: Pick<Deal, "journey" | "daily" | "level" | "deal">, today: string | null) => Phrase} */
function plainDealName({ journey, daily, level, deal }, today) {
  if (journey) return t("deal.journey", { number: placeOf(journey).number });
  if (daily) {
    const day = dayName(daily, { month: "short", day: "numeric" });
    if (level === "daily") return t("deal.daily", { day });
    // A phone's title has no room for all of "Daily", the level and the day.
    return t(daily === today ? "deal.daily.today" : "deal.daily.level", {
      day,
      level: t(`level.${level}`),
    });
  }
  if (level !== "other") return t(`level.${level}`);
  return deal ? t("deal.numbered", { number: String(deal) }) : t("deal.entered");
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} style
 */
export const dayName = (day, style) =>
  new Date(`${day}T12:00`).toLocaleDateString(locales(), style);

/** @param {string} moment */
export const whenName = (moment) =>
  new Date(moment).toLocaleString(locales(), { dateStyle: "medium", timeStyle: "short" });
