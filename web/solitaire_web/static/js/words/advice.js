// Hints and reviews in words, from the solver's codes and cards. The API words them alike for its
// clients, which a test checks.

import { placeOf } from "../game/journey.js";
import { layersUnder } from "../game/layouts.js";
import { cardsInTheWay, cardsNamed, cardToKeep } from "../game/marks.js";
import { cardsOf } from "../game/rules.js";
import { cardTerms, rankTerm } from "./names.js";
import { instruction, whereabouts } from "./narration.js";
import { hasMessage, sentences, t } from "./translate.js";

/** @type {(topic: "play_on" | "instead" | "lost_by", move: string, rules: Rules, number?: number) => Phrase} */
function about(topic, move, { house_rules }, number = 0) {
  const [first, second] = cardTerms(...cardsOf(move));
  if (second) return t(`${topic}.pair`, { first, second, number });
  if (first) return t(`${topic}.lone`, { card: first, number });
  if (move === "redeal") return t(`${topic}.redeal`, { number });
  return t(`${topic}.${house_rules.draw === 3 ? "draw_three" : "draw"}`, { number });
}

/**
 * Null for a reason that needs no words, or that only a later release knows.
 * @param {Schemas["Why"]} why
 */
function reason({ code, cards, others, partners, rank }) {
  if (code === "last_pair") {
    const [rank, partner] = cards.map(([own]) => rankTerm(own));
    return t(rank.key === partner.key ? "last_pair.alike" : code, { rank, partner });
  }
  const lone = code === "dealt_past" && partners.length === 0 ? ".lone" : "";
  const key = code === "too_few_partners" ? `${code}.${others.length}` : code + lone;
  const parts = { cards: cardTerms(...cards), partners: { either: cardTerms(...partners) } };
  return hasMessage(key) ? t(key, { ...parts, rank: rankTerm(rank ?? "") }) : null;
}

/** @type {(hint: Pick<Schemas["Hint"], "verdict" | "move"> & {why?: Schemas["Why"]}, position: Position) => Phrase | null} */
export function hintInWords({ verdict, move, why }, position) {
  const [step, because] = [move ? instruction(move, position) : null, why && reason(why)];
  if (verdict === "unknown") return sentences(t("undecided.hint"), step);
  if (verdict === "unwinnable")
    return sentences(because, move ? about("play_on", move, position.rules) : null);
  // A warning comes first, so that the last thing said is the thing to do.
  const warning = why?.code === "keep_for" || why?.code === "leave";
  return warning ? sentences(because, step) : sentences(step, because);
}

/** @type {(advice: Advice, position: Position) => Phrase} */
export const blame = ({ played, moves }, { rules }) =>
  about("lost_by", played, rules, moves.length + 1);

/** @type {(card: string, partners: string[]) => Phrase} */
export const keepInWords = (card, partners) =>
  t(partners.length > 0 ? "keep_for" : "review.keep", {
    cards: cardTerms(card),
    partners: cardTerms(...partners),
  });

/**
 * What to keep for what, and what to play instead.
 * @type {(advice: Advice, position: Position) => Phrase | null}
 */
export function adviceInWords(advice, position) {
  const keep = cardToKeep(advice);
  const instead = about("instead", advice.better, position.rules);
  return sentences(keep ? keepInWords(keep, advice.keep_for) : null, instead);
}

/** @param {Advice} advice */
export function proofInWords({ why }) {
  const cards = cardTerms(...cardsInTheWay(why));
  const key = why.code === "deadlock" ? "deadlock.partners" : "trapped";
  return sentences(reason(why), cards.length > 0 && t(key, { cards }));
}

/**
 * What follows the naming of a move that lost: the advice, or the proof.
 * @type {(advice: Advice, position: Position, proving?: boolean) => Phrase | null}
 */
export const reviewInWords = (advice, position, proving = false) =>
  sentences(
    proving ? proofInWords(advice) : adviceInWords(advice, position),
    !proving && advice.foreseeable === false && t("review.unseen"),
    whereabouts(cardsNamed(advice, proving), position),
  );

/**
 * The lesson of a Journey table, if the mistake turned on it. The masters' chapter uses them all.
 * @type {(advice: Advice, position: Position, table: string) => Phrase | null}
 */
export function lessonInWords({ idea, played, better }, position, table) {
  if (!idea || ![idea, "masters"].includes(placeOf(table).chapter)) return null;
  if (idea !== "two-partners") return t(`chapter.${idea}.lesson`);
  const [right, wrong] = [better, played].map((move, at, both) => {
    const card = cardsOf(move).find((each) => !both[1 - at].includes(each)) ?? "";
    return { card: cardTerms(card), count: layersUnder(position, card).flat().length };
  });
  // Where the count points the other way, the lesson would not have helped.
  if (right.count <= wrong.count) return null;
  const parts = { first: right.card, count: right.count, second: wrong.card, fewer: wrong.count };
  return sentences(t(`chapter.${idea}.lesson`), t("review.count", parts));
}
