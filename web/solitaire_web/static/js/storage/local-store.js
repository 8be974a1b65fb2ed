// What the browser keeps for this address, shared by all its tabs.

/**
 * @param {() => Storage} webStorage Even reaching for it can throw, where storage is turned off.
 * @param {string} prefix
 */
export function createLocalStore(webStorage, prefix) {
  /** @type {Map<string, string>} What the storage refused, which lasts only as long as the tab. */
  const inMemory = new Map();

  /**
   * @template T
   * @param {(webStorage: Storage) => T} use
   */
  function withStorage(use) {
    try {
      return use(webStorage());
    } catch {
      return undefined;
    }
  }

  return {
    /**
     * @param {string} name
     * @returns {any} Null if there is none.
     */
    get: (name) =>
      JSON.parse(inMemory.get(name) ?? withStorage((s) => s.getItem(prefix + name)) ?? "null"),

    /**
     * @param {string} name
     * @param {unknown} value
     */
    set(name, value) {
      const text = JSON.stringify(value);
      inMemory.set(name, text);
      withStorage((s) => {
        s.setItem(prefix + name, text);
        inMemory.delete(name);
      });
    },

    /** @param {string} name */
    remove(name) {
      inMemory.delete(name);
      withStorage((s) => s.removeItem(prefix + name));
    },

    /** @param {string} start */
    names(start) {
      const stored = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
      const all = new Set([...stored.map((key) => key.slice(prefix.length)), ...inMemory.keys()]);
      return [...all].filter((name) => name.startsWith(start));
    },

    /** Whether all of it would outlast the tab. */
    isDurable: () => inMemory.size === 0,
  };
}

/** Twenty hex digits. `randomUUID` is missing over plain http. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(10))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
