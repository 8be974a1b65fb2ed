// Wanders from proved wins, and prints each win that the page would still hint at.

import { text } from "node:stream/consumers";
import { openGame, takeStep } from "../../web/solitaire_web/static/js/state/game-actions.js";
import { newSavedGame } from "../../web/solitaire_web/static/js/storage/games.js";
import { cachedWin, cacheSolution } from "../../web/solitaire_web/static/js/storage/solutions.js";
import { newTab, newWebStorage, seeded } from "./browsers.js";

const { variants, deals } = JSON.parse(await text(process.stdin));
const luck = seeded(1);
const claims = deals.map((deal) => {
  const tab = newTab(newWebStorage());
  tab.update({ variants });
  cacheSolution(tab.storage, openGame(tab, newSavedGame("game", deal)), deal.solution);
  const made = [];
  while (tab.state.game.table.status === "playing" && made.length < 150) {
    const { game } = tab.state;
    const win = cachedWin(tab.storage, game);
    made.push({ moves: game.moves, win });
    takeStep(tab, { move: win && luck() < 0.9 ? win[0] : luck.of(game.table.legal_moves) });
  }
  return made;
});
console.log(JSON.stringify(claims));
