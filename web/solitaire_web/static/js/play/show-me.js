// "Show me how to win": a preview that plays a win, and changes nothing.

import { dialogIsOpen } from "../board/dom.js";
import { keepProof, provedWin } from "../model/proofs.js";
import { after } from "../model/rules.js";
import { marksFor } from "../model/scene.js";
import { askSolver } from "../sync/games.js";
import { instruction } from "../words/narration.js";
import { t } from "../words/say.js";
import { consult, explainPosition } from "./coach.js";
import { say } from "./voice.js";

const PACE_MS = { removal: 2400, turn: 1000 };

/** @param {App} app */
export function showMe(app) {
  return consult(app, async (game) => {
    if (!provedWin(app.shelf, game)) {
      const answer = await askSolver(app, game, "Solution");
      if (!answer) return;
      keepProof(app.shelf, game, answer.solution);
    }
    const win = provedWin(app.shelf, game);
    if (win?.length) void playPreview(app, game, win);
    else await explainPosition(app, game);
  });
}

/**
 * @param {App} app
 * @param {"playing" | "paused"} pace
 */
export function setPace(app, pace) {
  const { preview } = app.state.focus;
  if (preview?.kind === "win") app.set({ focus: { preview: { ...preview, pace } } });
}

/**
 * @param {App} app
 * @param {ShownGame} game
 * @param {string[]} win
 */
async function playPreview(app, game, win) {
  let position = game.positions[game.cursor];
  let { moves } = game;
  for (const move of win) {
    const marks = marksFor(move, "next");
    app.set({ focus: { preview: { kind: "win", pace: "playing", position, moves, marks } } });
    say(app, t("coach.preview", { step: instruction(move, position) }));
    for (;;) {
      const pace = marks.has("pile") ? PACE_MS.turn : PACE_MS.removal;
      await new Promise((resolve) => setTimeout(resolve, pace));
      const { preview } = app.state.focus;
      if (preview?.marks !== marks || preview.kind !== "win") return;
      if (preview.pace === "playing" && !dialogIsOpen() && !document.hidden) break;
    }
    position = after(position, move);
    moves = [...moves, move];
  }
  app.set({ focus: { preview: { kind: "win", pace: "over", position, moves, marks: new Map() } } });
  say(app, t("coach.preview-over"));
}
