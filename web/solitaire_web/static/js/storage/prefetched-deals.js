// Deals that are fetched ahead, so that New game needs no connection.

import { DIFFICULTIES, dealRequest, kindOf, sameKind, usualKind } from "../game/deal-kinds.js";
import { chosenRules } from "../game/house-rules.js";
import { variantNamed } from "../game/rules.js";
import { newSavedGame } from "./games.js";
import { newId } from "./local-store.js";

const OF_THE_USUAL_KIND = 5;

/** @param {LocalStore} storage */
const prefetched = (storage) => storage.get("hand") ?? [];

/**
 * What is missing from five deals of the usual kind, and one of every other that can be chosen.
 * @param {Store} store
 */
export function dealsToPrefetch({ storage, state }) {
  const held = prefetched(storage);
  const usual = usualKind(state);
  const others = state.variants.flatMap((variant) =>
    [variant.house_rules, chosenRules(state.settings, variant)].flatMap((rules) =>
      DIFFICULTIES.map((difficulty) => kindOf(variant, rules, difficulty)),
    ),
  );
  return [usual, ...others]
    .filter((kind, index, all) => index === all.findIndex((other) => sameKind(other, kind)))
    .map((kind) => {
      const has = held.filter((deal) => sameKind(deal, kind)).length;
      return { ...dealRequest(kind), count: (kind === usual ? OF_THE_USUAL_KIND : 1) - has };
    })
    .filter(({ count }) => count > 0);
}

/** @type {(storage: LocalStore, deals: PrefetchedDeal[]) => void} */
export const addPrefetched = (storage, deals) =>
  storage.set("hand", [...prefetched(storage), ...deals]);

/**
 * Makes a new game of a prefetched deal, and caches its win. Null if there is none of that kind.
 * @param {Store} store
 * @param {DealKind} kind
 */
export function takePrefetched({ storage, state }, kind) {
  const held = prefetched(storage);
  const index = held.findIndex((deal) => sameKind(deal, kind));
  if (index < 0) return null;
  const [deal] = held.splice(index, 1);
  storage.set("hand", held);
  const { layout } = variantNamed(state.variants, deal.variant);
  const game = newSavedGame(newId(), { ...deal, layout, daily: null });
  if (deal.solution) storage.set(`proof:${game.id}`, { win: deal.solution });
  return game;
}
