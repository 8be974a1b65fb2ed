"""Lists the pairs that could be taken next, caching them for each state of the table or pile."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from solitaire_engine.rules.bits import places
from solitaire_engine.solver.pairings import Pair, Pairings

# A set of pile cards, and the pairs that each can make, keyed by that card's bit.
ByPileCard = tuple[int, dict[int, list[Pair]]]
# A pair, with the table and its uncovered cards once the pair has gone.
Step = tuple[Pair, int, int]
# The steps within a table, the pile cards that match a free table card, and the steps with each.
Steps = tuple[Sequence[Step], int, Mapping[int, Sequence[Step]]]


class CandidatePairs:
    def __init__(self, pairings: Pairings) -> None:
        self._pairings = pairings
        self._pile = pairings.rules.layout.pile
        self._pairs = {pair.cards: pair for pair in pairings.pairs}
        # Both lists are indexed by the lower place of a pair.
        self._with_pile: list[list[tuple[int, Pair]]] = [[] for _ in pairings.rules.layout.cards]
        self._within: list[list[Pair]] = [[] for _ in pairings.rules.layout.cards]
        for pair in self._pairs.values():
            if pile_card := pair.cards & self._pile:
                self._with_pile[min(pair.places)].append((pile_card, pair))
            elif not pair.blockers & pair.cards:
                self._within[min(pair.places)].append(pair)
        self._adjacent_pairs: dict[int, ByPileCard] = {}
        self.known_tables: dict[int, Steps] = {}

    @cached_property
    def pairs_in_pile(self) -> dict[int, Pair]:
        """The pairs of two pile cards, keyed by their bits. They play only when adjacent."""
        top_plays = self._pairings.rules.pile_top_plays
        return {c: pair for c, pair in self._pairs.items() if top_plays and c & self._pile == c}

    def adjacent_pairs(self, pile: int) -> ByPileCard:
        """The pairs of adjacent cards in the pile, keyed by the later card."""
        if not self._pairings.rules.pile_top_plays:
            return 0, {}
        if known := self._adjacent_pairs.get(pile):
            return known
        by_card = {
            1 << later: [pair]
            for earlier, later in pairwise(places(pile))
            if (pair := self._pairs.get(1 << earlier | 1 << later))
        }
        self._adjacent_pairs[pile] = found = sum(by_card), by_card
        return found

    def steps(self, table: int, free: int) -> Steps:
        """The pairs within a table, and those of a table card with a pile card."""
        if known := self.known_tables.get(table):
            return known
        uncover = self._pairings.uncover
        on_table = self._pairings.stacked_and_free(table)
        by_card: dict[int, list[Step]] = {}
        for place in places(free):
            left, freed = uncover(table, free, (place,))
            for pile_card, pair in self._with_pile[place]:
                by_card.setdefault(pile_card, []).append((pair, left, freed))
            on_table += [pair for pair in self._within[place] if pair.cards & free == pair.cards]
        within = [(pair, *uncover(table, free, pair.places)) for pair in on_table]
        self.known_tables[table] = found = within, sum(by_card), by_card
        return found


# A hard search meets 100,000 piles, which would be a fifth of its memory if all were kept.
@lru_cache(8192)
def tops_in_threes(pile: int) -> tuple[int, int, int]:
    """The cards that dealing in threes can leave on top of the waste. There are three sets: index
    them by the length of the waste modulo 3."""
    tops, index, rest = [1 << pile.bit_length() >> 1] * 3, 1, pile
    while rest:
        tops[index % 3] |= rest & -rest
        index, rest = index + 1, rest & (rest - 1)
    return tops[0], tops[1], tops[2]
