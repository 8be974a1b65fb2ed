// This browser's standing with the server.

import { adoptSettings } from "../model/settings.js";
import { keep, recall } from "../model/shelf.js";
import { openFirstGame } from "../play/deals.js";
import { request } from "./requests.js";

/** @type {Schemas["Me"] | null} The player as of the start of this visit; null while unknown. */
export let me = null;
/** The server has said that it does not know this browser. */
export let stranger = false;
export let renewedAt = 0;

/** @param {Partial<Schemas["SessionRequest"]>} asked */
export async function openSession(asked = {}) {
  // A browser that has played here is never quietly made a new player.
  await request("POST", "session", { returning: Boolean(recall("known")), ...asked });
  renewedAt = Date.now();
}

/** Reads the player's settings, and opens their game. */
export async function enter() {
  /** @type {Schemas["Me"]} */
  const player = await request("GET", "me");
  stranger = false;
  keep("known", true);
  adoptSettings(player.settings);
  await openFirstGame(player.current_game_id);
  me = player;
}

export function forgetPlayer() {
  me = null;
  stranger = true;
}
