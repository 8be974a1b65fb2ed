// Dialogs that need the server are fetched when first asked for, which keeps the first load small.

import { Unanswered } from "../sync/failures.js";
import { dialogPage, guarded } from "./dialog.js";

/**
 * @typedef {object} Files
 * @property {typeof import("./account.js")} account
 * @property {typeof import("./games.js")} games
 * @property {typeof import("./link.js")} link
 * @property {typeof import("./statistics.js")} statistics
 */

let failures = 0;

/**
 * A button's work: it fetches a dialog, and opens it unless the player has gone on meanwhile.
 * @template {keyof Files} File
 * @param {File} file
 * @param {(module: Files[File]) => unknown} open
 */
export const onDemand = (file, open) =>
  guarded(async () => {
    const asking = dialogPage();
    // A browser remembers that an address failed, so each new try has another.
    const module = await import(`./${file}.js?${failures}`).catch(() => {
      failures += 1;
      throw new Unanswered("offline");
    });
    if (asking?.isConnected) open(module);
  });
