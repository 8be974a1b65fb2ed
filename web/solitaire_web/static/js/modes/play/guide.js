// Teaches by doing: it points at the card to tap, on the Journey's first tables, and up to the
// first pair of a game that is new to the player. It points only along a proved win. Nobody asked
// for it, so it does not count as a hint.

import { nullIfFailed } from "../../api/errors.js";
import { cardsOf } from "../../game/rules.js";
import { showMessage, showOverlay } from "../../state/actions.js";
import { begunGames } from "../../storage/games.js";
import { cachedWin } from "../../storage/solutions.js";
import { prefetchSolution } from "../../sync/games.js";
import { cardTerms } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";

const GUIDED_TABLES = ["thirteen-1", "thirteen-2", "thirteen-3", "dealing-1"];
/** It brings Dozen's rules, and is guided like a first game of Dozen. */
const FIRST_OPEN_TABLE = "open-tables-1";

/**
 * Whether a game is the first of its kind in this browser. Pyramid itself has the Journey.
 * @type {(storage: LocalStore, game: ShownGame) => boolean}
 */
const isFirstOfItsKind = (storage, { id, variant, journey }) =>
  journey
    ? journey === FIRST_OPEN_TABLE
    : variant !== "pyramid" &&
      !storage.get(`learned:${variant}`) &&
      begunGames(storage).every((other) => other.variant !== variant || other.id === id);

/** @param {App} app */
export function startGuide(app) {
  /** Worked out once for each game, because it reads every saved one. */
  let met = { id: "", first: false };

  /** @param {ShownGame} game */
  function isGuided(game) {
    if (GUIDED_TABLES.includes(game.journey ?? "")) return true;
    if (met.id !== game.id) met = { id: game.id, first: isFirstOfItsKind(app.storage, game) };
    return met.first && !game.line.some((move) => cardsOf(move).length === 2);
  }

  async function guide() {
    const { game, overlay } = app.state;
    const { picked, ...other } = overlay;
    if (!game || Object.values(other).some(Boolean) || !isGuided(game)) return;
    // Even with the win at hand, this lets the act that is under way finish its own message.
    await prefetchSolution(app, game).catch(nullIfFailed);
    const move = cachedWin(app.storage, game)?.[0];
    if (move && app.state.game === game && app.state.overlay === overlay) point(app, move);
  }

  app.watch((state, before) => {
    if (state.game !== before.game || state.overlay !== before.overlay) void guide();
  });
  void guide();
}

/**
 * @param {App} app
 * @param {string} move
 */
function point(app, move) {
  const { overlay, message } = app.state;
  const [cards, picked] = [cardsOf(move), overlay.picked?.card];
  if (picked && !cards.includes(picked)) return;
  const card = cards.find((each) => each !== picked);
  showOverlay(app, { ...overlay, pointed: card ?? "pile" });
  const step = picked ? "partner" : ["pile", "lone", "first"][cards.length];
  const key = /** @type {MessageKey} */ (`guide.${step}`);
  const words = t(move === "redeal" ? "do.redeal" : key, { card: cardTerms(card ?? "") });
  // A step that has been pointed out already, and is still on show, is not said twice.
  const lead = picked ? "" : message.words.replace(words, "").trim();
  showMessage(app, sentences(lead, words), message);
}
