// Practice: a round of puzzles, which change nothing of the game.

import { after, normalizeMove, openingPosition, rulesOf, variantNamed } from "../game/rules.js";
import { sound } from "../play/moves.js";
import { showNotice } from "../state/actions.js";
import { enterMode, openPage, playUnder, setMode } from "../state/navigation.js";
import { queueAnswer } from "../storage/puzzles.js";
import { sendSoon } from "../sync/sender.js";
import { reviewInWords } from "../words/advice.js";
import { gameName } from "../words/names.js";
import { allAvailable } from "../words/narration.js";
import { changesInWords } from "../words/rulebook.js";
import { sentences, t } from "../words/translate.js";
import { coachingFrom, hintAt, picking, putBack, setProving } from "./picking.js";

/** @type {(app: App, round: PuzzleMode["round"], at: number, answered?: Pick<PuzzleMode, "first" | "tried">) => void} */
export function practise(app, round, at, answered) {
  const puzzle = round.puzzles[at];
  const opening = openingPosition(rulesOf(app.state.variants, puzzle), puzzle.deck);
  const [under, position] = [playUnder(app.state.mode), puzzle.moves.reduce(after, opening)];
  const fresh = { address: `practice/${puzzle.id}`, selection: {} };
  enterMode(app, { kind: "puzzle", acts, under, round, at, position, ...fresh, ...answered });
  if (app.state.usingKeyboard) app.browser.focusTable();
}

/** @param {PuzzleMode} mode */
const puzzleOf = ({ round, at }) => round.puzzles[at];

/** @param {PuzzleMode} mode */
const isSolved = ({ tried }) => tried?.verdict === "winnable";

/** @type {(mode: PuzzleMode) => Advice | null} For the wrong move just tried. */
function adviceIn(mode) {
  const { review, move: played = "" } = mode.tried ?? {};
  if (!review?.better) return null;
  const { moves } = puzzleOf(mode);
  // The puzzle's own words say whether the loss could be foreseen.
  return { ...review, better: review.better, played, moves, foreseeable: null };
}

/** @type {(app: App, mode: PuzzleMode, move: string) => void} */
function answer(app, mode, move) {
  const { id, choices } = puzzleOf(mode);
  const tried = choices.find((each) => normalizeMove(each.move) === normalizeMove(move));
  if (isSolved(mode) || !tried)
    return setMode(app, { ...mode, selection: {} }, t("practice.solved"));
  if (!mode.first) {
    queueAnswer(app.storage, id, { move: tried.move, today: app.state.today });
    sendSoon(app);
  }
  const right = tried.verdict === "winnable";
  const first = mode.first ?? (right ? "right" : "wrong");
  app.storage.set("answered", {
    day: app.state.today,
    round: mode.round,
    at: mode.at,
    first,
    tried,
  });
  setMode(app, { ...mode, first, tried, proving: false, selection: {} });
  if (right) sound(app, move === "draw" || move === "redeal" ? "deal" : "remove");
  if (right && app.state.usingKeyboard) app.browser.focusSuggestion("next");
}

/**
 * The puzzle may be of another game than the player's own, so its rules are named.
 * @type {(variants: Variant[], mode: PuzzleMode) => Pick<Message, "words" | "aloud">}
 */
function question(variants, mode) {
  const puzzle = puzzleOf(mode);
  const changes = changesInWords(variantNamed(variants, puzzle.variant), puzzle.house_rules);
  const words = sentences(
    t(puzzle.pile ? "practice.question.pile" : "practice.question"),
    t("practice.which", { number: mode.at + 1, count: mode.round.puzzles.length }),
    t("choose.total", { total: mode.position.rules.total }),
    changes && t("house.changes", { changes }),
  );
  const aloud = t("coach.signed", {
    sign: gameName(puzzle.variant),
    step: allAvailable(puzzle, mode.position.rules),
  });
  return { words, aloud };
}

/** @param {PuzzleMode} mode One in which a move has been tried. */
function verdict(mode) {
  const { first, tried, position, proving } = mode;
  const advice = adviceIn(mode);
  const future = first !== "right" && t(first === "hint" ? "practice.stays" : "practice.returns");
  if (isSolved(mode)) return sentences(t("practice.right"), future);
  const lesson = advice && reviewInWords(advice, position, proving);
  const wrong = t(tried?.foreseeable === false ? "practice.unseen" : "practice.wrong");
  return sentences(wrong, lesson, !proving && future);
}

/** @type {Acts<PuzzleMode>} */
const acts = {
  ...picking(answer),
  table(_, mode) {
    const [{ deck, moves, variant }, advice] = [puzzleOf(mode), adviceIn(mode)];
    const made = isSolved(mode) && mode.tried ? [mode.tried.move] : [];
    return {
      title: t("practice.title"),
      subtitle: gameName(variant),
      sign: t("practice.title"),
      deck,
      position: made.reduce(after, mode.position),
      moves: [...moves, ...made],
      coaching: advice ? coachingFrom(advice, mode.position, mode.proving) : { marks: new Map() },
      selection: mode.selection,
      menu: [],
    };
  },
  message({ state }, mode) {
    const { first, tried, proving, selection } = mode;
    /** @type {Suggestion[]} */
    const why = adviceIn(mode) ? [proving ? "advice" : "why"] : [];
    const said = tried ? { words: verdict(mode) } : question(state.variants, mode);
    return { ...(selection.hint ?? said), suggestions: first ? [...why, "next"] : [] };
  },
  // A puzzle does not rest on the game, so it outlasts another screen's move.
  afterChange: (mode) => ({ ...mode, under: playUnder(mode.under.acts.afterChange(mode.under)) }),
  on: {
    // A puzzle that needed a hint sends no answer, and so stays due.
    hint(app, mode) {
      const right = puzzleOf(mode).choices.find((each) => each.verdict === "winnable");
      const move = adviceIn(mode)?.better ?? right?.move;
      if (isSolved(mode) || !move) return showNotice(app, t("practice.solved"));
      if (mode.selection.hint) return answer(app, mode, move);
      const selection = hintAt(move, mode.position);
      setMode(app, { ...mode, first: mode.first ?? "hint", proving: false, selection });
    },
    escape: putBack,
    why: setProving(true),
    advice: setProving(false),
    waste: (app) => openPage(app, "waste"),
    next(app, { round, at, under }) {
      if (at + 1 < round.puzzles.length) return practise(app, round, at + 1);
      setMode(app, under);
      openPage(app, round.more > 0 ? "practised/more" : "practised");
    },
  },
};
