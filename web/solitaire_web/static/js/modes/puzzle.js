// Practice: puzzles that lie on the table as previews, and so change nothing of the game.

import { moveFocus } from "../board/focus.js";
import { cardsNamed } from "../game/marks.js";
import { after, normalizeMove, openingPosition, rulesOf, variantNamed } from "../game/rules.js";
import { sound } from "../play/moves.js";
import { clearOverlay, showMessage, showOverlay } from "../state/actions.js";
import { queueAnswer } from "../storage/puzzles.js";
import { sendSoon } from "../sync/sender.js";
import { gameName } from "../words/names.js";
import { allAvailable, instruction, whereabouts } from "../words/narration.js";
import { changesInWords } from "../words/rulebook.js";
import { sentences, t } from "../words/translate.js";

/**
 * One puzzle of a round, and how far the player has got with it.
 * @typedef {object} Attempt
 * @property {Stored["puzzles"]} round
 * @property {number} at
 * @property {() => unknown} whenDone Called after the round's last puzzle.
 * @property {Schemas["Puzzle"]} puzzle
 * @property {Position} position The one that is asked about.
 * @property {"right" | "wrong" | "hint"} [first] Only what the player does first counts.
 * @property {string} [solvedBy] The right move, while the table shows it made.
 * @property {Lesson} [lesson] For the wrong move just tried.
 */

/**
 * @param {App} app
 * @param {Stored["puzzles"]} round
 * @param {() => unknown} whenDone
 */
export function practise(app, round, whenDone, at = 0) {
  const puzzle = round.puzzles[at];
  const opening = openingPosition(rulesOf(app.state.variants, puzzle), puzzle.deck);
  ask(app, { round, at, whenDone, puzzle, position: puzzle.moves.reduce(after, opening) });
  if (app.state.usingKeyboard && !app.browser.focusedCard()) moveFocus("ArrowRight", false);
}

/**
 * @param {App} app
 * @param {Attempt} attempt
 * @param {string} [hinted]
 */
function draw(app, attempt, hinted) {
  const { puzzle, position, first, solvedBy, lesson } = attempt;
  const answered = Boolean(solvedBy || lesson);
  /** @type {Suggestion[]} */
  const why = lesson?.message ? [lesson.proving ? "advice" : "why"] : [];
  /** @type {Preview} */
  const preview = {
    kind: "puzzle",
    deck: puzzle.deck,
    position: solvedBy ? after(position, solvedBy) : position,
    moves: solvedBy ? [...puzzle.moves, solvedBy] : puzzle.moves,
    answered,
    suggestions: first ? ["next-puzzle", ...why, "back-to-game"] : ["back-to-game"],
    on: {
      move: (move) => answer(app, attempt, normalizeMove(move)),
      explain: (proving) => lesson && teach(app, attempt, { ...lesson, proving }),
      hint: () => hint(app, attempt),
      undo: () => ask(app, attempt),
      putBack: () => (solvedBy ? saySolved : lesson ? teach : ask)(app, attempt),
      next: () => goOn(app, attempt),
      leave: () => leave(app),
    },
  };
  showOverlay(app, { preview, lesson, hinted });
}

/**
 * The puzzle may be of another game than the one that was on the table, so its rules are named.
 * @type {(app: App, attempt: Attempt) => void}
 */
function ask(app, attempt) {
  const { round, at, puzzle } = attempt;
  draw(app, { ...attempt, solvedBy: undefined, lesson: undefined });
  const { variants } = app.state;
  const { total } = attempt.position.rules;
  const changes = changesInWords(variantNamed(variants, puzzle.variant), puzzle.house_rules);
  const words = sentences(
    t(puzzle.pile ? "practice.question.pile" : "practice.question"),
    t("practice.which", { number: at + 1, count: round.puzzles.length }),
    t("choose.total", { total }),
    changes && t("house.changes", { changes }),
  );
  const aloud = sentences(`${gameName(puzzle.variant)}.`, allAvailable(puzzle));
  showMessage(app, words, { aloud });
}

/** @type {(app: App, attempt: Attempt, move: string) => void} */
function answer(app, attempt, move) {
  const { puzzle, solvedBy } = attempt;
  const choice = puzzle.choices.find((each) => normalizeMove(each.move) === move);
  if (solvedBy || !choice) return saySolved(app, attempt);
  const right = choice.verdict === "winnable";
  const first = attempt.first ?? (right ? "right" : "wrong");
  if (!attempt.first) {
    queueAnswer(app.storage, puzzle.id, { move, today: app.state.today });
    sendSoon(app);
  }
  const future =
    first === "right" ? "" : t(first === "hint" ? "practice.stays" : "practice.returns");
  if (!right) {
    const verdict = t(choice.foreseeable === false ? "practice.unseen" : "practice.wrong");
    return teach(app, { ...attempt, first }, lessonFor(app, attempt, choice), verdict, future);
  }
  draw(app, { ...attempt, first, solvedBy: move, lesson: undefined });
  sound(app, move === "draw" || move === "redeal" ? "deal" : "remove");
  showMessage(app, sentences(t("practice.right"), future));
  if (app.state.usingKeyboard) app.browser.focusSuggestion("next-puzzle");
}

/**
 * Words that were fetched in another language give way to the page's own, which say less.
 * @type {(app: App, attempt: Attempt, choice: Schemas["PuzzleChoice"]) => Lesson | undefined}
 */
function lessonFor(app, { round, position }, { move, review }) {
  if (!review?.better) return undefined;
  const { better, advice } = review;
  const lesson = { ...review, better, played: move, proving: false };
  return advice && round.language === app.state.language
    ? { ...lesson, advice }
    : { ...lesson, advice: instruction(better, position), message: "" };
}

/**
 * @param {App} app
 * @param {Attempt} attempt
 * @param {string} future What becomes of the puzzle.
 */
function teach(app, attempt, lesson = attempt.lesson, verdict = "", future = "") {
  draw(app, { ...attempt, lesson });
  const words = lesson && (lesson.proving ? lesson.message : lesson.advice);
  const hidden = lesson && whereabouts(cardsNamed(lesson), attempt.position);
  showMessage(app, sentences(verdict, words, hidden, future));
}

/**
 * A puzzle that needed a hint sends no answer, and so stays due.
 * @type {(app: App, attempt: Attempt) => void}
 */
function hint(app, attempt) {
  const { puzzle, position, solvedBy, lesson, first = "hint" } = attempt;
  const move = lesson?.better ?? puzzle.choices.find((each) => each.verdict === "winnable")?.move;
  if (solvedBy || !move) return saySolved(app, attempt);
  draw(app, { ...attempt, first, lesson: lesson && { ...lesson, proving: false } }, move);
  showMessage(app, sentences(instruction(move, position), t("coach.press-again")));
}

/** @type {(app: App, attempt: Attempt) => void} */
function saySolved(app, attempt) {
  draw(app, attempt);
  showMessage(app, t("practice.solved"));
}

/** @type {(app: App, attempt: Attempt) => void} */
function goOn(app, { round, at, whenDone }) {
  if (at + 1 < round.puzzles.length) return practise(app, round, whenDone, at + 1);
  leave(app);
  whenDone();
}

/**
 * The words come first, so that any news of the game that has been waiting replaces them.
 * @param {App} app
 */
function leave(app) {
  showMessage(app, t("tap.preview-left"));
  clearOverlay(app);
}
