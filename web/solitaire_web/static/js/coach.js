// The solver's help: Hint, going back, "Where did it go wrong?" and "Show me".

import { request } from "./api.js";
import * as game from "./game.js";
import { moveName } from "./narration.js";
import { putBack, takeStep } from "./play.js";
import { marksFor, setStage, stage } from "./stage.js";
import { attempt, say } from "./status.js";
import { capital } from "./words.js";

const PREVIEW_PACE_MS = { removal: 1700, turn: 800 };

export const GO_BACK = { label: "Back to where I could win", act: goBack };
export const REVIEW = { label: "Where did it go wrong?", act: review };
export const SHOW_ME = { label: "Show me how to win", act: showMe };
const STOP = { label: "Stop", act: putBack };
const RETURN = { label: "Back to my game", act: putBack };

/** Presses of Hint that have not been answered yet. */
let presses = 0;

/**
 * Asks about the position on show. If the player has moved on meanwhile, there is no answer.
 * @template T
 * @param {string} question
 * @param {(answer: T, view: View) => unknown} use
 */
export async function ask(question, use) {
  await game.settled();
  const { view } = game;
  if (!view) return;
  const answer = await request("GET", `games/${view.id}/${question}`);
  if (game.view === view) await use(answer, view);
}

/** The first press shows the next step, and the second makes it. */
export async function hint() {
  presses += 1;
  if (presses > 1) return;
  await attempt(async () => {
    for (; presses > 0; presses -= 1) {
      if (stage.hinted) takeStep({ move: stage.hinted });
      else await ask("hint", showHint);
    }
  });
  presses = 0;
}

/** @param {Schemas["Hint"]} answer */
function showHint({ verdict, move, rewind_to, message }) {
  setStage(move ? { hinted: move } : {});
  if (verdict === "unwinnable")
    say(message, { offers: rewind_to === null ? [] : [GO_BACK, REVIEW] });
  else if (move) say(`${message} Press Hint again to do it.`, { offers: [SHOW_ME] });
  else say(message);
}

function goBack() {
  return attempt(() =>
    ask("hint", (/** @type {Schemas["Hint"]} */ answer) => {
      if (answer.rewind_to === null) return showHint(answer);
      takeStep({ direction: "undo", to: answer.rewind_to });
      say("From here the game can be won. Try another move, or press Hint.", { offers: [SHOW_ME] });
    }),
  );
}

function review() {
  return attempt(() =>
    ask("review", async (/** @type {Schemas["Review"]} */ answer, view) => {
      const { rewind_to: to, played, better, message } = answer;
      if (to === null || !played || !better) {
        setStage({});
        return say(message);
      }
      /** @type {Game} */
      const table = await request("GET", `games/${view.id}?at=${to}`);
      if (game.view !== view) return;
      const marks = marksFor(played, "lost");
      for (const [card, word] of marksFor(better, "wins")) {
        marks.set(card, marks.has(card) ? "both" : word);
      }
      setStage({ preview: { table, moves: table.moves, marks } });
      const winning = `${capital(moveName(better))} would win.`;
      const goOn = () => {
        takeStep({ direction: "undo", to });
        setStage({ hinted: better });
        say(`From here the game can be won. ${winning}`);
      };
      say(message, { aloud: winning, offers: [{ label: "Go on from here", act: goOn }, RETURN] });
    }),
  );
}

function showMe() {
  return attempt(() =>
    ask("walkthrough", async (/** @type {Schemas["Walkthrough"]} */ { frames }, view) => {
      if (frames.length === 0) return ask("hint", showHint);
      /** @type {Table} */
      let table = view;
      let { moves } = view;
      for (const frame of frames) {
        const marks = marksFor(frame.move, "next");
        const preview = { table, moves, marks };
        setStage({ preview });
        say(`Preview: ${frame.message}`, { offers: [STOP] });
        const pace = marks.has("pile") ? PREVIEW_PACE_MS.turn : PREVIEW_PACE_MS.removal;
        await new Promise((resolve) => setTimeout(resolve, pace));
        if (stage.preview !== preview) return;
        table = frame;
        moves = [...moves, frame.move];
      }
      setStage({ preview: { table, moves, marks: new Map() } });
      say("That is how it can be won. Your own game is just as you left it.", { offers: [RETURN] });
    }),
  );
}
