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
 * For a player who has gone through the whole pile for nothing.
 * @param {App} app
 * @param {(game: ShownGame) => Promise<Schemas["Hint"] | null>} ask
 */
export function endLongWalks(app, ask = (game) => askSolver(app, game, "GET /games/{id}/hint")) {
  /** @type {Place | null} Where the solver last answered. It is asked once in a pass. */
  let answered = null;
  /** @type {Place | null} Just after the losing move that the player has been told of. */
  let told = null;

  app.watch(async ({ game, connectionProblem }, { game: before }) => {
    if (!game || game === before) return;
    if (!isPast(game, answered)) answered = null;
    if (!isPast(game, told)) told = null;
    const movedOn = game.id === before?.id && game.cursor > before.cursor;
    // A stuck game, and one known to be hopeless from the start, have said so already.
    if (!movedOn || told || game.table.status !== "playing" || game.winnable === false) return;
    if (connectionProblem || !passBroughtNothing(game, answered?.moves.length ?? 0)) return;
    if (cachedWin(app.storage, game)) return;

    const answer = await ask(game).catch(nullIfFailed);
    if (!answer || app.state.game !== game) return;
    answered = game;
    if (answer.verdict !== "unwinnable") return;
    const { rewind_to } = answer;
    told = { id: game.id, moves: game.moves.slice(0, rewind_to === null ? 0 : rewind_to + 1) };
    if (rewind_to === null)
      showMessage(app, t("end.pass.unwinnable"), { suggestions: ["deal-another"] });
    else showMessage(app, t("end.pass.lost"), { suggestions: ["go-back", "review"] });
  });
}

/**
 * A random deal may never have been winnable, so going back is offered only once it is proved.
 * @param {App} app
 */
export function explainStuckRandomDeals(app) {
  app.watch(async ({ game }, before) => {
    if (game === before.game || game?.table.status !== "stuck" || game.winnable !== null) return;
    const answer = await askSolver(app, game, "GET /games/{id}/hint").catch(nullIfFailed);
    if (answer?.verdict !== "unwinnable") return;
    if (answer.rewind_to === null) showMessage(app, t("end.stuck.unwinnable"));
    else showMessage(app, t("end.stuck"), { suggestions: ["go-back", "review"] });
  });
}
