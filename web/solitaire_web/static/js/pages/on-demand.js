// Dialogs that play can do without are fetched when first asked for, to keep the first load small.

import { NetworkError } from "../api/errors.js";
import { el } from "../board/dom.js";
import { dialogPage, showDialog, withProgress } from "../dialog/dialog.js";

/**
 * @typedef {object} Files
 * @property {typeof import("./account/account.js")} account
 * @property {typeof import("./enter/enter-deal.js")} enter-deal
 * @property {typeof import("./win/finale.js")} finale
 * @property {typeof import("./games/games.js")} games
 * @property {typeof import("./account/joining.js")} joining
 * @property {typeof import("./journey/journey.js")} journey
 * @property {typeof import("./settings/language.js")} language
 * @property {typeof import("./account/link.js")} link
 * @property {typeof import("./lost-game.js")} lost-game
 * @property {typeof import("./practice.js")} practice
 * @property {typeof import("./account/recovery-key.js")} recovery-key
 * @property {typeof import("./settings/scenery.js")} scenery
 * @property {typeof import("./settings/settings.js")} settings
 * @property {typeof import("./share.js")} share
 * @property {typeof import("./games/statistics.js")} statistics
 * @property {typeof import("../modes/show/steps.js")} steps
 * @property {typeof import("./timeline.js")} timeline
 * @property {typeof import("./waste.js")} waste
 */

const PATHS = {
  account: "./account/account.js",
  "enter-deal": "./enter/enter-deal.js",
  finale: "./win/finale.js",
  games: "./games/games.js",
  joining: "./account/joining.js",
  journey: "./journey/journey.js",
  language: "./settings/language.js",
  link: "./account/link.js",
  "lost-game": "./lost-game.js",
  practice: "./practice.js",
  "recovery-key": "./account/recovery-key.js",
  scenery: "./settings/scenery.js",
  settings: "./settings/settings.js",
  share: "./share.js",
  statistics: "./games/statistics.js",
  steps: "../modes/show/steps.js",
  timeline: "./timeline.js",
  waste: "./waste.js",
};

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
  const parts = [import(`${PATHS[file]}${failures ? `?${failures}` : ""}`), fetchStyles(file)];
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
