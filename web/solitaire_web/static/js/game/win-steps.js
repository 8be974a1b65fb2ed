// A win as the steps that a player follows.

import { after } from "./rules.js";

/**
 * Each run of deals is folded into one step. The last stage is the won table, and has no move.
 * @param {Position} position
 * @param {string[]} moves Those that led to the position.
 * @param {string[]} win
 * @returns {Stage[]}
 */
export function stagesOf(position, moves, win) {
  /** @type {Stage[]} */
  const stages = [];
  for (const move of win) {
    const last = stages.at(-1);
    if (move === "draw" && last?.move === "draw") last.times += 1;
    else stages.push({ position, moves, move, times: 1 });
    position = after(position, move);
    moves = [...moves, move];
  }
  return [...stages, { position, moves, move: null, times: 0 }];
}
