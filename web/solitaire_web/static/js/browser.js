// What the game's logic needs from the browser, in one object, so that it also runs under Node.

import { dialogIsOpen } from "./board/dom.js";
import { focusedCard } from "./board/focus.js";
import { isInstalled } from "./board/installed.js";
import { focusSuggestion } from "./board/message.js";
import { shake } from "./board/motion.js";
import { playSound } from "./board/sound.js";

export const createBrowser = () => ({
  query: () => new URLSearchParams(location.search),
  clearQuery: () => history.replaceState(null, "", location.pathname + location.hash),
  isHidden: () => document.hidden,
  isTouchScreen: () => matchMedia("(pointer: coarse)").matches,
  isInstalled,
  dialogIsOpen,
  focusedCard,
  focusSuggestion,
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
