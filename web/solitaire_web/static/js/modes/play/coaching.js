// What the coach points out in play without being asked: a review's advice for as long as it
// matters, a rule when it first matters, and the guide's next tap.

import { commonLength } from "../../game/lines.js";
import { cardToKeep } from "../../game/marks.js";
import { cardsOf, isPair, RANKS } from "../../game/rules.js";
import { keepInWords, reviewInWords } from "../../words/advice.js";
import { cardTerms } from "../../words/names.js";
import { values } from "../../words/rulebook.js";
import { sentences, t } from "../../words/translate.js";
import { coachingFrom } from "../picking.js";

/**
 * The last review's advice, on its own table and then while the card to keep could still be misspent.
 * @param {LocalStore} storage
 * @param {ShownGame} game
 */
export function standingAdvice(storage, game) {
  const advice = game.table.status === "playing" && storage.get(`advice:${game.id}`);
  if (!advice || commonLength(advice.moves, game.moves) < advice.moves.length) return null;
  if (advice.moves.length === game.cursor) return advice;
  const [keep, gone, [partner]] = [
    cardToKeep(advice),
    game.moves.flatMap(cardsOf),
    advice.keep_for,
  ];
  const rivals = partner
    ? game.deck.filter((card) => card[0] === partner[0] && card !== partner)
    : cardsOf(advice.played);
  const atRisk = rivals.some((card) => card !== keep && !gone.includes(card));
  return keep && atRisk && !gone.includes(keep) && !gone.includes(partner) ? advice : null;
}

/** @type {(advice: Advice, game: ShownGame) => Coaching} */
function reminder(advice, { cursor, positions }) {
  const [position, card] = [positions[cursor], cardToKeep(advice)];
  const [first, second] = cardTerms(...cardsOf(advice.played));
  const avoid = second ? t("review.avoid", { first, second }) : null;
  if (advice.moves.length === cursor || !card) {
    const words = sentences(!card && avoid, reviewInWords(advice, position));
    return { ...coachingFrom(advice, position), words };
  }
  const [partner] = advice.keep_for;
  const words = partner ? keepInWords(card, [partner]) : avoid;
  /** @type {Marks} */
  const marks = new Map(advice.keep_for.map((each) => [each, "kept-for"]));
  return { marks: marks.set(card, "keep"), words, kept: { card }, remarks: { [card]: words } };
}

/**
 * The rule that a newcomer needs for a move on offer, unless they have made such a move already.
 * @param {ShownGame} game
 */
function ruleThatMatters({ rules, line, positions, cursor, table }) {
  const { house_rules, layout } = rules;
  const removals = table.legal_moves.filter((move) => cardsOf(move).length > 0);
  /** @typedef {(move: string, position: Position) => boolean} Kind */
  /** @type {(kind: Kind) => boolean} */
  const isNew = (kind) =>
    table.legal_moves.some((move) => kind(move, positions[cursor])) &&
    !line.some((move, at) => kind(move, positions[at]));
  /** @type {Kind} */
  function withCover(move, { dealt }) {
    const places = cardsOf(move).map((card) => dealt.indexOf(card));
    return places.some((at) => layout.slots[at]?.covered_by.some((over) => places.includes(over)));
  }
  /** @param {string} move */
  const unnumbered = (move) => cardsOf(move).some(([rank]) => !RANKS.slice(1, 10).includes(rank));

  if (isNew(withCover)) return t("rule.cover_pairs.true");
  if (isNew((move, { pile }) => cardsOf(move).includes(pile[0])))
    return t("rule.pile_top_plays.true");
  if (removals.length === 0 && isNew((move) => move === "draw"))
    return t("aim.pile", { count: house_rules.draw ?? 1 });
  // The first screen of all stays simple, and a game with another total has these in its greeting.
  const needed = cursor > 0 || rules.id !== "pyramid" || removals.every(unnumbered);
  return rules.total === 13 && needed && isNew(unnumbered) && values(rules);
}

/** @type {(move: string, picked: string | undefined) => Coaching} */
function guidance(move, picked) {
  const cards = cardsOf(move);
  const next = cards.find((card) => card !== picked);
  const step = /** @type {const} */ (["pile", "lone", "first"])[cards.length];
  const [first, second] = cardTerms(...cards);
  return {
    marks: new Map(picked && !cards.includes(picked) ? [] : [[next ?? "pile", "tap"]]),
    words: t(move === "redeal" ? "do.redeal" : `guide.${step}`, { card: first }),
    remarks: isPair(move)
      ? {
          [cards[0]]: t("guide.partner", { card: second }),
          [cards[1]]: t("guide.partner", { card: first }),
        }
      : {},
  };
}

/** @type {(storage: LocalStore, game: ShownGame, mode: PlayMode) => Coaching} */
export function coachingOf(storage, game, { guided, selection: { picked, hint } }) {
  const advice = standingAdvice(storage, game);
  if (advice) return { ...reminder(advice, game), ...(hint && { words: null }) };
  if (hint || game.table.status !== "playing") return { marks: new Map() };
  // On the Journey a table's greeting brings the rule that it needs, but for the first deal.
  const isLearning = game.journey
    ? game.journey === "dealing-1"
    : !storage.get(`learned:${game.variant}`);
  const guide = guided ? guidance(guided, picked?.card) : { marks: new Map(), words: null };
  return { ...guide, words: sentences(isLearning && ruleThatMatters(game), guide.words) };
}
