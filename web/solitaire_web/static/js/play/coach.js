// The solver's help: Hint, going back, "Where did it go wrong?" and "Show me".

import { dialogIsOpen } from "../board/dom.js";
import { attempt, say, sayIfSlow, showOffers } from "../board/message.js";
import { marksFor, setStage, stage } from "../board/scene.js";
import * as game from "../sync/outbox.js";
import { request } from "../sync/requests.js";
import { capital } from "../words/names.js";
import { moveName } from "../words/narration.js";
import { putBack, takeStep } from "./taps.js";

const PREVIEW_PACE_MS = { removal: 2400, turn: 1000 };
const EAGER_PRESS_MS = 400;

export const GO_BACK = { label: "Back to where I could win", act: goBack };
export const REVIEW = { label: "Where did it go wrong?", act: review };
export const SHOW_ME = { label: "Show me how to win", act: showMe };
const STOP = { label: "Stop", act: putBack };
const RETURN = { label: "Back to my game", act: putBack };

const PAUSE = { label: "Pause", act: () => setPaused(true) };
const PLAY_ON = { label: "Carry on", act: () => setPaused(false) };

/** @type {number[]} When Hint was pressed, for each press that has not been answered yet. */
let presses = [];
let paused = false;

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
  if (presses.push(performance.now()) > 1) return;
  await patiently(async () => {
    while (presses.length > 0) {
      if (stage.hinted) takeStep({ move: stage.hinted });
      else await ask("hint", showHint);
      // A press made during a long wait was impatience, and must not play a move unseen.
      const waited = performance.now() - presses[0];
      presses = waited < EAGER_PRESS_MS ? presses.slice(1) : [];
    }
  });
  presses = [];
}

/** @param {() => Promise<unknown>} work */
async function patiently(work) {
  const over = sayIfSlow("Looking…");
  await attempt(work);
  over();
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
  return patiently(() =>
    ask("hint", (/** @type {Schemas["Hint"]} */ answer) => {
      if (answer.rewind_to === null) return showHint(answer);
      takeStep({ direction: "undo", to: answer.rewind_to });
      say("From here the game can be won. Try another move, or press Hint.", { offers: [SHOW_ME] });
    }),
  );
}

function review() {
  return patiently(() =>
    ask("review", async (/** @type {Schemas["Review"]} */ answer, view) => {
      const { rewind_to: to, played, better, reason, message } = answer;
      if (to === null || !played || !better) {
        setStage({});
        return say(message);
      }
      /** @type {Game} */
      const table = await request("GET", `games/${view.id}?at=${to}`);
      if (game.view !== view) return;
      const marks = marksFor(played, "lost");
      for (const [card, word] of marksFor(better, "wins")) {
        marks.set(card, marks.has(card) ? "in both" : word);
      }
      setStage({ preview: { table, moves: table.moves, marks } });
      const winning = `${capital(moveName(better))} would win.`;
      const goOn = () => {
        takeStep({ direction: "undo", to });
        setStage({ hinted: better });
        say(`From here the game can be won. ${winning}`);
      };
      const offers = [{ label: "Go on from here", act: goOn }, RETURN];
      // With a reason there is no room for more, and the marks show the winning move.
      if (reason) say(message, { aloud: winning, offers });
      else say(`${message} ${winning}`, { offers });
    }),
  );
}

/** @param {boolean} now */
function setPaused(now) {
  paused = now;
  showOffers([STOP, paused ? PLAY_ON : PAUSE]);
}

function showMe() {
  return patiently(() =>
    ask("walkthrough", async (/** @type {Schemas["Walkthrough"]} */ { frames }, view) => {
      if (frames.length === 0) return ask("hint", showHint);
      /** @type {Table} */
      let table = view;
      let { moves } = view;
      paused = false;
      for (const frame of frames) {
        const marks = marksFor(frame.move, "next");
        const preview = { table, moves, marks };
        setStage({ preview });
        say(`Preview: ${frame.message}`, { offers: [STOP, PAUSE] });
        const pace = marks.has("pile") ? PREVIEW_PACE_MS.turn : PREVIEW_PACE_MS.removal;
        do await new Promise((resolve) => setTimeout(resolve, pace));
        while (stage.preview === preview && (paused || dialogIsOpen() || document.hidden));
        if (stage.preview !== preview) return;
        table = frame;
        moves = [...moves, frame.move];
      }
      setStage({ preview: { table, moves, marks: new Map() } });
      say("That is how it can be won. Your own game is just as you left it.", { offers: [RETURN] });
    }),
  );
}
