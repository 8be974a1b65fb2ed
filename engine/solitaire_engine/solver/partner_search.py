"""Search for the positions that the pass search finds hard.

Playing forward tries every mix of early pairs, even when the trouble is all at the apex. This
chooses partners instead, beginning with the cards whose choices have failed most often, and asks
the outlook after each. With every partner chosen, taking each pair as it shows is best.
"""

from solitaire_engine.rules.bits import places
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.pairings import Pair, Pairings, Plan
from solitaire_engine.solver.relaxed_bound import RelaxedBound

# An outlook takes about as long as this many positions of the other searches.
_BOUND_COST = 10


class PartnerSearch:
    def __init__(self, pairings: Pairings, bound: RelaxedBound, budget: Budget) -> None:
        self._pairings = pairings
        self._budget = budget
        self._bound = bound
        self._failures = [1] * 52

    def plan(self, remaining: int, ways: int, split: int, redeals: float) -> Plan | None:
        """The pairs of a win, in no order; None if none exists."""

        def may_win(ways: int) -> bool:
            self._budget.spend(_BOUND_COST)
            return self._bound.may_win(remaining, ways, split, redeals)

        def search(ways: int, choices: dict[int, list[Pair]]) -> int:
            """Ways that win, with one partner for each card; 0 if there are none."""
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
            return 0

        rules = self._pairings.rules
        pairs = [p for _, family in self._pairings.families for p in family if p.cards & remaining]
        # The cards of a face-down pile never pair with each other, so those need no choice.
        choosing = places(remaining if rules.pile_top_plays else remaining & rules.layout.table)
        choices = {place: [p for p in pairs if place in p.places] for place in choosing}
        winning = may_win(ways) and search(ways, choices)
        return [pair.places for pair in pairs if winning & pair.using] if winning else None
