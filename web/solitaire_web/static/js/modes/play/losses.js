// Tells a player that the game is lost, where they could not see that for themselves.

import { nullIfFailed } from "../../api/errors.js";
import { commonLength } from "../../game/lines.js";
import { cardsOf } from "../../game/rules.js";
import { showMessage } from "../../state/actions.js";
import { cachedWin } from "../../storage/solutions.js";
import { askSolver } from "../../sync/games.js";
import { t } from "../../words/translate.js";

/** @typedef {{id: string, moves: string[]}} Place A game, after these moves. */

/** @type {(game: ShownGame, place: Place | null) => boolean} */
const isPast = (game, place) =>
  place?.id === game.id && commonLength(place.moves, game.moves) === place.moves.length;

/**
 * Whether every card of the pile and the waste has been dealt since the last removal.
 * @param {ShownGame} game
 * @param {number} from Moves before this count are left out.
 */
function passBroughtNothing({ moves, positions, cursor }, from) {
  const { pile, waste } = positions[cursor];
  let dealt = 0;
  for (let at = cursor - 1; at >= from && cardsOf(moves[at]).length === 0; at -= 1) {
    if (moves[at] === "draw") dealt += positions[at].pile.length - positions[at + 1].pile.length;
  }
  return dealt > 0 && dealt >= pile.length + waste.length;
}

/**
 * The solver is asked after a whole pass that brought nothing; when a random deal is stuck, since
 * it may never have been winnable; and after every move, for a player who wants that.
 * @param {App} app
 * @param {(game: ShownGame) => Promise<Schemas["Hint"] | null>} ask
 */
export function watchForLosses(app, ask = (game) => askSolver(app, game, "GET /games/{id}/hint")) {
  /** @type {Place | null} Where the solver last answered for a pass. It is asked once in each. */
  let answered = null;
  /** @type {Place | null} Just after the losing move that the player has been told of. */
  let told = null;

  app.watch(async ({ game, connectionProblem, settings }, { game: before }) => {
    if (!game || game === before) return;
    if (!isPast(game, answered)) answered = null;
    if (!isPast(game, told)) told = null;
    const { status } = game.table;
    const movedOn = game.id === before?.id && game.cursor > before.cursor && status === "playing";
    // A game that is known to be hopeless from the start has said so already.
    const mayBeLost = movedOn && !told && game.winnable !== false && !connectionProblem;
    const walked = mayBeLost && passBroughtNothing(game, answered?.moves.length ?? 0);
    const stuck = status === "stuck" && game.winnable === null;
    if (!(stuck || walked || (mayBeLost && settings.warn_on_loss))) return;
    const answer = cachedWin(app.storage, game) ? null : await ask(game).catch(nullIfFailed);
    if (!answer || app.state.game !== game) return;
    if (walked) answered = game;
    const { verdict, rewind_to } = answer;
    if (verdict !== "unwinnable" || (rewind_to === null && !stuck && !walked)) return;
    told = { id: game.id, moves: game.moves.slice(0, (rewind_to ?? -1) + 1) };
    if (rewind_to === null) {
      const words = t(stuck ? "end.stuck.unwinnable" : "end.pass.unwinnable");
      return showMessage(app, words, { suggestions: ["deal-another"] });
    }
    const when = rewind_to === game.cursor - 1 ? "end.lost.just-now" : "end.lost.earlier";
    const words = t(stuck ? "end.stuck" : walked ? "end.pass.lost" : when);
    showMessage(app, words, { suggestions: ["go-back", "review"] });
  });
}
