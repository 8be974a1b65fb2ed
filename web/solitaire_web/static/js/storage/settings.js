// The player's settings: the server's, overridden by any that have yet to be sent to it.
//
// Each choice is stored and sent by itself. The house rules of each game are one choice, named as
// in `house_rules.giza`, so that changing one game's leaves the others alone.

const HOUSE_RULES = "house_rules.";
const UNSENT = "setting:";
/** For choices that are being sent again: when each was first made, by the server's clock. */
const FIRST_CHOSEN = "first-chosen";
/** So long ago that it replaces no choice whose time is known. */
const LONG_AGO = 1;

/** @typedef {Record<string, unknown>} Choices By name. */

/**
 * @param {Partial<Preferences>} settings
 * @returns {Choices}
 */
const asChoices = ({ house_rules = {}, ...others }) => ({
  ...others,
  ...Object.fromEntries(Object.entries(house_rules).map(([id, set]) => [HOUSE_RULES + id, set])),
});

/**
 * @param {Choices} choices
 * @returns {Partial<Preferences>}
 */
function asSettings(choices) {
  const all = Object.entries(choices);
  const byGame = all
    .filter(([name]) => name.startsWith(HOUSE_RULES))
    .map(([name, rules]) => [name.slice(HOUSE_RULES.length), rules]);
  const others = all.filter(([name]) => !name.startsWith(HOUSE_RULES));
  return { ...Object.fromEntries(others), house_rules: Object.fromEntries(byGame) };
}

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one ?? {}) === JSON.stringify(other ?? {});

/**
 * @param {LocalStore} storage
 * @returns {Choices}
 */
export const unsentChoices = (storage) =>
  Object.fromEntries(
    storage.keys(UNSENT).map((key) => [key.slice(UNSENT.length), storage.get(key)]),
  );

/**
 * Only what the player chose, sent or not.
 * @param {LocalStore} storage
 * @returns {Choices}
 */
export function madeChoices(storage) {
  const chosenAt = storage.get("player")?.chosen_at ?? {};
  const sent = Object.entries(asChoices(storage.get("settings") ?? {}));
  return {
    ...Object.fromEntries(sent.filter(([name]) => name in chosenAt)),
    ...unsentChoices(storage),
  };
}

/**
 * Keeps the browser's settings while another player is signed in. A retry adds nothing.
 * @param {LocalStore} storage
 */
export function putSettingsBy(storage) {
  storage.set("earlier-settings", { ...storage.get("earlier-settings"), ...madeChoices(storage) });
}

/**
 * Gives a browser back the settings that it had before the player signed in.
 * @param {LocalStore} storage
 */
export function takeBackEarlierSettings(storage) {
  addSettings(storage, asSettings(storage.get("earlier-settings") ?? {}));
  storage.remove("earlier-settings");
}

/** @param {LocalStore} storage */
export const savedSettings = (storage) =>
  asSettings({ ...asChoices(storage.get("settings") ?? {}), ...unsentChoices(storage) });

/**
 * @param {LocalStore} storage
 * @param {Partial<Preferences>} change Its `house_rules` name only the games that change.
 */
export function addSettings(storage, change) {
  for (const [name, value] of Object.entries(asChoices(change))) {
    storage.remove(`${FIRST_CHOSEN}:${name}`);
    storage.set(`${UNSENT}${name}`, value);
  }
}

/**
 * The body of a request that makes these choices.
 * @param {LocalStore} storage
 * @param {Choices} choices
 */
export function settingsRequest(storage, choices) {
  const { house_rules, ...others } = asSettings(choices);
  const times = Object.keys(choices).map((name) => [name, storage.get(`${FIRST_CHOSEN}:${name}`)]);
  const first_chosen_at = Object.fromEntries(times.filter(([, time]) => time));
  return { ...others, house_rules_by_game: house_rules, first_chosen_at };
}

/**
 * Takes choices out of the outbox, but for any that has been changed again meanwhile.
 * @param {LocalStore} storage
 * @param {Choices} sent
 */
export function settleChoices(storage, sent) {
  for (const [name, value] of Object.entries(sent)) {
    if (!same(storage.get(`${UNSENT}${name}`), value)) continue;
    storage.remove(`${UNSENT}${name}`);
    storage.remove(`${FIRST_CHOSEN}:${name}`);
  }
}

/**
 * Puts in the outbox the choices that this browser holds, and the server lacks.
 * @param {LocalStore} storage
 * @param {Pick<Me, "settings" | "chosen_at">} theirs
 * @param {Record<string, number>} [chosenAt] The times of ours, where those count.
 */
export function sendSettingsAgain(storage, theirs, chosenAt) {
  const [held, present] = [asChoices(storage.get("settings") ?? {}), asChoices(theirs.settings)];
  const differing = Object.keys(held).filter((name) => !same(held[name], present[name]));
  const times = chosenAt ?? Object.fromEntries(differing.map((name) => [name, LONG_AGO]));
  const waiting = unsentChoices(storage);
  for (const [name, time] of Object.entries(times)) {
    if (name in waiting || time <= (theirs.chosen_at[name] ?? -1)) continue;
    storage.set(`${FIRST_CHOSEN}:${name}`, time || LONG_AGO);
    storage.set(`${UNSENT}${name}`, held[name] ?? {});
  }
}
