"""Search for games whose pile is dealt three cards at a time.

Taking a card from the pile changes which cards come to the top in the next pass, and can hide one
that is needed. So while a redeal is left, a pair with a pile card that loses now may still win
later, and even taking a lone card from the pile is a choice. Pairs within the table, and all pairs
in the last pass, have no such effect: each is tried only at its first chance, as in the open
search.
"""

from math import inf

from solitaire_engine.rules.position import Position
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.candidate_pairs import CandidatePairs
from solitaire_engine.solver.open_search import OpenSearch
from solitaire_engine.solver.pairings import Pairings, Plan


class ThreesSearch:
    """Here `pile` includes the waste, and `waste` is the number of its cards already dealt."""

    def __init__(self, pairings: Pairings, open_search: OpenSearch, budget: Budget) -> None:
        self._pairings = pairings
        self._open_search = open_search
        self._budget = budget
        self._candidates = CandidatePairs(pairings)
        # By redeals left, then by cards and waste length modulo 3: the shortest waste that lost.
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
        # If the same cards, grouped in the same threes, lost earlier in a pass, they lose now too.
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
        # Skip the `could_clear` test when only the last pass is left: searching that is quicker.
        if (
            redeals
            and waste
            and (redeals == 1 or self._open_search.could_clear(table | pile, free))
        ):
            plan = self._search(table, free, pile, 0, ways, redeals - 1)
        if plan is None:
            lost[key] = waste
        return plan
