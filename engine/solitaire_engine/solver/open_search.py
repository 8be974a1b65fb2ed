"""Search for games in which time does not matter: no pile, or one that turns without limit.

Removing cards never puts another card out of reach. So if a win pairs two cards that are both
available now, it may as well pair them now; and once that has failed, no win pairs them at all.
"""

from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.pairings import Pair, Pairings
from solitaire_engine.variants import WHOLE_DECK


class OpenSearch:
    def __init__(self, pairings: Pairings, budget: Budget) -> None:
        self._pairings = pairings
        self._budget = budget
        self._goal = pairings.variant.goal
        self._pile = WHOLE_DECK & ~pairings.variant.table
        self._lost: set[int] = set()
        self._pairs_among: dict[int, list[Pair]] = {}

    def plan(self, remaining: int, free: int) -> list[Pair] | None:
        """The pairs of a win, last first, given the uncovered table cards; None if none exists."""
        ways = self._pairings.open_ways(remaining)
        return self._search(remaining, free | remaining & self._pile, ways) if ways else None

    def _search(self, remaining: int, free: int, ways: int) -> list[Pair] | None:
        if not remaining & self._goal:
            return []
        if remaining in self._lost:
            return None
        self._budget.spend()
        for pair in self._choices(free, ways):
            if not ways & pair.using:
                continue
            left, freed = self._pairings.uncover(remaining, free, pair.places)
            plan = self._search(left, freed, ways & pair.taken)
            if plan is not None:
                plan.append(pair)
                return plan
            ways &= pair.refused
            if not ways & pair.family:
                break
        self._lost.add(remaining)
        return None

    def _choices(self, free: int, ways: int) -> list[Pair]:
        """The pairs worth trying: only one, if every open way of its family uses it."""
        choices = []
        for members, pairs in self._pairings.families:
            cards = free & members
            if not cards & (cards - 1):
                continue
            among = self._pairs_among.get(cards)
            if among is None:
                among = self._pairs_among[cards] = self._distinct_pairs(cards, pairs)
            for pair in among:
                if ways & pair.using and ways & pair.allowed:
                    if not ways & pair.family & pair.refused:
                        return [pair]
                    choices.append(pair)
        return choices

    def _distinct_pairs(self, cards: int, pairs: list[Pair]) -> list[Pair]:
        """Pile cards of one rank are interchangeable, so the first stands for them all."""
        by_table_cards: dict[int, Pair] = {}
        for pair in pairs:
            on_table = pair.cards & ~self._pile
            if on_table and pair.cards & cards == pair.cards:
                if first := by_table_cards.get(on_table):
                    allowed = first.allowed | pair.allowed
                    pair = first._replace(allowed=allowed, refused=~allowed)
                by_table_cards[on_table] = pair
        return sorted(by_table_cards.values(), key=lambda p: -(p.cards & self._goal).bit_count())
