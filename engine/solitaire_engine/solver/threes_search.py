"""Search for games whose pile is dealt three cards at a time.

Taking a card from the pile changes which cards come to the top in the next pass, and can hide one
that is needed. So while a redeal is left, a pair with a pile card that loses now may still win
later, and even taking a lone card from the pile is a choice. Pairs within the table, and all pairs
in the last pass, have no such effect: each is tried only at its first chance, as in the open
search.

Most losses lie in the first few cards of the pile, which no later card can shift. So the same
search also plays easier games, in which only those are dealt, and the rest are a "reserve" that is
always in reach. They have far fewer positions, and whatever is lost there is lost here too.
"""

from itertools import accumulate
from math import inf

from solitaire_engine.rules.position import Position
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.candidate_pairs import CandidatePairs, tops_in_threes
from solitaire_engine.solver.pairings import Pairings, Plan

# For each easier game: how many cards of the pile are dealt in it, and how many losses a search
# proves by itself before asking it is worth the time.
_EASIER_GAMES = ((8, 40), (13, 1300), (17, 13_000))
# Positions in the middle of a pass are seldom met again much later, and would double the memory.
_MOST_REMEMBERED_IN_MID_PASS = 40_000


class ThreesSearch:
    """Here `pile` includes the waste and the reserve, and `waste` is the number already dealt."""

    def __init__(
        self,
        pairings: Pairings,
        candidates: CandidatePairs,
        budget: Budget,
        easier: "list[EasierGame]",
        reserve: int = 0,
    ) -> None:
        self._pairings = pairings
        self._candidates = candidates
        self._budget = budget
        self._easier = easier
        self._reserve = reserve
        # By redeals left, waste length modulo 3, and cards: the shortest waste that lost.
        self._lost: dict[float, list[dict[int, int]]] = {
            redeals: [{}, {}, {}] for redeals in (0, 1, 2, inf)
        }
        # An easier game needs no plan, so it also stops at the cards that won from a redeal before.
        self._won: dict[float, set[int]] = {redeals: set() for redeals in self._lost}

    @staticmethod
    def is_exact_for(position: Position) -> bool:
        rules = position.rules
        return rules.draw == 3 and not rules.pile_top_plays and not rules.clear_all

    def plan(self, remaining: int, free: int, turned: int, redeals: float) -> Plan | None:
        """A win, given the uncovered table cards; None if none exists."""
        pile = remaining & self._pairings.rules.layout.pile
        waste = (pile & (1 << turned) - 1).bit_count()
        ways = self._pairings.open_ways(remaining)
        return self._search(remaining ^ pile, free, pile, waste, ways, redeals) if ways else None

    def _search(
        self, table: int, free: int, pile: int, waste: int, ways: int, redeals: float
    ) -> Plan | None:
        if not table:
            return []
        # If the same cards, grouped in the same threes, lost earlier in a pass, they lose now too.
        shift, cards = waste % 3, table | pile
        lost = self._lost[redeals][shift]
        if cards in lost and lost[cards] <= waste:
            return None
        # With no limit on passes, a waste of whole threes is as good as none.
        if not shift and redeals == inf:
            waste = 0
        if not waste and cards in self._won[redeals]:
            return []
        self._budget.spend()
        # Easier games are asked as a pass begins, unless it is the last, which is quick to search.
        if redeals and not waste:
            for easier in self._easier:
                if len(lost) > easier.worth_asking_after and easier.is_lost(cards, free, redeals):
                    lost[cards] = waste
                    return None
        plan = self._try_moves(table, free, pile, waste, ways, redeals)
        if plan is None:
            if shift and len(lost) > _MOST_REMEMBERED_IN_MID_PASS:
                lost.clear()
            lost[cards] = waste
        elif self._reserve and not waste:
            self._won[redeals].add(cards)
        return plan

    def _try_moves(
        self, table: int, free: int, pile: int, waste: int, ways: int, redeals: float
    ) -> Plan | None:
        lone = self._pairings.lone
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
        tops = (wanted | lone) & tops_in_threes(dealt)[waste % 3]
        while tops:
            # A late card shifts few others, so it is tried first where passes are free.
            card = 1 << tops.bit_length() - 1 if redeals == inf else tops & -tops
            tops ^= card
            under = (pile & card - 1).bit_count()
            if under < waste - 1:
                continue
            if card & lone:
                plan = self._search(table, free, pile ^ card, under, ways, redeals)
                if plan is not None:
                    return [*plan, (card.bit_length() - 1,)]
                if not redeals or card == last:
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


class EasierGame(ThreesSearch):
    def __init__(
        self,
        pairings: Pairings,
        candidates: CandidatePairs,
        budget: Budget,
        easier: "list[EasierGame]",
        dealt: int,
        worth_asking_after: int,
    ) -> None:
        pile = pairings.rules.layout.pile
        super().__init__(pairings, candidates, budget, easier, reserve=pile & pile << dealt)
        self.worth_asking_after = worth_asking_after
        # Suits don't matter in the reserve, and the search takes a rank's first card first. So for
        # each rank: its cards there, and which of them are left when there are 0, 1, 2 and so on.
        self._left_by_count: list[tuple[int, list[int]]] = []
        for places in pairings.places_by_rank.values():
            if cards := [1 << p for p in places if (self._reserve & ~pairings.lone) >> p & 1]:
                self._left_by_count.append((sum(cards), [0, *accumulate(reversed(cards))]))

    def is_lost(self, remaining: int, free: int, redeals: float) -> bool:
        """For a position at the start of a pass."""
        cards = remaining & ~self._reserve
        for rank, left in self._left_by_count:
            cards |= left[(remaining & rank).bit_count()]
        return cards not in self._won[redeals] and self.plan(cards, free, 0, redeals) is None


def with_easier_games(pairings: Pairings, ignoring_suits: Pairings, budget: Budget) -> ThreesSearch:
    """`ignoring_suits` is for the easier games, and so may require no particular pair."""
    candidates = CandidatePairs(ignoring_suits)
    games: list[EasierGame] = []
    for dealt, after in _EASIER_GAMES:
        games.append(EasierGame(ignoring_suits, candidates, budget, [*games], dealt, after))
    own = candidates if pairings is ignoring_suits else CandidatePairs(pairings)
    return ThreesSearch(pairings, own, budget, games)
