"""Search for games whose pile has a face-up top card and a limited number of passes.

One step is "deal up to this card and take it". Steps are tried in the order in which the pile
offers them, so a pair that fails at its first chance is refused for good, as in the open search.
Lone cards in the pile are left out: each can be taken whenever it is in the way.
"""

from collections.abc import Iterator
from itertools import pairwise

from solitaire_engine.bits import places
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.open_search import OpenSearch
from solitaire_engine.solver.pairings import Pair, Pairings
from solitaire_engine.variants import WHOLE_DECK

# Most deals fall at once, so the check against unlimited passes starts only after this many.
_POSITIONS_BEFORE_CHECKING = 200
_PASS_LENGTH = 64

# Pile cards, and for each of them (as one bit) the pairs that it offers.
_Offers = tuple[int, dict[int, list[Pair]]]


class PassSearch:
    """`gap` is one bit: pile cards below it are the waste, and the others are still to come."""

    def __init__(self, pairings: Pairings, unlimited: OpenSearch, budget: Budget) -> None:
        self._pairings = pairings
        self._unlimited = unlimited
        self._budget = budget
        self._goal = pairings.variant.goal
        self._pile = WHOLE_DECK & ~pairings.variant.table
        self._pairs = {pair.cards: pair for _, pairs in pairings.families for pair in pairs}
        self._pairs_with: list[list[Pair]] = [[] for _ in range(52)]
        for pair in self._pairs.values():
            self._pairs_with[min(pair.places)].append(pair)
        self._lost_from: dict[int, int] = {}
        self._hopeful: dict[int, bool] = {}
        self._table_offers: dict[int, tuple[list[Pair], _Offers]] = {}
        self._pile_offers: dict[int, _Offers] = {}

    def plan(self, remaining: int, free: int, turned: int, redeals: int) -> list[Pair] | None:
        """The pairs of a win, last first, given the uncovered table cards; None if none exists."""
        if not self._winnable_without_limit(remaining, free):
            return None
        ways = self._pairings.open_ways(remaining)
        return self._search(remaining, free, ways, 1 << turned, redeals)

    def _search(
        self, remaining: int, free: int, ways: int, gap: int, redeals: int
    ) -> list[Pair] | None:
        if not remaining & self._goal:
            return []
        # The same cards later in the passes are never better.
        time = gap.bit_length() - _PASS_LENGTH * redeals
        if self._lost_from.get(remaining, _PASS_LENGTH) <= time:
            return None
        self._budget.spend()
        for pair, next_gap, redeals_left in self._steps(remaining, free, gap, redeals):
            if not (ways & pair.using and ways & pair.allowed):
                continue
            checking = self._budget.spent > _POSITIONS_BEFORE_CHECKING
            if checking and not self._winnable_without_limit(remaining, free):
                break
            left, freed = self._pairings.uncover(remaining, free, pair.places)
            plan = self._search(left, freed, ways & pair.taken, next_gap, redeals_left)
            if plan is not None:
                plan.append(pair)
                return plan
            ways &= pair.refused
            if not ways & pair.family:
                break
        self._lost_from[remaining] = time
        return None

    def _winnable_without_limit(self, remaining: int, free: int) -> bool:
        # There, only the number of each family's cards in the pile matters.
        pile = remaining & self._pile
        key = remaining ^ pile
        for members, _ in self._pairings.families:
            key = key << 4 | (pile & members).bit_count()
        known = self._hopeful.get(key)
        if known is None:
            known = self._hopeful[key] = self._unlimited.plan(remaining, free) is not None
        return known

    def _steps(
        self, remaining: int, free: int, gap: int, redeals: int
    ) -> Iterator[tuple[Pair, int, int]]:
        """Each pair at its first chance, with the gap and the redeals that it leaves."""
        pile = remaining & self._pile
        on_table, (wanted, with_table) = self._table_offers.get(free) or self._from_table(free)
        adjacent, with_waste = self._pile_offers.get(pile) or self._from_pile(pile)
        for pair in on_table:
            yield pair, gap, redeals
        waste_top = 1 << (pile & (gap - 1)).bit_length() >> 1
        for pair in with_table.get(waste_top, ()):
            yield pair, gap, redeals
        offering = wanted & pile | adjacent
        for cards, left in ((offering & -gap, redeals), (offering & (gap - 1), redeals - 1)):
            while cards and left >= 0:
                card = cards & -cards
                cards ^= card
                for pair in with_table.get(card, ()):
                    yield pair, card, left
                for pair in with_waste.get(card, ()):
                    yield pair, card, left

    def _from_table(self, free: int) -> tuple[list[Pair], _Offers]:
        on_table = []
        by_card: dict[int, list[Pair]] = {}
        for place in places(free):
            for pair in self._pairs_with[place]:
                if pile_card := pair.cards & self._pile:
                    by_card.setdefault(pile_card, []).append(pair)
                elif pair.cards & free == pair.cards:
                    on_table.append(pair)
        self._table_offers[free] = offers = on_table, (sum(by_card), by_card)
        return offers

    def _from_pile(self, pile: int) -> _Offers:
        by_card = {
            1 << later: [pair]
            for earlier, later in pairwise(places(pile))
            if (pair := self._pairs.get(1 << earlier | 1 << later))
        }
        self._pile_offers[pile] = offers = sum(by_card), by_card
        return offers
