// `localStorage` as JSON values, shared by all tabs. web/types/storage.d.ts lists every key.

/**
 * @param {() => Storage} getStorage Where storage is turned off, even this throws.
 * @param {string} prefix Keeps apart games that are served under different paths of one site.
 * @returns {LocalStore}
 */
export function createLocalStore(getStorage, prefix) {
  /** @type {Map<string, string>} What could not be stored. It lasts only as long as the tab. */
  const inMemory = new Map();

  /** @type {<T>(use: (storage: Storage) => T) => T | undefined} */
  function withStorage(use) {
    try {
      return use(getStorage());
    } catch {
      return undefined;
    }
  }

  /** @returns {any[]} Our keys, whose types only the callers know. */
  function allKeys() {
    const stored = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
    return [...new Set([...stored.map((key) => key.slice(prefix.length)), ...inMemory.keys()])];
  }

  return {
    tab: newId().slice(0, 6),
    get: (key) =>
      JSON.parse(inMemory.get(key) ?? withStorage((s) => s.getItem(prefix + key)) ?? "null"),
    set(key, value) {
      const text = JSON.stringify(value);
      inMemory.set(key, text);
      withStorage((s) => {
        s.setItem(prefix + key, text);
        inMemory.delete(key);
      });
    },
    remove(key) {
      inMemory.delete(key);
      withStorage((s) => s.removeItem(prefix + key));
    },
    keys: (start) => allKeys().filter((key) => key.startsWith(start)),
    ids: (start) => allKeys().flatMap((key) => (key.startsWith(start) ? key.split(":")[1] : [])),
    allKeys,
    keyOf: (fullKey) => (fullKey.startsWith(prefix) ? fullKey.slice(prefix.length) : null),
    isDurable: () => inMemory.size === 0,
  };
}

/** Twenty random hex digits. `crypto.randomUUID` is missing over plain http. */
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(10))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
