// Serves the page from a copy, so that it opens with no server. The API is never cached.
// The server puts SHELL, the release and its files, above this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// One origin can hold several games, each under its own path.
const family = `solitaire ${home} `;
const cacheName = `${family}${SHELL.release}`;
const addresses = SHELL.files.map((file) => new URL(file, home).href);

async function install() {
  // All or nothing: if one file fails, the release before goes on being served.
  await (await caches.open(cacheName)).addAll(addresses);
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !addresses.includes(address)) return;
  const copy = caches.match(address, { cacheName, ignoreVary: true });
  event.respondWith(copy.then((response) => response ?? fetch(event.request)));
});
