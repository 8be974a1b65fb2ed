// Keeps a copy of the page for use offline, and replaces it with whichever release the server has.

import { setState } from "../state/actions.js";

const WORKER = "service-worker.js";

/** @param {App} app */
export function followPageUpdates(app) {
  // There is none over plain http.
  const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  let cached = Boolean(workers?.controller);
  // A reload shows the cached release, so it waits until the worker has replaced that.
  workers?.addEventListener("controllerchange", () => {
    if (cached) setState(app, { outdated: true });
    cached = true;
  });

  // Without a worker, all but a reload offline still works.
  const renew = () => workers && renewCopy(app, workers).catch(() => {});
  app.watch(({ me, connectionProblem }, before) => {
    const newRelease = me && me.release !== before.me?.release;
    if (newRelease && before.me && !cached) setState(app, { outdated: true });
    if (newRelease || (cached && before.connectionProblem && !connectionProblem)) void renew();
  });
  // This waits for no answer of the API, which this copy may be too new or too old to understand.
  if (cached || app.state.me) void renew();
}

/**
 * @param {App} app
 * @param {ServiceWorkerContainer} workers
 */
async function renewCopy(app, workers) {
  const registration = await workers.getRegistration();
  if (registration?.scope !== new URL(".", location.href).href) return workers.register(WORKER);
  return registration.update().catch(async () => {
    // The server has gone back to a release that keeps no copy.
    if ((await app.connection.fetch(WORKER, { cache: "no-store" })).status !== 404) return;
    await registration.unregister();
    setState(app, { outdated: true });
  });
}
