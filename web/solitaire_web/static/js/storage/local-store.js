// What the browser keeps for this address, shared by all its tabs.

/**
 * @param {() => Storage} storage Even reaching for it can throw, where storage is turned off.
 * @param {string} prefix
 */
export function createShelf(storage, prefix) {
  /** @type {Map<string, string>} What the storage refused, which lasts only as long as the tab. */
  const spilled = new Map();

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  function tried(use) {
    try {
      return use(storage());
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
      JSON.parse(spilled.get(name) ?? tried((s) => s.getItem(prefix + name)) ?? "null"),

    /**
     * @param {string} name
     * @param {unknown} value
     */
    set(name, value) {
      const text = JSON.stringify(value);
      spilled.set(name, text);
      tried((s) => {
        s.setItem(prefix + name, text);
        spilled.delete(name);
      });
    },

    /** @param {string} name */
    remove(name) {
      spilled.delete(name);
      tried((s) => s.removeItem(prefix + name));
    },

    /** @param {string} start */
    names(start) {
      const stored = (tried(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
      const all = new Set([...stored.map((key) => key.slice(prefix.length)), ...spilled.keys()]);
      return [...all].filter((name) => name.startsWith(start));
    },

    /** Whether all of it would outlast the tab. */
    isDurable: () => spilled.size === 0,
  };
}

/** Twenty hex digits. `randomUUID` is missing over plain http. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(10))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
