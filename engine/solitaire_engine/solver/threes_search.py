"""Search for games whose pile is dealt three cards at a time.

Taking a card from the pile changes which cards come to the top in the next pass, and can hide one
that is needed. So while a redeal is left, a pair with a pile card that loses now may still win
later, and even taking a lone card from the pile is a choice. Pairs within the table, and all pairs
in the last pass, have no such effect: each is tried only at its first chance, as in the open
search.

Most losses lie in the first few cards of the pile, which no later card can shift. So the same
search also plays an easier game, in which only those are dealt, and the rest are a "reserve" that
is always in reach. That game has far fewer positions, and whatever is lost there is lost here too.
"""

from math import inf
from typing import Self

from solitaire_engine.rules.position import Position
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.candidate_pairs import CandidatePairs
from solitaire_engine.solver.pairings import Pairings, Plan

_DEALT_IN_THE_EASIER_GAME = 8
# Most searches end so soon that asking the easier game would only slow them.
_LOSSES_BEFORE_ASKING = 100


class ThreesSearch:
    """Here `pile` includes the waste and the reserve, and `waste` is the number already dealt."""

    def __init__(
        self, pairings: Pairings, budget: Budget, easier: Self | None = None, reserve: int = 0
    ) -> None:
        self._pairings = pairings
        self._candidates = CandidatePairs(pairings)
        self._budget = budget
        self._easier = easier
        self._reserve = reserve
        # By redeals left, then by cards and waste length modulo 3: the shortest waste that lost.
        self._lost: dict[float, dict[int, int]] = {0: {}, 1: {}, 2: {}, inf: {}}
        self._winnable: dict[tuple[int, float], bool] = {}

    @classmethod
    def of_the_easier_game(cls, pairings: Pairings, budget: Budget) -> Self:
        pile = pairings.rules.layout.pile
        return cls(pairings, budget, reserve=pile & pile << _DEALT_IN_THE_EASIER_GAME)

    @staticmethod
    def is_exact_for(position: Position) -> bool:
        rules = position.rules
        return rules.draw == 3 and not rules.pile_top_plays and not rules.clear_all

    def plan(self, remaining: int, free: int, turned: int, redeals: float) -> Plan | None:
        """A win, given the uncovered table cards; None if none exists."""
        remaining &= ~(self._reserve & self._pairings.lone)
        pile = remaining & self._pairings.rules.layout.pile
        waste = (pile & (1 << turned) - 1).bit_count()
        ways = self._pairings.open_ways(remaining)
        return self._search(remaining ^ pile, free, pile, waste, ways, redeals) if ways else None

    def wins_from_a_redeal(self, remaining: int, free: int, redeals: float) -> bool:
        key = self._pairings.ignoring_suits(remaining, self._reserve), redeals
        known = self._winnable.get(key)
        if known is None:
            known = self._winnable[key] = self.plan(remaining, free, 0, redeals) is not None
        return known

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
        # With no limit on passes, a waste of whole threes is as good as none.
        if not shift and redeals == inf:
            waste = 0
        self._budget.spend()
        # The last pass is quicker to search than to test.
        easier = (
            self._easier if redeals and not waste and len(lost) > _LOSSES_BEFORE_ASKING else None
        )
        if easier and not easier.wins_from_a_redeal(table | pile, free, redeals):
            plan = None
        else:
            plan = self._try_moves(table, free, pile, waste, ways, redeals)
        if plan is None:
            lost[key] = waste
        return plan

    def _try_moves(
        self, table: int, free: int, pile: int, waste: int, ways: int, redeals: float
    ) -> Plan | None:
        steps, wanted, with_card = self._candidates.steps(table, free)
        reserve, tried = pile & self._reserve, 0
        dealt = pile ^ reserve
        # The last card shifts no other, so between endless passes it too is taken at first chance.
        last = 1 << dealt.bit_length() >> 1 if redeals == inf and not waste else 0
        if cards := wanted & (reserve | last):
            steps = [*steps]
            while cards:
                steps += with_card[cards & -cards]
                cards &= cards - 1
        for pair, left, freed in steps:
            if ways & pair.using:
                # Reserve cards of one rank are alike, so a table card tries only one of them.
                if not (pair.cards & tried and pair.cards & reserve):
                    rest = pile & ~pair.cards
                    plan = self._search(left, freed, rest, waste, ways & pair.taken, redeals)
                    if plan is not None:
                        return [*plan, pair.places]
                    if pair.cards & reserve:
                        tried |= pair.cards & table
                ways &= pair.refused
                if not ways & pair.family:
                    return None
        tops = (wanted | self._pairings.lone) & self._candidates.tops_in_threes(dealt)[waste % 3]
        while tops:
            # A late card shifts few others, so it is tried first while another pass is to come.
            card = 1 << tops.bit_length() - 1 if redeals else tops & -tops
            tops ^= card
            under = (pile & card - 1).bit_count()
            if under < waste - 1:
                continue
            if card & self._pairings.lone:
                plan = self._search(table, free, pile ^ card, under, ways, redeals)
                if plan is not None:
                    return [*plan, (card.bit_length() - 1,)]
                if not redeals:
                    return None
                continue
            for pair, left, freed in with_card[card]:
                if ways & pair.using:
                    plan = self._search(left, freed, pile ^ card, under, ways & pair.taken, redeals)
                    if plan is not None:
                        return [*plan, pair.places]
                    if not redeals:
                        ways &= pair.refused
                        if not ways & pair.family:
                            return None
        return self._search(table, free, pile, 0, ways, redeals - 1) if redeals and waste else None
