// How the page has been opened, which decides how long the browser keeps what it stores.

/** From the Home Screen, or as an installed app. An iPhone may tell only through `standalone`. */
export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** Apple's browsers clear a site's storage after seven days with no visit, unless it is installed. */
export const clearsStorageWeekly = () => navigator.vendor.startsWith("Apple") && !isInstalled();

/** Only where it is installed, because some browsers would otherwise ask the player. */
export function askForLastingStorage() {
  // There is no `storage` over plain http.
  if (isInstalled()) void navigator.storage?.persist();
}
