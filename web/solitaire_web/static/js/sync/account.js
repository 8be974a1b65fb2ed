// Requests about the player: devices, keys, statistics and data. They all need the server.

import { request } from "../api/client.js";
import { hasCode } from "../api/errors.js";
import { flush } from "./outbox.js";
import { leave } from "./session.js";

/** @type {(app: App) => Promise<Schemas["Devices"]>} */
export const listDevices = (app) => request(app, "GET", "me/devices");

/** @type {(app: App, id: string) => Promise<null>} */
export const unlinkDevice = (app, id) =>
  request(app, "DELETE", `me/devices/${id}`).catch((error) => {
    // As after a lost reply.
    if (!hasCode(error, "unknown_device")) throw error;
  });

/** @type {(app: App, name: string) => Promise<Schemas["NamedToken"]>} */
export const makeToken = (app, name) => request(app, "POST", "me/tokens", { name });

/** @type {(app: App, id: string, anyway: boolean) => Promise<void>} */
export const signOut = (app, id, anyway) => leave(app, "signed-out", `me/devices/${id}`, anyway);

/** @type {(app: App) => Promise<void>} */
export const deleteEverything = (app) => leave(app, "erased", "me");

/** @type {(app: App) => Promise<Schemas["Link"]>} */
export const makeLink = (app) => flush(app).then(() => request(app, "POST", "links", {}));

/**
 * The key works at once, and ends no other until it is confirmed.
 * @type {(app: App) => Promise<{key: string}>}
 */
export const makeKey = (app) => request(app, "POST", "me/recovery-key", { provisional: true });

/** @type {(app: App, key: string, replace: boolean) => Promise<{earlier_keys: number}>} */
export const confirmKey = (app, key, replace) =>
  request(app, "POST", "me/recovery-key/confirm", { key, replace });

/** @type {(app: App) => Promise<Schemas["Export"]>} */
export const exportData = (app) =>
  flush(app).then(() => request(app, "GET", "me/export", undefined, { extraMs: 30_000 }));

/** @type {(app: App, today: string) => Promise<Schemas["Stats"]>} */
export const readStats = (app, today) =>
  flush(app).then(() => request(app, "GET", `me/stats?today=${today}`));
