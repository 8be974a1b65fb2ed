// A deal that is being entered, kept over a reload.

import { draftOf } from "../game/draft.js";

/**
 * A correction is stored apart, so that it does not replace a new deal that is half entered.
 * @param {LocalStore} storage
 * @param {{id: string, deck: string[]}} [game] The game that is being corrected.
 */
export function savedDraft(storage, game) {
  const key = game ? "draft:correction" : "draft:new";
  return {
    read() {
      const saved = storage.get(key);
      return saved && saved.of === game?.id ? saved.draft : draftOf(game?.deck);
    },
    write: (/** @type {Draft} */ draft) => storage.set(key, { of: game?.id, draft }),
    /** What was typed or pasted, which may not be a deck yet. */
    text: () => storage.get("draft:text") ?? "",
    writeText: (/** @type {string} */ text) => storage.set("draft:text", text),
    forget() {
      storage.remove(key);
      storage.remove("draft:text");
    },
  };
}
