// Where the player is: in one mode, with any pages open over it. router.js keeps the browser's
// history in step.

import { t } from "../words/translate.js";
import { update } from "./store.js";

/**
 * A mode's acts take that same mode, which the type of the union can't say.
 * @param {Mode} mode
 */
export const actsOf = (mode) => /** @type {Acts<Mode>} */ (mode.acts);

/**
 * Does what the mode does for a command, or else `otherwise`.
 * @type {(app: App, command: Command, otherwise?: (app: App) => unknown) => unknown}
 */
export function perform(app, command, otherwise) {
  const { mode } = app.state;
  const own = actsOf(mode).on[command];
  return own ? own(app, mode) : otherwise?.(app);
}

/** @type {(state: State, game: ShownGame | null) => Partial<State>} */
export const withGame = ({ mode }, game) => ({ game, mode: actsOf(mode).afterChange(mode) });

/** @type {(store: Store, mode: Mode, notice?: Phrase | null) => void} */
export function setMode(store, mode, notice = null) {
  const { game, activeGameId } = store.state;
  const isInUse = game && playUnder(mode).selection.picked;
  update(store, { mode, notice, activeGameId: isInUse ? game.id : activeGameId });
}

/**
 * The pages that led to a mode have done their job, and Back does not return to them.
 * @type {(store: Store, mode: Mode) => void}
 */
export const enterMode = (store, mode) => update(store, { mode, notice: null, pages: [] });

/** @type {(mode: Mode) => PlayMode} */
export const playUnder = (mode) => ("under" in mode ? playUnder(mode.under) : mode);

/** @type {(state: State) => boolean} No other mode and no page lies over play. */
export const isInPlay = ({ mode, pages }) => !("under" in mode) && pages.length === 0;

/** @type {(mode: Mode) => string[]} */
const addressesOf = (mode) =>
  "under" in mode
    ? [...addressesOf(mode.under), mode.address, ...(mode.proving ? ["why"] : [])]
    : [];

/**
 * The address of each step from the game to here.
 * @param {State} state
 */
export const trailOf = ({ mode, overview, pages }) => [
  ...addressesOf(mode),
  ...(overview ? ["whole-table"] : []),
  ...pages.map(({ address }) => address),
];

/**
 * Gives a test of whether the player is still here, for an answer that takes time.
 * @param {Store} store
 */
export function watchPlace(store) {
  const placeOf = (/** @type {State} */ { mode, pages }) =>
    pages.at(-1)?.id ?? addressesOf(mode).join();
  const place = placeOf(store.state);
  return () => placeOf(store.state) === place;
}

/** @type {(store: Store, address: string, draw?: () => Page) => void} */
export const openPage = (store, address, draw) =>
  update(store, { pages: [...store.state.pages, { id: Symbol(), address, draw }] });

/** @type {(store: Store, address: string) => void} */
export const returnToPage = (store, address) =>
  update(store, { pages: [...store.state.pages, { id: address, address }] });

/** @type {(store: Store, address: string, draw?: () => Page) => void} */
export const replacePage = (store, address, draw) =>
  update(store, { pages: [...store.state.pages.slice(0, -1), { id: Symbol(), address, draw }] });

/**
 * For a page that has changed what it shows by itself, and need not be drawn again.
 * @type {(store: Store, address: string) => void}
 */
export const renamePage = (store, address) =>
  update(store, {
    pages: store.state.pages.map((page, at, all) => (all[at + 1] ? page : { ...page, address })),
  });

/** @param {Store} store */
export const closePages = (store) => update(store, { pages: [] });

/** @param {Store} store */
export function goBack(store) {
  const { mode, overview, pages } = store.state;
  if (pages.length > 0) update(store, { pages: pages.slice(0, -1) });
  else if (overview) update(store, { overview: false });
  else if ("under" in mode && mode.proving) setMode(store, { ...mode, proving: false });
  else if ("under" in mode) {
    const isSilent = !actsOf(mode.under).message(store, mode.under).words;
    setMode(store, mode.under, isSilent ? t("tap.returned") : null);
  }
}
