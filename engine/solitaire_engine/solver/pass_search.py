"""Search for games whose pile is dealt one card at a time, where its order matters.

One step is "deal up to this card and take it". Steps are tried in the order in which the pile
offers them, so a pair that fails at its first chance is refused for good, as in the open search.
A face-down pile differs only in that two of its cards never pair. Lone cards in the pile are left
out: each can be taken whenever it is in the way.
"""

from collections.abc import Iterator
from math import inf

from solitaire_engine.rules.position import Position
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.candidate_pairs import CandidatePairs, Step
from solitaire_engine.solver.open_search import OpenSearch
from solitaire_engine.solver.pairings import Pairings, Plan
from solitaire_engine.solver.partner_search import PartnerSearch
from solitaire_engine.solver.relaxed_bound import RelaxedBound

# Most positions fall at once. One that takes longer is handed to the partner search.
_HAND_OVER_AFTER = 400
_PASS_LENGTH = 64


class _HandOverError(Exception):
    pass


class PassSearch:
    """`split` is one bit: pile cards below it are the waste, and the others are still to come."""

    def __init__(self, pairings: Pairings, open_search: OpenSearch, budget: Budget) -> None:
        self._pairings = pairings
        self._open_search = open_search
        self._budget = budget
        self._goal = pairings.rules.goal
        self._pile = pairings.rules.layout.pile
        self._candidates = CandidatePairs(pairings)
        self._bound = RelaxedBound(pairings)
        self._partners = PartnerSearch(pairings, self._bound, budget)
        self._positions_left = _HAND_OVER_AFTER
        self._lost_from: dict[int, float] = {}

    @staticmethod
    def is_exact_for(position: Position) -> bool:
        return position.rules.has_pile and position.rules.draw == 1

    def plan(self, remaining: int, free: int, turned: int, redeals: float) -> Plan | None:
        """A win, given the uncovered table cards; None if none exists."""
        ways = self._pairings.open_ways(remaining)
        if not ways or not self._open_search.could_clear(remaining, free):
            return None
        # Most positions in the last pass are lost, and many of them plainly.
        if not redeals and not self._bound.may_win(remaining, ways, 1 << turned, 0):
            return None
        self._positions_left = _HAND_OVER_AFTER
        try:
            return self._search(remaining, free, ways, 1 << turned, redeals)
        except _HandOverError:
            return self._partners.plan(remaining, ways, 1 << turned, redeals)

    def _search(
        self, remaining: int, free: int, ways: int, split: int, redeals: float
    ) -> Plan | None:
        if not remaining & self._goal:
            return []
        # The same cards later in the passes are never better.
        time = split.bit_length() - _PASS_LENGTH * redeals
        if self._lost_from.get(remaining, inf) <= time:
            return None
        self._budget.spend()
        self._positions_left -= 1
        if not self._positions_left:
            raise _HandOverError
        for (pair, table, freed), next_split, redeals_left in self._steps(
            remaining, free, split, redeals
        ):
            if not ways & pair.using:
                continue
            left = table | remaining & self._pile & ~pair.cards
            plan = self._search(left, freed, ways & pair.taken, next_split, redeals_left)
            if plan is not None:
                plan.append(pair.places)
                return plan
            ways &= pair.refused
            if not ways & pair.family:
                break
        self._lost_from[remaining] = time
        return None

    def _steps(
        self, remaining: int, free: int, split: int, redeals: float
    ) -> Iterator[tuple[Step, int, float]]:
        """Each pair at its first chance, with the gap and the redeals that it leaves."""
        pile = remaining & self._pile
        on_table, wanted, with_table = self._candidates.steps(remaining ^ pile, free)
        for step in on_table:
            yield step, split, redeals
        waste_top = 1 << (pile & (split - 1)).bit_length() >> 1
        for step in with_table.get(waste_top, ()):
            yield step, split, redeals
        adjacent, with_waste = self._candidates.adjacent_pairs(pile)
        pairable = wanted & pile | adjacent
        for cards, left in ((pairable & -split, redeals), (pairable & (split - 1), redeals - 1)):
            while cards and left >= 0:
                card = cards & -cards
                cards ^= card
                for step in with_table.get(card, ()):
                    yield step, card, left
                for pair in with_waste.get(card, ()):
                    yield (pair, remaining ^ pile, free), card, left
