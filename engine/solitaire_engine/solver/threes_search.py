"""Search for games whose pile is dealt three cards at a time.

Taking a card from the pile shifts the threes of the next pass, and can put another out of reach.
So while a pass is left, a pair with a pile card is never refused for good, and even a lone card
there is a choice. Pairs within the table, and all pairs in the last pass, shift nothing: they are
taken or refused as in the open search.
"""

from math import inf

from solitaire_engine.rules.position import Position
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.candidate_pairs import CandidatePairs
from solitaire_engine.solver.open_search import OpenSearch
from solitaire_engine.solver.pairings import Pairings, Plan


class ThreesSearch:
    """A position here is the table, the pile and waste together, and the length of the waste."""

    def __init__(self, pairings: Pairings, open_search: OpenSearch, budget: Budget) -> None:
        self._pairings = pairings
        self._open_search = open_search
        self._budget = budget
        self._candidates = CandidatePairs(pairings)
        # By redeals left: the shortest waste at which some cards, in some threes, are lost.
        self._lost: dict[float, dict[int, int]] = {0: {}, 1: {}, 2: {}, inf: {}}

    @staticmethod
    def is_exact_for(position: Position) -> bool:
        rules = position.rules
        return rules.draw == 3 and not rules.pile_top_plays and not rules.clear_all

    def plan(self, remaining: int, free: int, turned: int, redeals: float) -> Plan | None:
        """A win, given the uncovered table cards; None if none exists."""
        if not self._open_search.could_clear(remaining, free):
            return None
        pile = remaining & self._pairings.rules.layout.pile
        waste = (pile & (1 << turned) - 1).bit_count()
        ways = self._pairings.open_ways(remaining)
        return self._search(remaining ^ pile, free, pile, waste, ways, redeals)

    def _search(
        self, table: int, free: int, pile: int, waste: int, ways: int, redeals: float
    ) -> Plan | None:
        if not table:
            return []
        # With the same cards and the same threes to come, later in a pass is never better.
        lost, shift = self._lost[redeals], waste % 3
        key = (table | pile) << 2 | shift
        if lost.get(key, inf) <= waste:
            return None
        self._budget.spend()
        on_table, wanted, with_card = self._candidates.steps(table, free)
        plan = None
        for pair, left, freed in on_table:
            if ways & pair.using:
                plan = self._search(left, freed, pile, waste, ways & pair.taken, redeals)
                if plan is not None:
                    return [*plan, pair.places]
                ways &= pair.refused
                if not ways & pair.family:
                    lost[key] = waste
                    return None
        tops = (wanted | self._pairings.lone) & self._candidates.tops_in_threes(pile)[shift]
        while tops:
            card = tops & -tops
            tops ^= card
            under = (pile & card - 1).bit_count()
            if under < waste - 1:
                continue
            steps = with_card.get(card)
            if steps is None:  # A lone card.
                plan = self._search(table, free, pile ^ card, under, ways, redeals)
                if plan is not None:
                    return [*plan, (card.bit_length() - 1,)]
                if not redeals:
                    break
                continue
            for pair, left, freed in steps:
                if ways & pair.using:
                    plan = self._search(left, freed, pile ^ card, under, ways & pair.taken, redeals)
                    if plan is not None:
                        return [*plan, pair.places]
                    if not redeals:
                        ways &= pair.refused
                        if not ways & pair.family:
                            tops = 0
                            break
        # The cut seldom pays before the last pass, which is quickly searched.
        if (
            redeals
            and waste
            and (redeals == 1 or self._open_search.could_clear(table | pile, free))
        ):
            plan = self._search(table, free, pile, 0, ways, redeals - 1)
        if plan is None:
            lost[key] = waste
        return plan
