// The games on the shelf, and their steps that the server has yet to confirm.
//
// Tabs share the shelf with no lock. So each step has a name of its own, which is written once and
// removed once, and no tab can write over another's.

import { follow, lineOf, stepsBetween } from "./lines.js";
import { opening, rulesOf } from "./rules.js";
import { newId } from "./shelf.js";

const GAMES_KEPT = 12;
/** @type {Line} */
export const UNPLAYED = { line: [], cursor: 0 };

/**
 * @param {Shelf} shelf
 * @param {string | null} id
 * @returns {KeptGame | null}
 */
export const keptGame = (shelf, id) => shelf.get(`game:${id}`);

/**
 * @param {Shelf} shelf
 * @param {KeptGame} game
 */
export const keepGame = (shelf, game) => shelf.set(`game:${game.id}`, game);

/**
 * A game that the server does not have yet.
 * @param {string} id
 * @param {Deal} deal
 * @returns {KeptGame}
 */
export function freshGame(id, { variant, house_rules, deal, daily, level, winnable, deck }) {
  const facts = { variant, house_rules, deal, daily, level, winnable, deck };
  return { ...facts, ...UNPLAYED, id, revision: null, through: null };
}

/**
 * @param {Game} answer
 * @param {string[]} deck
 * @returns {KeptGame}
 */
export const confirmedGame = (answer, deck) => ({
  ...freshGame(answer.id, { ...answer, deck }),
  ...lineOf(answer),
  revision: answer.revision,
});

/**
 * Each is `step:GAME:ORDER:ID`.
 * @param {Shelf} shelf
 * @param {string} id
 */
const stepNames = (shelf, id) => shelf.names(`step:${id}:`).sort();

/** @type {(game: string, order: number, id: string) => string} */
const stepName = (game, order, id) => `step:${game}:${String(order).padStart(9, "0")}:${id}`;

/** @type {(names: string[], entryId: string | null) => number} */
const countThrough = (names, entryId) =>
  names.findIndex((name) => name.endsWith(`:${entryId}`)) + 1;

/**
 * @param {Shelf} shelf
 * @param {KeptGame} game
 * @returns {Entry[]} Oldest first.
 */
export function unsent(shelf, { id, through }) {
  const names = stepNames(shelf, id);
  return names.slice(countThrough(names, through)).flatMap((name) => {
    const step = shelf.get(name);
    return step ? { id: name.split(":")[3], step } : [];
  });
}

/**
 * @param {Shelf} shelf
 * @param {string} gameId
 * @param {Step} step
 */
export function addStep(shelf, gameId, step, id = newId()) {
  const last = stepNames(shelf, gameId).at(-1)?.split(":")[2];
  shelf.set(stepName(gameId, Number(last ?? 0) + 1, id), step);
}

/**
 * The games that have unsent steps, the one last opened last.
 * @param {Shelf} shelf
 */
export function gamesWithUnsent(shelf) {
  const recent = recentIds(shelf);
  const ids = new Set(shelf.names("step:").map((name) => name.split(":")[1]));
  return [...ids]
    .sort((a, b) => recent.indexOf(a) - recent.indexOf(b))
    .flatMap((id) => keptGame(shelf, id) ?? [])
    .filter((game) => unsent(shelf, game).length > 0);
}

/**
 * Stores a game that accounts for its steps up to `through`, and then removes those. If the tab
 * closes in between, `through` still keeps them from being played twice.
 * @param {Shelf} shelf
 * @param {KeptGame} game
 * @param {string} through
 */
export function settle(shelf, game, through) {
  keepGame(shelf, { ...game, through });
  const names = stepNames(shelf, game.id);
  for (const name of names.slice(0, countThrough(names, through))) shelf.remove(name);
}

/**
 * Keeps a game, unsent steps and all, as a new one.
 * @param {Shelf} shelf
 * @param {KeptGame} game
 * @param {Entry[]} entries
 * @returns {string} Its id. Two tabs that do this together make the same game, and so only one.
 */
export function keepApart(shelf, game, entries) {
  const id = entries[entries.length - 1].id;
  if (keptGame(shelf, id)) return id;
  const steps = [...stepsBetween(UNPLAYED, game), ...entries.map(({ step }) => step)];
  for (const [order, step] of steps.entries()) {
    shelf.set(stepName(id, order, order.toString(16).padStart(4, "0") + id.slice(4)), step);
  }
  keepGame(shelf, freshGame(id, game));
  shelf.set(`proof:${id}`, shelf.get(`proof:${game.id}`));
  // The copy has the moves but not their past, so it must never pass for a win without help.
  shelf.set(`hinted:${id}`, true);
  return id;
}

/**
 * @param {Variant[]} variants
 * @param {KeptGame} game
 * @param {Entry[]} entries
 */
export function playedOn(variants, game, entries) {
  const start = opening(rulesOf(variants, game), game.deck);
  const steps = entries.map(({ step }) => step);
  return follow(start, game, steps);
}

/**
 * @param {Shelf} shelf
 * @param {string} id
 */
export function forgetGame(shelf, id) {
  for (const kind of ["game", "proof", "hinted", "lost"]) shelf.remove(`${kind}:${id}`);
  for (const name of stepNames(shelf, id)) shelf.remove(name);
  if (shelf.get("opened") === id) shelf.remove("opened");
}

/**
 * The games opened in this browser, the latest last.
 * @param {Shelf} shelf
 * @returns {string[]}
 */
export const recentIds = (shelf) => shelf.get("recent") ?? [];

/**
 * Notes that a game is on show, and lets go of old ones that the server has whole.
 * @param {Shelf} shelf
 * @param {string} id
 */
export function noteShown(shelf, id) {
  const recent = [...recentIds(shelf).filter((other) => other !== id), id].slice(-GAMES_KEPT);
  shelf.set("recent", recent);
  const needed = [...recent, ...gamesWithUnsent(shelf).map((game) => game.id)];
  for (const name of shelf.names("game:")) {
    const kept = name.split(":")[1];
    if (!needed.includes(kept)) forgetGame(shelf, kept);
  }
}
