// What the browser keeps for this address. Games themselves live on the server.

/** @param {() => Storage} storage */
function memoryIn(storage) {
  const keyFor = (/** @type {string} */ name) => `solitaire:${location.pathname}:${name}`;
  return {
    /** @param {string} name */
    recall(name) {
      try {
        return JSON.parse(storage().getItem(keyFor(name)) ?? "null");
      } catch {
        return null;
      }
    },
    /**
     * @param {string} name
     * @param {unknown} value
     */
    keep(name, value) {
      try {
        storage().setItem(keyFor(name), JSON.stringify(value));
      } catch {
        // Storage can be turned off, and the game goes on without it.
      }
    },
  };
}

export const browserMemory = memoryIn(() => localStorage);
export const tabMemory = memoryIn(() => sessionStorage);
