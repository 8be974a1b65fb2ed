// What the game's logic needs from the browser, in one object, so that it also runs under Node.

import { focusedCard, focusSuggestion, focusTable } from "./board/focus.js";
import { isInstalled } from "./board/installed.js";
import { shake } from "./board/motion.js";
import { playSound } from "./board/sound.js";
import { isCloseUp } from "./board/table.js";

/** Going back in history must not bring back a link to a deal that has been left. */
let search = location.search;

export const createBrowser = () => ({
  query: () => new URLSearchParams(search),
  /** The page's address, but for the part after #. */
  home: () => location.pathname + search,
  clearQuery() {
    if (search) history.replaceState(history.state, "", location.pathname + location.hash);
    search = "";
  },
  /** What a setup link brought. The first game clears the address, so it is read before that. */
  setup: new URLSearchParams(search).get("setup"),
  isHidden: () => document.hidden,
  isTouchScreen: () => matchMedia("(pointer: coarse)").matches,
  isInstalled,
  isCloseUp,
  focusedCard,
  focusSuggestion,
  focusTable,
  playSound,
  shake,
  waitToRetry,
});

/**
 * Waits, but no longer than until the connection or the player seems to be back.
 * @param {number} ms
 */
async function waitToRetry(ms) {
  const done = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, ms);
    for (const event of ["online", "focus", "click"]) {
      addEventListener(event, resolve, { signal: done.signal });
    }
  });
  done.abort();
}
