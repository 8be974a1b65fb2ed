"""The pairs that the table and the pile offer, worked out once for each state of either."""

from itertools import pairwise

from solitaire_engine.bits import places
from solitaire_engine.solver.pairings import Pair, Pairings

# Some pile cards, and for each of them (as one bit) the pairs that it offers.
ByPileCard = tuple[int, dict[int, list[Pair]]]


class Offers:
    def __init__(self, pairings: Pairings) -> None:
        self._pairings = pairings
        self._pile = pairings.rules.layout.pile
        self._pairs = {pair.cards: pair for _, pairs in pairings.families for pair in pairs}
        self._pairs_with: list[list[Pair]] = [[] for _ in range(52)]
        for pair in self._pairs.values():
            self._pairs_with[min(pair.places)].append(pair)
        self._of_table: dict[int, tuple[list[Pair], ByPileCard]] = {}
        self._of_pile: dict[int, ByPileCard] = {}

    def of_table(self, remaining: int, free: int) -> tuple[list[Pair], ByPileCard]:
        """The pairs within the table, and those of a table card with a pile card."""
        if known := self._of_table.get(free):
            return known
        on_table = self._pairings.stacked_and_free(remaining)
        by_card: dict[int, list[Pair]] = {}
        for place in places(free):
            for pair in self._pairs_with[place]:
                if pile_card := pair.cards & self._pile:
                    by_card.setdefault(pile_card, []).append(pair)
                elif pair.cards & free == pair.cards:
                    on_table.append(pair)
        self._of_table[free] = offers = on_table, (sum(by_card), by_card)
        return offers

    def of_pile(self, pile: int) -> ByPileCard:
        """The pairs of neighbours in the pile, by the later card."""
        if not self._pairings.rules.pile_top_plays:
            return 0, {}
        if known := self._of_pile.get(pile):
            return known
        by_card = {
            1 << later: [pair]
            for earlier, later in pairwise(places(pile))
            if (pair := self._pairs.get(1 << earlier | 1 << later))
        }
        self._of_pile[pile] = offers = sum(by_card), by_card
        return offers
