// Makes the app and shows the first game. All else is in wiring.js, which loads in the meantime.

import { createConnection } from "./api/client.js";
import { byId, el } from "./board/dom.js";
import { startBoard } from "./board/screen.js";
import { followTheme } from "./board/theme.js";
import { createBrowser } from "./browser.js";
import { localDay } from "./game/calendar.js";
import { PLAY } from "./modes/play/play.js";
import { openFirstGame } from "./play/first-game.js";
import { changeView } from "./play/views.js";
import { actsOf, perform } from "./state/navigation.js";
import { createStore } from "./state/store.js";
import { createLocalStore } from "./storage/local-store.js";
import { openSession } from "./sync/session.js";
import { loadTranslations } from "./sync/translations.js";

function createApp() {
  const home = new URL(".", location.href).pathname;
  const storage = createLocalStore(() => localStorage, `solitaire:${home}:`);
  const languages = JSON.parse(byId("languages").getAttribute("content") ?? "");
  const store = createStore(storage, {
    mode: PLAY,
    languages,
    browserLanguages: navigator.languages,
    today: localDay(),
  });
  const connection = createConnection((address, options) => fetch(address, options));
  return Object.assign(store, { connection, browser: createBrowser() });
}

/** A page that has its words by now is on a fast line, where the rest comes in a blink. */
const FAST_LINE_MS = 700;

async function start() {
  const app = createApp();
  followTheme(app);
  // A first visit opens its session while the words are loading. A later one has a saved game to
  // show first, and its scripts are cached, so it loses no time by waiting for them.
  const session = app.storage.get("known") ? undefined : openSession(app);
  session?.catch(() => {}); // `openFirstGame` deals with a failure.
  if (!(await loadTranslations(app))) return showNotLoaded();
  // Only now, because on a slow line it would take bandwidth from the words.
  const rest = loadTheRest();
  if (!session || performance.now() < FAST_LINE_MS) await rest;

  startBoard(app, {
    tap: (tapped) => actsOf(app.state.mode).tap(app, app.state.mode, tapped),
    drop: (card, onto) => actsOf(app.state.mode).drop(app, app.state.mode, card, onto),
    command: (id) =>
      perform(
        app,
        id,
        async () => app.state.variants.length > 0 && (await rest)?.COMMANDS[id]?.(app),
      ),
    changeView: (view) => changeView(app, view),
  });
  const firstGame = openFirstGame(app, session);
  const wiring = await rest;
  if (wiring) await wiring.wireUp(app, firstGame);
  else showNotLoaded();
}

/** Null if any of it is missing. */
async function loadTheRest() {
  const styles = el("link", { rel: "stylesheet", href: "static/css/pages.css" });
  const styled = new Promise((onload, onerror) => Object.assign(styles, { onload, onerror }));
  document.head.append(styles);
  const [wiring] = await Promise.all([import("./wiring.js"), styled]).catch(() => [null]);
  return wiring;
}

function showNotLoaded() {
  byId("screen").hidden = true;
  byId("not-loaded").hidden = false;
}

if (byId("too-old").hidden) void start();
