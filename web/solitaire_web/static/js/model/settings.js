// The player's settings: those that the server has, under those that are on their way to it.

/**
 * @param {Shelf} shelf
 * @returns {Partial<Preferences>}
 */
export const unsentSettings = (shelf) =>
  Object.fromEntries(shelf.names("setting:").map((name) => [name.split(":")[1], shelf.get(name)]));

/**
 * @param {Shelf} shelf
 * @returns {Partial<Preferences>}
 */
export const settingsOn = (shelf) => ({ ...shelf.get("settings"), ...unsentSettings(shelf) });

/**
 * @param {Shelf} shelf
 * @param {Partial<Preferences>} change
 */
export function addSettings(shelf, change) {
  for (const [name, value] of Object.entries(change)) shelf.set(`setting:${name}`, value);
}

/**
 * @param {Shelf} shelf
 * @param {Preferences} confirmed
 * @param {Partial<Preferences>} sent Any that has been changed again meanwhile stays unsent.
 */
export function settleSettings(shelf, confirmed, sent = {}) {
  shelf.set("settings", confirmed);
  for (const [name, value] of Object.entries(sent)) {
    const unchanged = JSON.stringify(shelf.get(`setting:${name}`)) === JSON.stringify(value);
    if (unchanged) shelf.remove(`setting:${name}`);
  }
}
