// Serves the page from a copy, so that it opens with no server. The API is never cached.

// Written by make page: files
const DIGEST = "c3e2aabbef43";
const FILES = [
  "./",
  "languages/de.json",
  "languages/de.webmanifest",
  "languages/en.json",
  "languages/en.webmanifest",
  "languages/es.json",
  "languages/es.webmanifest",
  "languages/fr.json",
  "languages/fr.webmanifest",
  "languages/pt.json",
  "languages/pt.webmanifest",
  "static/art/back-lotus.svg",
  "static/art/back-scarab.svg",
  "static/art/back-stars.svg",
  "static/art/back.svg",
  "static/art/dunes.svg",
  "static/art/garden.svg",
  "static/art/icon.svg",
  "static/art/night.svg",
  "static/art/nile.svg",
  "static/css/cards.css",
  "static/css/dialogs.css",
  "static/css/enter-deal.css",
  "static/css/finale.css",
  "static/css/scenery.css",
  "static/css/screen.css",
  "static/css/statistics.css",
  "static/css/steps.css",
  "static/css/theme.css",
  "static/js/api/client.js",
  "static/js/api/errors.js",
  "static/js/board/arrangement.js",
  "static/js/board/card-art.js",
  "static/js/board/cards.js",
  "static/js/board/close-up-cells.js",
  "static/js/board/close-up.js",
  "static/js/board/dom.js",
  "static/js/board/dragging.js",
  "static/js/board/focus.js",
  "static/js/board/gestures.js",
  "static/js/board/installed.js",
  "static/js/board/map.js",
  "static/js/board/message.js",
  "static/js/board/motion.js",
  "static/js/board/pairs-strip.js",
  "static/js/board/pile.js",
  "static/js/board/review-lines.js",
  "static/js/board/screen.js",
  "static/js/board/sound.js",
  "static/js/board/table.js",
  "static/js/board/theme.js",
  "static/js/board/touches.js",
  "static/js/board/victory.js",
  "static/js/board/whole-table.js",
  "static/js/browser.js",
  "static/js/dialogs/access-row.js",
  "static/js/dialogs/account.js",
  "static/js/dialogs/calendar.js",
  "static/js/dialogs/choose-game.js",
  "static/js/dialogs/controls.js",
  "static/js/dialogs/dialog.js",
  "static/js/dialogs/draft-picture.js",
  "static/js/dialogs/enter-deal.js",
  "static/js/dialogs/finale.js",
  "static/js/dialogs/game-picture.js",
  "static/js/dialogs/games.js",
  "static/js/dialogs/help.js",
  "static/js/dialogs/house-rules.js",
  "static/js/dialogs/icons.js",
  "static/js/dialogs/joining.js",
  "static/js/dialogs/keypad.js",
  "static/js/dialogs/language.js",
  "static/js/dialogs/link.js",
  "static/js/dialogs/lost-session.js",
  "static/js/dialogs/menu.js",
  "static/js/dialogs/on-demand.js",
  "static/js/dialogs/recovery-key.js",
  "static/js/dialogs/scenery.js",
  "static/js/dialogs/settings.js",
  "static/js/dialogs/share.js",
  "static/js/dialogs/statistics.js",
  "static/js/dialogs/steps.js",
  "static/js/dialogs/today.js",
  "static/js/dialogs/tokens.js",
  "static/js/dialogs/whose-games.js",
  "static/js/game/calendar.js",
  "static/js/game/deal-kinds.js",
  "static/js/game/deal-numbers.js",
  "static/js/game/draft.js",
  "static/js/game/house-rules.js",
  "static/js/game/layouts.js",
  "static/js/game/lines.js",
  "static/js/game/marks.js",
  "static/js/game/rules.js",
  "static/js/game/win-steps.js",
  "static/js/game/wins.js",
  "static/js/main.js",
  "static/js/play/deals.js",
  "static/js/play/first-game.js",
  "static/js/play/hints.js",
  "static/js/play/keyboard.js",
  "static/js/play/language.js",
  "static/js/play/messages.js",
  "static/js/play/moves.js",
  "static/js/play/other-screens.js",
  "static/js/play/outcome.js",
  "static/js/play/review.js",
  "static/js/play/show-me.js",
  "static/js/play/stuck.js",
  "static/js/play/taps.js",
  "static/js/play/today.js",
  "static/js/play/views.js",
  "static/js/state/actions.js",
  "static/js/state/display.js",
  "static/js/state/game-actions.js",
  "static/js/state/store.js",
  "static/js/storage/drafts.js",
  "static/js/storage/game-records.js",
  "static/js/storage/games.js",
  "static/js/storage/local-store.js",
  "static/js/storage/owner.js",
  "static/js/storage/prefetched-deals.js",
  "static/js/storage/settings.js",
  "static/js/storage/solutions.js",
  "static/js/storage/upgrades.js",
  "static/js/sync/account.js",
  "static/js/sync/games.js",
  "static/js/sync/long-poll.js",
  "static/js/sync/old-steps.js",
  "static/js/sync/outbox.js",
  "static/js/sync/page-updates.js",
  "static/js/sync/player.js",
  "static/js/sync/refresh-game.js",
  "static/js/sync/send-steps.js",
  "static/js/sync/sender.js",
  "static/js/sync/session.js",
  "static/js/sync/translations.js",
  "static/js/sync/win-facts.js",
  "static/js/too-old.js",
  "static/js/wiring.js",
  "static/js/words/names.js",
  "static/js/words/narration.js",
  "static/js/words/rulebook.js",
  "static/js/words/translate.js",
];
// The end of files

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// One origin can hold several games, each under its own path.
const family = `solitaire ${home} `;
const cacheName = `${family}${DIGEST}`;
const addresses = FILES.map((file) => new URL(file, home).href);

async function install() {
  // All or nothing: if one file fails, the release before goes on being served.
  // "no-cache" asks the server about each file, whatever the browser's own cache holds.
  const requests = addresses.map((address) => new Request(address, { cache: "no-cache" }));
  await (await caches.open(cacheName)).addAll(requests);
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
  const address = event.request.url.split(/[?#]/)[0].replace(`${home}index.html`, home);
  if (event.request.method !== "GET" || !addresses.includes(address)) return;
  const copy = caches.match(address, { cacheName, ignoreVary: true });
  event.respondWith(copy.then((response) => response ?? fetch(event.request)));
});
