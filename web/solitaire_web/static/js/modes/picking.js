// Taps and drags on a table that can be played: the game's, a review's or a puzzle's.

import { layersUnder } from "../game/layouts.js";
import { adviceMarks, cardToKeep } from "../game/marks.js";
import { cardsOf, isAvailable, isPlayable, normalizeMove } from "../game/rules.js";
import { sound } from "../play/moves.js";
import { showNotice } from "../state/actions.js";
import { displayOf } from "../state/display.js";
import { goBack, openPage, setMode } from "../state/navigation.js";
import { adviceInWords } from "../words/advice.js";
import { cardTerms, rankTerm } from "../words/names.js";
import { covered, instruction, needs, underInWords, whyNoPair } from "../words/narration.js";
import { sentences, t } from "../words/translate.js";

/** @typedef {PlayMode | ReviewMode | PuzzleMode} Playable */

/** @type {(app: App, card: TableCard) => Phrase | false} A child who is learning the sums is not told. */
const partnerNamed = (app, card) => app.state.settings.name_partners !== false && needs(card);

/** @type {(app: App, card: TableCard, other: TableCard, rules: Rules) => Phrase | null} */
const refusal = (app, card, other, rules) =>
  sentences(
    whyNoPair(card, other, rules),
    isAvailable(card) && isAvailable(other) && partnerNamed(app, card),
  );

/**
 * The acts that these modes share.
 * @template {Playable} M
 * @param {(app: App, mode: M, move: string) => unknown} makeMove
 * @returns {Pick<Acts<M>, "tap" | "drop" | "move">}
 */
export const picking = (makeMove) => ({
  move: makeMove,
  tap(app, mode, tapped) {
    const display = displayOf(app);
    if (!display) return;
    if (display.won) return showNotice(app, t("tap.won"));
    const move = tapped === "pile" ? tapPile(app, display) : tapCard(app, mode, display, tapped);
    if (move) makeMove(app, mode, move);
  },
  // A drag pairs its own two cards, whatever has been picked up, or else changes nothing.
  drop(app, mode, card, onto) {
    const display = displayOf(app);
    if (!display || display.won) return;
    const move = onto && normalizeMove(`${card.card}+${onto.card}`);
    if (move && display.table.legal_moves.includes(move)) return makeMove(app, mode, move);
    if (!card.partner) return showNotice(app, t("drag.alone", { rank: rankTerm(card.card[0]) }));
    if (!onto) return showNotice(app, sentences(partnerNamed(app, card), t("drag.onto-partner")));
    app.browser.shake(onto.card);
    const playable = isPlayable(display.table, onto);
    showNotice(app, playable ? refusal(app, card, onto, display.rules) : covered(onto));
  },
});

/** @type {(app: App, display: Display) => string | void} The move that the tap makes, if any. */
function tapPile(app, { table: { pile, legal_moves }, title }) {
  const move = legal_moves.find((legal) => cardsOf(legal).length === 0);
  if (!pile) return showNotice(app, t("no_pile", { game: title }));
  return move ?? showNotice(app, t(pile.waste_count === 0 ? "nothing_to_deal" : "no_passes_left"));
}

/** @type {(app: App, mode: Playable, display: Display, card: TableCard) => string | void} Likewise. */
function tapCard(app, mode, display, card) {
  const { table, coaching, rules } = display;
  const { picked, hint } = mode.selection;
  if (!isPlayable(table, card)) {
    // From the close-up, the whole table is too small to read, so the card is shown large.
    const isTooSmall = app.state.overview && card.area !== "waste" && !app.state.settings.simple;
    return isTooSmall ? openPage(app, `under/${card.card}`) : showNotice(app, covered(card));
  }
  if (card.partner === null) return card.card;
  if (!picked) {
    const pair = app.state.settings.one_tap_pairs && oneTapPair(display, card.card);
    if (pair) return pair;
    // A hint stays only for as long as the player is following it.
    const following = cardsOf(hint?.only ?? hint?.move ?? "draw").includes(card.card);
    const named = t("tap.picked", { card: cardTerms(card.card) });
    const under = app.browser.isCloseUp() ? layersUnder(display.position, card.card) : [];
    const remark = coaching.remarks?.[card.card];
    const words = sentences(
      named,
      remark ?? partnerNamed(app, card),
      !remark && underInWords(under)[0],
    );
    sound(app, "pick");
    return setMode(
      app,
      { ...mode, selection: { picked: card, ...(following && { hint }) } },
      words,
    );
  }
  if (picked.card === card.card) return putBack(app, mode);
  const move = `${picked.card}+${card.card}`;
  if (table.legal_moves.includes(normalizeMove(move))) return move;
  const rank = rankTerm(picked.card[0]);
  const wayOut = t(app.state.usingKeyboard ? "keys.put-back" : "tap.how-to-put-back", { rank });
  showNotice(app, sentences(refusal(app, picked, card, rules), wayOut));
  app.browser.shake(picked.card, card.card);
}

/**
 * The pair that one tap on a card takes, if any. It takes none that goes against the coach, so that
 * a slip can't spend a card that the advice needs.
 * @param {Display} display
 * @param {string} card
 */
function oneTapPair({ table, coaching: { advised, kept }, selection }, card) {
  const [pair, another] = table.legal_moves.filter((move) => cardsOf(move).includes(card));
  if (!pair || another) return null;
  const wanted = selection?.hint?.move ?? advised;
  if (wanted) return normalizeMove(wanted) === pair ? pair : null;
  return kept && cardsOf(pair).includes(kept.card) ? null : pair;
}

/**
 * Puts back the card that is picked up, or else takes a step back.
 * @type {(app: App, mode: Playable) => void}
 */
export function putBack(app, mode) {
  const { picked } = mode.selection;
  if (!picked) return goBack(app);
  const done = t("tap.put-back", { card: cardTerms(picked.card) });
  // The words of a review or a puzzle come back by themselves.
  const words = mode.kind === "play" ? sentences(done, displayOf(app)?.coaching.words) : null;
  setMode(app, { ...mode, selection: {} }, words);
}

/**
 * Changes between a lost move's proof and its advice.
 * @type {(proving: boolean) => (app: App, mode: ReviewMode | PuzzleMode) => void}
 */
export const setProving = (proving) => (app, mode) =>
  setMode(app, { ...mode, proving, selection: {} });

/**
 * A review's advice, on the table where the move lost.
 * @type {(advice: Advice, position: Position, proving?: boolean) => Coaching}
 */
export function coachingFrom(advice, position, proving = false) {
  const card = cardToKeep(advice);
  return {
    marks: adviceMarks(advice, position, proving),
    advised: advice.better,
    ...(card && {
      kept: { card, partner: advice.keep_for[0] },
      remarks: { [card]: adviceInWords(advice, position) },
    }),
  };
}

/** @type {(move: string, position: Position) => CardSelection} */
export const hintAt = (move, position) => ({
  hint: { move, words: sentences(instruction(move, position), t("coach.press-again")) },
});
