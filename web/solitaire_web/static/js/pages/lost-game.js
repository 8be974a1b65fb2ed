// What spares a player a long walk in a lost game. Like the finale, it loads once play has begun.

import { endLongWalks } from "../modes/play/losses.js";
import { offerWarning } from "../play/warning-offer.js";

export { acceptWarning } from "../play/warning-offer.js";

/** @param {App} app */
export function watchForLosses(app) {
  endLongWalks(app);
  offerWarning(app);
}
