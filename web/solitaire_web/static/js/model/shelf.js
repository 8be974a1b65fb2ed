// What the browser keeps for this address. Games themselves live on the server.

/** @param {string} name */
const keyFor = (name) => `solitaire:${location.pathname}:${name}`;

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(keyFor(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(keyFor(name));
    else localStorage.setItem(keyFor(name), JSON.stringify(value));
  } catch {
    // Storage can be turned off, and the game goes on without it.
  }
}
