"""Search for the positions on which the pass search is too slow.

Playing forward tries every combination of early pairs, even when the obstacle is at the apex. This
search assigns each card a partner instead, starting with the cards whose choices have failed most
often, and tests each choice with the relaxed bound. Once every card has a partner, nothing is left
to decide: the best play is to take each pair as soon as it is available.
"""

from solitaire_engine.rules.bits import places
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.pairings import Pair, Pairings, Plan
from solitaire_engine.solver.relaxed_bound import RelaxedBound

# One test of the relaxed bound takes about as long as this many positions of the other searches.
_BOUND_COST = 10


class PartnerSearch:
    def __init__(self, pairings: Pairings, bound: RelaxedBound, budget: Budget) -> None:
        self._pairings = pairings
        self._budget = budget
        self._bound = bound
        self._failures = [1] * len(pairings.rules.layout.cards)

    def plan(self, remaining: int, ways: int, split: int, redeals: float) -> Plan | None:
        """The pairs of a win, in no order; None if none exists."""

        def may_win(ways: int) -> bool:
            self._budget.spend(_BOUND_COST)
            return self._bound.may_win(remaining, ways, split, redeals)

        def search(ways: int, choices: dict[int, list[Pair]]) -> int:
            """Ways that win, with at most one partner for each card; 0 if there are none."""
            choices = {
                place: still_open
                for place, pairs in choices.items()
                if len(still_open := [pair for pair in pairs if ways & pair.using]) > 1
            }
            if not choices:
                return ways
            hardest = min(choices, key=lambda place: len(choices[place]) / self._failures[place])
            for pair in choices[hardest]:
                if not may_win(ways & pair.taken):
                    for place in pair.places:
                        self._failures[place] += 1
                elif winning := search(ways & pair.taken, choices):
                    return winning
                ways &= pair.refused
            # Any ways that are still open leave this card over.
            return search(ways, choices) if ways & pair.family and may_win(ways) else 0

        rules = self._pairings.rules
        pairs = [pair for pair in self._pairings.pairs if pair.cards & remaining]
        # The cards of a face-down pile never pair with each other, so those need no choice.
        choosing = places(remaining if rules.pile_top_plays else remaining & rules.layout.table)
        choices = {place: [p for p in pairs if place in p.places] for place in choosing}
        winning = may_win(ways) and search(ways, choices)
        return [pair.places for pair in pairs if winning & pair.using] if winning else None
