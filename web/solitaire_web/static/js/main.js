// Connects the buttons, and opens the first game.

import { byId } from "./board/dom.js";
import { say, setStandingOffers } from "./board/message.js";
import { setStage } from "./board/scene.js";
import { onTap } from "./board/table.js";
import { chooseGame } from "./dialogs/choose.js";
import { howToPlay } from "./dialogs/help.js";
import { askToJoin } from "./dialogs/link.js";
import { openMenu } from "./dialogs/menu.js";
import { offerWaysBack, WAYS_BACK } from "./dialogs/recovery.js";
import { hint } from "./play/coach.js";
import { DEAL_ANOTHER, forgetAddress, newGame } from "./play/deals.js";
import { listenToKeys } from "./play/keys.js";
import { judge, waysOn } from "./play/outcome.js";
import { steadyTheTaps } from "./play/steady.js";
import { redo, tapCard, tapPile, undo } from "./play/taps.js";
import * as game from "./sync/outbox.js";
import { explain, refusedWith } from "./sync/requests.js";
import { enter, me, openSession, stranger } from "./sync/session.js";
import { loadVariants, variants } from "./sync/variants.js";
import { startPulse } from "./sync/watch.js";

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
