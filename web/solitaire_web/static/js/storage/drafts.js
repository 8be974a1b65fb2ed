// A deal that is being entered, kept over a reload.

import { draftOf, emptyDraft } from "../game/draft.js";

/**
 * Games with decks of one size share a draft. A correction is stored apart, so that it does not
 * replace a new deal that is half entered.
 * @param {LocalStore} storage
 * @param {Rules} rules
 * @param {{id: string, deck: string[]}} [game] The game that is being corrected.
 */
export function savedDraft(storage, rules, game) {
  /** @type {"draft:correction" | `draft:of-${number}`} */
  const key = game ? "draft:correction" : `draft:of-${rules.cards.length}`;
  return {
    read() {
      const saved = storage.get(key);
      if (saved && saved.of === game?.id) return saved.draft;
      return game ? draftOf(game.deck) : emptyDraft(rules);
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
