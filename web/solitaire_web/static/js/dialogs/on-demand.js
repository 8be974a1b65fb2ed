// Dialogs that play can do without are fetched when first asked for, to keep the first load small.

import { NetworkError } from "../api/errors.js";
import { el } from "../board/dom.js";
import { dialogPage, showDialog, withProgress } from "./dialog.js";

/**
 * @typedef {object} Files
 * @property {typeof import("./account.js")} account
 * @property {typeof import("./enter-deal.js")} enter-deal
 * @property {typeof import("./finale.js")} finale
 * @property {typeof import("./games.js")} games
 * @property {typeof import("./joining.js")} joining
 * @property {typeof import("./journey.js")} journey
 * @property {typeof import("./language.js")} language
 * @property {typeof import("./link.js")} link
 * @property {typeof import("./lost-game.js")} lost-game
 * @property {typeof import("./practice.js")} practice
 * @property {typeof import("./recovery-key.js")} recovery-key
 * @property {typeof import("./scenery.js")} scenery
 * @property {typeof import("./settings.js")} settings
 * @property {typeof import("./share.js")} share
 * @property {typeof import("./statistics.js")} statistics
 * @property {typeof import("./steps.js")} steps
 * @property {typeof import("./timeline.js")} timeline
 * @property {typeof import("./waste.js")} waste
 */

let failures = 0;
/** @type {Partial<Files>} */
const loaded = {};

/** Those whose style sheet, of the same name, has yet to come. */
const unstyled = new Set([
  "enter-deal",
  "finale",
  "journey",
  "scenery",
  "statistics",
  "steps",
  "timeline",
  "waste",
]);

/** @param {string} file */
async function fetchStyles(file) {
  if (!unstyled.has(file)) return;
  const link = el("link", { rel: "stylesheet", href: `static/css/${file}.css` });
  await new Promise((onload, fail) => {
    const onerror = () => fail(link.remove());
    document.head.append(Object.assign(link, { onload, onerror }));
  });
  unstyled.delete(file);
}

/**
 * @template {keyof Files} File
 * @param {File} file
 * @returns {Promise<Files[File]>}
 */
export async function loadDialog(file) {
  const known = loaded[file];
  if (known) return /** @type {Files[File]} */ (known);
  // A browser remembers that an address failed, so each new try has another.
  const parts = [import(`./${file}.js${failures ? `?${failures}` : ""}`), fetchStyles(file)];
  const [module] = await Promise.all(parts).catch(() => {
    failures += 1;
    throw new NetworkError("offline");
  });
  loaded[file] = module;
  return module;
}

/**
 * A button's work: it fetches a dialog, and opens it unless the player has gone on meanwhile.
 * @template {keyof Files} File
 * @param {File} file
 * @param {(module: Files[File]) => unknown} open
 */
export const onDemand = (file, open) =>
  withProgress(async () => {
    const asking = dialogPage();
    const module = await loadDialog(file);
    if (asking?.isConnected) await open(module);
  });

/**
 * The same from the table, where there is no dialog yet to show a wait or a failure in.
 * @template {keyof Files} File
 * @param {string} title
 * @param {File} file
 * @param {(module: Files[File]) => unknown} open
 */
export function showOnDemand(title, file, open) {
  showDialog(title);
  return onDemand(file, open)();
}
