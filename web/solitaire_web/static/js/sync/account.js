// Requests about the player: devices, keys, statistics and data. They all need the server.

import { request } from "../api/client.js";
import { hasCode } from "../api/errors.js";
import { flush } from "./outbox.js";
import { leave } from "./session.js";

/** @param {App} app */
export const listDevices = (app) => request(app, "GET /me/devices");

/** @type {(app: App, id: string) => Promise<unknown>} */
export const unlinkDevice = (app, id) =>
  request(app, "DELETE /me/devices/{id}", { id }).catch((error) => {
    // It is gone already: an earlier try worked, and its reply was lost.
    if (!hasCode(error, "unknown_device")) throw error;
  });

/** @type {(app: App, name: string) => Promise<Schemas["NamedToken"]>} */
export const makeToken = (app, name) => request(app, "POST /me/tokens", { body: { name } });

/** @type {(app: App, id: string, anyway: boolean) => Promise<void>} */
export const signOut = (app, id, anyway) =>
  leave(app, "signed-out", () => request(app, "DELETE /me/devices/{id}", { id }), anyway);

/** @param {App} app */
export const deleteEverything = (app) => leave(app, "erased", () => request(app, "DELETE /me"));

/** @param {App} app */
export const makeLink = (app) => flush(app).then(() => request(app, "POST /links", { body: {} }));

/** @type {(app: App, setup: string, page: string) => Promise<Schemas["SetupLink"]>} */
export const makeSetupLink = (app, setup, page) =>
  request(app, "POST /setup-links", { body: { setup, page } });

/**
 * The key works at once, and ends no other until it is confirmed.
 * @param {App} app
 */
export const makeKey = (app) =>
  request(app, "POST /me/recovery-key", { body: { provisional: true } });

/** @type {(app: App, key: string, replace: boolean) => Promise<{earlier_keys: number}>} */
export const confirmKey = (app, key, replace) =>
  request(app, "POST /me/recovery-key/confirm", { body: { key, replace } });

/** @param {App} app */
export const exportData = (app) =>
  flush(app).then(() => request(app, "GET /me/export", { extraMs: 30_000 }));

/** @type {(app: App, today: string) => Promise<Schemas["Stats"]>} */
export const readStats = (app, today) =>
  flush(app).then(() => request(app, "GET /me/stats", { query: { today } }));
