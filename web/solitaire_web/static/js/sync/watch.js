// Keeps up with the player's other screens by asking once a second, which holds across any number
// of server processes. A hidden tab asks nothing, and asks at once when it wakes.

import { dialogIsOpen } from "../board/dom.js";
import { attempt, say } from "../board/message.js";
import { setStage, stage } from "../board/scene.js";
import { offerWaysBack } from "../dialogs/recovery.js";
import { adoptSettings, edition } from "../model/settings.js";
import { forgetAddress, isOpening, isPinned, openFirstGame, resume } from "../play/deals.js";
import { greet } from "../play/outcome.js";
import { playedHere, setPlayedHere } from "../play/taps.js";
import * as game from "./outbox.js";
import { explain, refusedWith, request, Unreachable } from "./requests.js";
import { me, openSession, renewedAt } from "./session.js";

const INTERVAL_MS = 1000;
const PAUSE_MS = 60_000;
const DAY_MS = 24 * 3600 * 1000;

let asking = false;
/** The game on another screen that was last offered. Only a pause in play offers it again. */
let offeredId = "";
let pause = 0;

game.on("changed", () => {
  clearTimeout(pause);
  pause = setTimeout(() => {
    offeredId = "";
  }, PAUSE_MS);
});

export function startPulse() {
  setInterval(beat, INTERVAL_MS);
  for (const waking of ["online", "focus", "pageshow"]) addEventListener(waking, beat);
  document.addEventListener("visibilitychange", () => {
    setPlayedHere("");
    void beat();
  });
}

async function beat() {
  const { view } = game;
  if (asking || document.hidden || !me || !view || !game.isSettled() || isOpening()) return;
  asking = true;
  try {
    await catchUp(view);
  } catch (error) {
    if (error instanceof Unreachable) game.setConnected(false);
    else if (refusedWith(error, 401)) offerWaysBack();
    else explain(error);
  } finally {
    asking = false;
  }
}

/** @param {View} view */
async function catchUp(view) {
  const asked = edition;
  const undisturbed = () => game.view === view && !isOpening();
  if (Date.now() - renewedAt > DAY_MS) await openSession();
  /** @type {Schemas["Me"]} */
  const now = await request("GET", `me?game=${view.id}`);
  game.setConnected(true);
  if (edition === asked) adoptSettings(now.settings);
  if (!undisturbed()) return;

  const idle = !dialogIsOpen() && !stage.picked && !stage.preview;
  if (now.release !== me?.release && idle) return location.reload();
  if (now.revision === null) {
    forgetAddress();
    return openFirstGame(now.current_game_id);
  }

  const elsewhere = now.current_game_id !== view.id && now.current_game_id;
  // Two people may share a player, so a screen that is in use is asked, never pulled away.
  const follow = elsewhere && idle && playedHere !== view.id && !isPinned();
  if (follow || now.revision !== view.revision) {
    /** @type {Game} */
    const latest = await request("GET", `games/${follow ? elsewhere : view.id}`);
    if (!undisturbed()) return;
    setStage({});
    game.show(latest);
    if (latest.status !== "playing") greet(latest);
    else
      say(
        follow ? "This is the game from your other screen." : "Caught up with your other screen.",
      );
  } else if (elsewhere && idle && elsewhere !== offeredId) {
    offeredId = elsewhere;
    const act = () => attempt(() => resume(elsewhere));
    say("A different game is open on your other screen.", {
      offers: [{ label: "Go to that game", act }],
    });
  }
}
