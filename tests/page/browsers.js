// Stand-ins for a browser: its storage, and tabs that share it.

import { createConnection } from "../../web/solitaire_web/static/js/api/client.js";
import { PLAY } from "../../web/solitaire_web/static/js/modes/play/play.js";
import { displayOf, messageOf } from "../../web/solitaire_web/static/js/state/display.js";
import { actsOf } from "../../web/solitaire_web/static/js/state/navigation.js";
import { createStore } from "../../web/solitaire_web/static/js/state/store.js";
import { createLocalStore } from "../../web/solitaire_web/static/js/storage/local-store.js";
import { useLanguage } from "./translations.js";

useLanguage("en");

/** Like the real one, it lists its items as its own keys. */
export const newWebStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });

/** `query` stands for the address. */
function newBrowser(query) {
  const no = () => false;
  return {
    query: () => new URLSearchParams(query),
    clearQuery: () => {
      query = "";
    },
    isHidden: no,
    isTouchScreen: no,
    isInstalled: no,
    isCloseUp: no,
    focusedCard: () => undefined,
    focusSuggestion: no,
    shake: no,
    waitToRetry: () => new Promise(setImmediate),
  };
}

export function newTab(webStorage, { fetch, query = "", state } = {}) {
  const storage = createLocalStore(() => webStorage, "test:");
  const parts = { connection: createConnection(fetch), browser: newBrowser(query) };
  return Object.assign(createStore(storage, { mode: PLAY, ...state }), parts);
}

export const cardOn = (tab, name) => displayOf(tab).table.cards.find(({ card }) => card === name);

/** Taps cards, or "pile". */
export function tap(tab, ...names) {
  for (const name of names)
    actsOf(tab.state.mode).tap(tab, tab.state.mode, cardOn(tab, name) ?? name);
}

export const playMove = (tab, move) => actsOf(tab.state.mode).move(tab, tab.state.mode, move);

/** The words on the screen. */
export const said = (tab) =>
  String(
    tab.state.notice ??
      [messageOf(tab).words, displayOf(tab)?.coaching.words].filter(Boolean).join(" "),
  );

export const suggested = (tab) => messageOf(tab).suggestions;

/** A seeded stand-in for Math.random. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return Object.assign(next, { of: (items) => items[Math.floor(next() * items.length)] });
}
