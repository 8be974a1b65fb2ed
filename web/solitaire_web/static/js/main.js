// Connects the buttons, and opens the first game.

import { explain, refusedWith } from "./api.js";
import { hint } from "./coach.js";
import { DEAL_ANOTHER, forgetAddress, newGame } from "./deals.js";
import { chooseGame } from "./dialogs/choose.js";
import { howToPlay } from "./dialogs/help.js";
import { askToJoin } from "./dialogs/link.js";
import { openMenu } from "./dialogs/menu.js";
import { offerWaysBack, WAYS_BACK } from "./dialogs/recovery.js";
import { byId } from "./dom.js";
import * as game from "./game.js";
import { listenToKeys } from "./keyboard.js";
import { judge, waysOn } from "./outcome.js";
import { redo, tapCard, tapPile, undo } from "./play.js";
import { startPulse } from "./pulse.js";
import { enter, me, openSession, stranger } from "./session.js";
import { setStage } from "./stage.js";
import { say, setStandingOffers } from "./status.js";
import { steadyTheTaps } from "./steady.js";
import { onTap } from "./table.js";
import { loadVariants, variants } from "./variants.js";

const RETRY_MS = 3000;

const BUTTONS = {
  choose: chooseGame,
  "new-game": newGame,
  menu: openMenu,
  help: howToPlay,
  undo,
  redo,
  hint,
};
for (const [id, act] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", () => variants.length > 0 && act());
}
onTap((tapped) => (tapped === "pile" ? tapPile() : tapCard(tapped)));
listenToKeys();
steadyTheTaps();

setStandingOffers(() => (stranger ? [WAYS_BACK] : waysOn(DEAL_ANOTHER)));
game.on("settled", judge);
game.on("crossed", () => {
  setStage({});
  say("Your other screen moved first, so this table has caught up with it.");
});
game.on("refused", (error) => {
  setStage({});
  if (refusedWith(error, 401)) offerWaysBack();
  else say(explain(error));
});

/** Opening a link never redeems it: the player is asked first. */
async function considerLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("link");
  if (!code) return;
  forgetAddress();
  await askToJoin(code);
}

async function start() {
  try {
    await loadVariants();
    await considerLink();
    if (me) return;
    await openSession();
    await enter();
  } catch (error) {
    if (refusedWith(error, 401)) return offerWaysBack();
    say(explain(error));
    setTimeout(start, RETRY_MS);
  }
}

addEventListener("hashchange", considerLink);
startPulse();
void start();
