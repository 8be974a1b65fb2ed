// Play: the game as it stands. Every other mode lies over this one.

import { isPair, normalizeMove } from "../../game/rules.js";
import { playAgain } from "../../play/deals.js";
import { play } from "../../play/moves.js";
import { showMessage, showNotice } from "../../state/actions.js";
import { tableAt } from "../../state/display.js";
import { openPage, setMode } from "../../state/navigation.js";
import { isEntered, recentIds } from "../../storage/games.js";
import { t } from "../../words/translate.js";
import { picking, putBack } from "../picking.js";
import { openReview } from "../review/review.js";
import { showMe } from "../show/show.js";
import { coachingOf, standingAdvice } from "./coaching.js";
import { deal, travel } from "./dealing.js";
import { askForHint, returnToWin } from "./hints.js";

/** @type {(app: App, mode: PlayMode, move: string) => void} */
function makeMove(app, mode, move) {
  const { game } = app.state;
  if (!game) return;
  const advice = standingAdvice(app.storage, game);
  const advised = advice?.moves.length === game.cursor;
  // Advice to deal is proved for one deal. The win may need that card, though it matches nothing yet.
  if (move === "draw" && !mode.toldToDeal && !advised) return deal(app, game);
  play(app, { move });
  if (advice?.played === normalizeMove(move)) {
    showMessage(app, t("end.lost.just-now"), { suggestions: ["go-back", "review"] });
  }
}

/**
 * A won or stuck game always has a button to go on.
 * @param {Store} store
 * @returns {Suggestion[]}
 */
function usualSuggestions({ state: { game, sessionStatus, settings }, storage }) {
  if (sessionStatus !== "known") return ["ways-back"];
  if (!game) return [];
  const { status, pile } = game.table;
  if (status === "won" && game.journey) return ["next-table", "map"];
  if (status === "won") return ["deal-another", game.daily ? "month" : "play-again"];
  if (status === "stuck" && game.journey) return ["go-back", "review", "play-again"];
  if (status === "stuck") return game.winnable ? ["go-back", "review"] : ["deal-another"];
  if (game.winnable === false) return ["deal-another"];
  const isNew = recentIds(storage).length === 1 && !game.line.some(isPair);
  if (isNew && game.variant === "pyramid" && game.level === "easy") return ["learn"];
  return settings.look_through_waste && pile?.waste_count ? ["waste"] : [];
}

/**
 * Under Simple there is only the next game, after a win or a loss, and what the player has asked for.
 * @type {(game: ShownGame | null, usual: Suggestion[]) => Suggestion[]}
 */
function simply(game, usual) {
  const asked = usual.filter((each) => each === "ways-back" || each === "open-menu");
  const isLost = usual.includes("go-back") || usual.includes("deal-another");
  if (!game || (game.table.status === "playing" && !isLost)) return asked;
  const again = game.journey && game.table.status !== "won" ? "play-again" : "deal-another";
  return [usual.includes("next-table") ? "next-table" : again, ...asked];
}

/** @type {(store: Store, mode: PlayMode) => Message} */
function usualMessage(store, { selection: { hint } }) {
  const { game, message, lastUnfinished, gameElsewhere } = store.state;
  const gone = [!lastUnfinished && "back-to-last", !gameElsewhere && "go-elsewhere"];
  const own = message.suggestions.filter((suggestion) => !gone.includes(suggestion));
  /** @type {Suggestion[]} A Journey table's lesson is always one tap away. */
  const idea = game?.journey && game.table.status !== "won" ? ["idea"] : [];
  if (hint?.words) return { words: hint.words, suggestions: idea.length > 0 ? idea : ["show-me"] };
  return { ...message, suggestions: [...(own.length ? own : usualSuggestions(store)), ...idea] };
}

/** @type {(game: ShownGame) => MenuCommand[]} */
const menuFor = (game) => [
  ...(game.table.status === "won" ? [] : /** @type {const} */ (["show-me", "review"])),
  "redo",
  "restart",
  ...(game.deal ? /** @type {const} */ (["share"]) : []),
  ...(isEntered(game) ? /** @type {const} */ (["correct"]) : []),
];

/** @type {Acts<PlayMode>} */
const acts = {
  ...picking(makeMove),
  table({ state: { game }, storage }, mode) {
    if (!game) return null;
    const [coaching, won] = [coachingOf(storage, game, mode), game.table.status === "won"];
    const { selection } = mode;
    return { ...tableAt(game, game.cursor), coaching, selection, won, menu: menuFor(game) };
  },
  message(store, mode) {
    const [{ game, settings }, message] = [store.state, usualMessage(store, mode)];
    return settings.simple
      ? { ...message, suggestions: simply(game, message.suggestions) }
      : message;
  },
  afterChange: () => PLAY,
  on: {
    // The first press shows the next move, and the second makes it.
    hint(app, mode) {
      const { hint } = mode.selection;
      return hint && !hint.only ? makeMove(app, mode, hint.move) : askForHint(app);
    },
    undo: (app) => travel(app, -1),
    redo: (app) => travel(app, 1),
    restart(app) {
      // On the Journey a restart is a fresh game, so that all three stars can still be earned.
      if (app.state.game?.journey) return playAgain(app);
      return app.state.game?.cursor ? play(app, { to: 0 }) : showNotice(app, t("tap.at-start"));
    },
    escape(app, mode) {
      const { picked, hint } = mode.selection;
      if (hint && !picked) setMode(app, { ...mode, selection: {} }, t("tap.hint-away"));
      else putBack(app, mode);
    },
    "go-back": returnToWin,
    review: (app) => openReview(app),
    traps: (app) => openReview(app, 0),
    "show-me": (app) => showMe(app),
    waste: (app) => openPage(app, "waste"),
    share: (app) => openPage(app, "share"),
    correct: (app) => openPage(app, "enter"),
  },
};

/** @type {PlayMode} */
export const PLAY = { kind: "play", acts, selection: {} };
