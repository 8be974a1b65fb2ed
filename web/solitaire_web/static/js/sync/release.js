// Keeps a copy of the page for use offline, and learns when a newer release is ready.

/** @param {App} app */
export function followReleases(app) {
  // There is none over plain http.
  const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  let cached = Boolean(workers?.controller);
  // A reload shows the cached release, so it waits until the worker has replaced that.
  workers?.addEventListener("controllerchange", () => {
    if (cached) app.set({ outdated: true });
    cached = true;
  });

  app.watch(({ me, language }, before) => {
    const newRelease = me?.release !== before.me?.release;
    if (!me || (!newRelease && language === before.language)) return;
    if (newRelease && before.me && !cached) app.set({ outdated: true });
    workers
      ?.register(`service-worker.js?language=${language}`)
      .then((registration) => (cached ? registration.update() : registration))
      // Without a worker, all but a reload offline still works.
      .catch(() => {});
  });
}
