// The player's settings. They apply at once, and follow the player through the server.

import { set } from "../board/dom.js";
import { request, Unreachable } from "../sync/requests.js";
import { keep, recall } from "./shelf.js";

/** @type {Partial<Preferences>} */
export let settings = recall("settings") ?? {};
/** Rises with each local change, so that an answer that was already on its way can be ignored. */
export let edition = 0;

/** @type {Partial<Preferences>} */
let unsent = {};
let sending = false;
/** @type {(() => void)[]} */
const listeners = [];
const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

/** @param {() => void} listener */
export const onSettings = (listener) => listeners.push(listener);

/** @param {Partial<Preferences>} change */
export function changeSettings(change) {
  edition += 1;
  unsent = { ...unsent, ...change };
  adoptSettings(settings);
}

/** @param {Partial<Preferences>} fromServer */
export function adoptSettings(fromServer) {
  const next = { ...fromServer, ...unsent };
  if (JSON.stringify(next) !== JSON.stringify(settings)) {
    settings = next;
    keep("settings", settings);
    applyLook();
    for (const listener of listeners) listener();
  }
  void sendChanges();
}

async function sendChanges() {
  while (!sending && Object.keys(unsent).length > 0) {
    const sent = unsent;
    sending = true;
    try {
      await request("PATCH", "me/settings", sent);
    } catch (error) {
      // They are sent again when the server is next heard from.
      if (error instanceof Unreachable) return;
    } finally {
      sending = false;
    }
    edition += 1;
    if (unsent === sent) unsent = {};
  }
}

function applyLook() {
  const chosen = settings.theme ?? "system";
  set(document.documentElement, {
    "data-theme": chosen === "system" && moreContrast.matches ? "contrast" : chosen,
    "data-four-colours": settings.four_colours,
  });
}

moreContrast.addEventListener("change", applyLook);
applyLook();
