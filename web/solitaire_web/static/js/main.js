// Makes the app and shows the first game. All else is in wiring.js, which loads in the meantime.

import { createConnection } from "./api/client.js";
import { byId } from "./board/dom.js";
import { startBoard } from "./board/screen.js";
import { followTheme } from "./board/theme.js";
import { createBrowser } from "./browser.js";
import { localDay } from "./game/calendar.js";
import { dropCard, tapCard, tapPile } from "./modes/picking.js";
import { openFirstGame } from "./play/first-game.js";
import { changeView } from "./play/views.js";
import { createStore } from "./state/store.js";
import { createLocalStore } from "./storage/local-store.js";
import { openSession } from "./sync/session.js";
import { loadTranslations } from "./sync/translations.js";

function createApp() {
  const home = new URL(".", location.href).pathname;
  const storage = createLocalStore(() => localStorage, `solitaire:${home}:`);
  const languages = JSON.parse(byId("languages").getAttribute("content") ?? "");
  const store = createStore(storage, {
    languages,
    browserLanguages: navigator.languages,
    today: localDay(),
  });
  const connection = createConnection((address, options) => fetch(address, options));
  return Object.assign(store, { connection, browser: createBrowser() });
}

async function start() {
  const app = createApp();
  followTheme(app);
  // A first visit opens its session while the words are loading. A later one has a saved game to
  // show first, and its scripts are cached, so it loses no time by waiting for them.
  const session = app.storage.get("known") ? undefined : openSession(app);
  session?.catch(() => {}); // `openFirstGame` deals with a failure.
  const words = loadTranslations(app);
  // On a slow line, the rest of the scripts would take bandwidth from the words.
  const wiring = words.then(() => import("./wiring.js")).catch(() => null);
  const [hasWords] = await Promise.all([words, !session && wiring]);
  if (!hasWords) return showNotLoaded();

  /** @type {ReturnType<typeof import("./wiring.js").wireUp> | undefined} */
  let wired;
  /** @type {(act: (all: NonNullable<typeof wired>) => unknown) => unknown} */
  const whenWired = (act) => (wired ? act(wired) : wiring.then(() => wired && act(wired)));
  startBoard(app, {
    tap: (tapped) => (tapped === "pile" ? tapPile(app) : tapCard(app, tapped)),
    drop: (card, onto) => dropCard(app, card, onto),
    press: (id) => whenWired((all) => all.press(id)),
    accept: (suggestion) => whenWired((all) => all.accept(suggestion)),
    changeView: (view) => changeView(app, view),
  });
  const firstGame = openFirstGame(app, session);
  wired = (await wiring)?.wireUp(app, firstGame);
  if (!wired) showNotLoaded();
}

function showNotLoaded() {
  byId("screen").hidden = true;
  byId("not-loaded").hidden = false;
}

if (byId("too-old").hidden) void start();
