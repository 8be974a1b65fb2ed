// What to draw, worked out from the state: the table with its marks, and the suggested actions.

import { lessonMarks, marksFor } from "../game/marks.js";
import { cardsOf, tableOf } from "../game/rules.js";
import { isBegun } from "../storage/games.js";

/**
 * @param {State} state
 * @param {Position} position
 * @param {Table} table
 * @returns {Marks}
 */
function marksOn(
  { overlay: { picked, hinted, nudged, pointed, preview, lesson }, settings },
  position,
  table,
) {
  if (preview?.kind === "choice") return preview.marks;
  if (preview?.kind === "win") {
    const { move } = preview.win.stages[preview.at];
    return move ? marksFor(move, "next") : new Map();
  }
  /** @type {Marks} */
  let marks = new Map(nudged ? [[nudged, "hint"]] : []);
  if (pointed) marks.set(pointed, "tap");
  if (hinted) marks = marksFor(hinted, "hint");
  if (lesson) marks = lessonMarks(lesson, position);
  if (!picked) return marks;
  if (settings.mark_partners) {
    const pairs = table.legal_moves.map(cardsOf).filter((cards) => cards.includes(picked.card));
    for (const card of pairs.flat()) if (!marks.has(card)) marks.set(card, "match");
  }
  return marks.set(picked.card, "picked");
}

/** @param {Pick<State, "overlay">} state */
export const puzzleOnShow = ({ overlay: { preview } }) =>
  preview?.kind === "puzzle" ? preview : null;

/** @typedef {NonNullable<ReturnType<typeof displayOf>>} Display */

/**
 * The table to draw: the game's own, or a preview's.
 * @param {State} state
 */
export function displayOf(state) {
  const { game, overlay, settings, overview, language } = state;
  if (!game) return null;
  const { preview } = overlay;
  const larger = Boolean(settings.larger_cards);
  const aids = settings.show_pairs || settings.show_counts;
  const table = preview ? tableOf(preview.position) : game.table;
  const puzzle = puzzleOnShow(state);
  const { deck, rules } = puzzle ? { ...puzzle, rules: puzzle.position.rules } : game;
  return {
    deck,
    language,
    face: settings.card_face ?? "suit",
    larger,
    overview,
    /** All that the table's shape depends on, but for the screen. */
    outline: JSON.stringify([rules.id, rules.house_rules, deck, larger, overview, aids]),
    previewing: Boolean(preview),
    puzzle,
    rules,
    table,
    moves: (preview ?? game).moves,
    marks: marksOn(state, preview?.position ?? game.positions[game.cursor], table),
    lesson: overlay.lesson,
    won: !preview && table.status === "won",
  };
}

/** @type {(applies: boolean, suggestion: Suggestion) => Suggestion[]} */
const when = (applies, suggestion) => (applies ? [suggestion] : []);

/**
 * A preview always has a button to leave it, and a won or stuck game always has one to go on.
 * @param {State} state
 * @returns {Suggestion[]}
 */
export function suggestionsOf({
  game,
  overlay,
  message,
  sessionStatus,
  lastUnfinished,
  gameElsewhere,
  newcomer,
  settings,
}) {
  const { preview, lesson } = overlay;
  const explaining = lesson?.proving ? "advice" : "why";
  if (preview?.kind === "puzzle") return preview.suggestions;
  if (preview?.kind === "review") return [explaining, "go-on", "back-to-game"];
  if (preview?.kind === "choice") {
    const isLast = preview.at === preview.timeline.points.length - 1;
    return [...when(preview.at > 0, "back"), ...when(!isLast, "next"), "choice-list", "stop"];
  }
  if (preview?.pace === "playing") return ["stop", "pause"];
  if (preview) return ["back", "next", "steps", "stop"];
  if (lesson) return [explaining, "show-me"];
  const gone = [!lastUnfinished && "back-to-last", !gameElsewhere && "go-elsewhere"];
  const own = message.suggestions.filter((suggestion) => !gone.includes(suggestion));
  if (own.length > 0) return own;
  if (sessionStatus !== "known") return ["ways-back"];
  if (game?.table.status === "won" && game.journey) return ["next-table", "map"];
  if (game?.table.status === "won") return ["deal-another", game.daily ? "month" : "play-again"];
  if (game?.winnable === false) return ["deal-another"];
  if (newcomer && game?.variant === "pyramid" && !game.journey) return ["learn"];
  const canLook = settings.look_through_waste && game?.table.pile?.waste_count;
  if (game?.table.status !== "stuck") return canLook ? ["waste"] : [];
  return game.winnable
    ? ["go-back", "review", game.journey ? "play-again" : "timeline"]
    : ["deal-another"];
}

/**
 * Whether a game has been begun and not won, so that leaving it deserves a way back.
 * @param {ShownGame | null} game
 * @returns {game is ShownGame}
 */
export const isUnfinished = (game) => game !== null && isBegun(game) && game.table.status !== "won";
