"""Search for games whose pile is dealt one card at a time, and whose order matters.

One step is "deal up to this card and take it". Steps are tried in the order in which their cards
come up, so each pair is tried at its first chance. If it loses there, it is never tried again in
that branch, as in the open search. A face-down pile differs only in that two of its cards never
pair. Lone cards in the pile are ignored, since each can be taken whenever it is in the way.

`split` is a single bit that divides the pile: lower bits are the waste, and the rest are undealt.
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

# Most searches end quickly. After this many positions, the partner search takes over.
_HAND_OVER_AFTER = 100


class _HandOverError(Exception):
    """Unwinds the pass search, so that the partner search can take over."""


class PassSearch:
    def __init__(self, pairings: Pairings, open_search: OpenSearch, budget: Budget) -> None:
        self._pairings = pairings
        self._open_search = open_search
        self._budget = budget
        self._goal = pairings.rules.goal
        self._pile = pairings.rules.layout.pile
        self._pass_length = self._pile.bit_count() + 1  # Its draws and the redeal.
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
        # Most positions in the last pass are lost, and the relaxed bound often proves it cheaply.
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
        # If these cards lost at an earlier point in the dealing, they lose now too.
        time = split.bit_length() - self._pass_length * redeals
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
        """Each pair at its first chance, with the `split` and the redeals that it leaves."""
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
