// Reads games and their steps from standard input, and prints the page's table after each step.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { cellCount, cellsAfter } from "../../web/solitaire_web/static/js/board/close-up-cells.js";
import { isPlayable } from "../../web/solitaire_web/static/js/game/rules.js";
import { openGame, takeStep } from "../../web/solitaire_web/static/js/state/game-actions.js";
import { newSavedGame } from "../../web/solitaire_web/static/js/storage/games.js";
import { newTab, newWebStorage } from "./browsers.js";

const { variants, games } = JSON.parse(await text(process.stdin));
const tables = games.map(({ steps, ...deal }) => {
  const tab = newTab(newWebStorage());
  tab.update({ variants });
  openGame(tab, newSavedGame("game", deal));
  const count = cellCount(tab.state.game.rules, deal.deck);
  return steps.map((step) => {
    takeStep(tab, step);
    const { rules, table, moves } = tab.state.game;
    // In the close-up, every playable card of the pyramid must have a cell of its own.
    const playable = table.cards.filter(
      (card) => card.area === "pyramid" && isPlayable(table, card),
    );
    const cells = new Set(cellsAfter(rules, deal.deck, moves, count).values());
    assert.ok(cells.size === playable.length && [...cells].every((cell) => cell < count));
    return tab.state.game.table;
  });
});
console.log(JSON.stringify(tables));
