// Teaches by doing: it points at the card to tap, on the Journey's first tables, and up to the
// first pair of a game that is new to the player. It points only along a proved win. Nobody asked
// for it, so it does not count as a hint.

import { nullIfFailed } from "../../api/errors.js";
import { isPair } from "../../game/rules.js";
import { setMode } from "../../state/navigation.js";
import { begunGames } from "../../storage/games.js";
import { cachedWin } from "../../storage/solutions.js";
import { prefetchSolution } from "../../sync/games.js";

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
    return met.first && !game.line.some(isPair);
  }

  async function guide() {
    const { game } = app.state;
    if (!game || app.state.settings.name_partners === false || !isGuided(game)) return;
    await prefetchSolution(app, game).catch(nullIfFailed);
    const [guided] = cachedWin(app.storage, game) ?? [];
    const { mode, notice } = app.state;
    if (app.state.game === game && mode.kind === "play") setMode(app, { ...mode, guided }, notice);
  }

  app.watch(({ game, mode }, before) => {
    if (game !== before.game || mode.kind !== before.mode.kind) void guide();
  });
  void guide();
}
