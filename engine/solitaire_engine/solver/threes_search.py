"""Search for games whose pile is dealt three cards at a time.

Taking a card from the pile shifts the threes, and can put another out of reach. So a pair with a
pile card is never refused for good, and even a lone card there is a choice. Pairs within the table
leave the pile alone, and are taken or refused as in the open search.
"""

from math import inf

from solitaire_engine.bits import places
from solitaire_engine.position import Position
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.offers import Offers
from solitaire_engine.solver.open_search import OpenSearch
from solitaire_engine.solver.pairings import Pairings, Plan

_POSITIONS_BEFORE_CHECKING = 100


class ThreesSearch:
    """`gap` is one bit: pile cards below it are the waste, and the others are still to come."""

    def __init__(self, pairings: Pairings, relaxed: OpenSearch, budget: Budget) -> None:
        self._pairings = pairings
        self._relaxed = relaxed
        self._budget = budget
        self._goal = pairings.rules.goal
        self._pile = pairings.rules.layout.pile
        self._offers = Offers(pairings)
        self._lost_with: dict[int, float] = {}

    @staticmethod
    def is_exact_for(position: Position) -> bool:
        rules = position.rules
        return rules.draw == 3 and not rules.pile_top_plays and not rules.clear_all

    def plan(self, remaining: int, free: int, turned: int, redeals: float) -> Plan | None:
        """A win, given the uncovered table cards; None if none exists."""
        if not self._relaxed.could_clear(remaining, free):
            return None
        ways = self._pairings.open_ways(remaining)
        return self._search(remaining, free, ways, 1 << turned, redeals)

    def _search(
        self, remaining: int, free: int, ways: int, gap: int, redeals: float
    ) -> Plan | None:
        if not remaining & self._goal:
            return []
        pile = remaining & self._pile
        waste = (pile & (gap - 1)).bit_count()
        key = remaining << 5 | waste
        if self._lost_with.get(key, -inf) >= redeals:
            return None
        self._budget.spend()
        self._lost_with[key] = redeals
        checking = self._budget.spent > _POSITIONS_BEFORE_CHECKING
        if checking and not self._relaxed.could_clear(remaining, free):
            return None
        plan = self._expand(remaining, free, ways, gap, redeals)
        if plan is not None:
            del self._lost_with[key]
        return plan

    def _expand(self, remaining, free, ways, gap, redeals):
        pile = remaining & self._pile
        waste = (pile & (gap - 1)).bit_count()
        on_table, (wanted, with_table) = self._offers.of_table(remaining, free)
        for pair in on_table:
            if ways & pair.using:
                left, freed = self._pairings.uncover(remaining, free, pair.places)
                plan = self._search(left, freed, ways & pair.taken, gap, redeals)
                if plan is not None:
                    return [*plan, pair.places]
                ways &= pair.refused
                if not ways & pair.family:
                    return None
        cards = places(pile)
        now = cards[waste - 1 if waste else 2 :: 3] + cards[-1:]
        steps = dict.fromkeys(now, redeals)
        if redeals:
            for place in cards[2::3]:
                steps.setdefault(place, redeals - 1)
        for place, passes in steps.items():
            card = 1 << place
            if card & self._pairings.lone:
                plan = self._search(remaining ^ card, free, ways, card, passes)
                if plan is not None:
                    return [*plan, (place,)]
            for pair in with_table.get(card, ()):
                if ways & pair.using:
                    left, freed = self._pairings.uncover(remaining, free, pair.places)
                    plan = self._search(left, freed, ways & pair.taken, card, passes)
                    if plan is not None:
                        return [*plan, pair.places]
        return None
