// Reads games and their steps from standard input, and prints the page's table after each step.

import { text } from "node:stream/consumers";
import { openGame, takeStep } from "../../web/solitaire_web/static/js/state/game-actions.js";
import { newSavedGame } from "../../web/solitaire_web/static/js/storage/games.js";
import { newTab, newWebStorage } from "./browsers.js";

const { variants, games } = JSON.parse(await text(process.stdin));
const tables = games.map(({ steps, ...deal }) => {
  const tab = newTab(newWebStorage());
  tab.update({ variants });
  openGame(tab, newSavedGame("game", deal));
  return steps.map((step) => {
    takeStep(tab, step);
    return tab.state.game.table;
  });
});
console.log(JSON.stringify(tables));
