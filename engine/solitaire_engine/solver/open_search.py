"""Search for "open" games, where the order of the pile does not matter: either there is no pile, or
unlimited passes can bring up any of its cards.

Removing cards never makes another card unavailable. So a win that pairs two cards later could pair
them as soon as both are free. The search therefore tries each pair only at its first chance. If
that loses, it "refuses" the pair: it closes every way that uses it (see pairings.py).
"""

from solitaire_engine.rules.position import Position
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.pairings import Pair, Pairings, Plan


class OpenSearch:
    def __init__(self, pairings: Pairings, budget: Budget) -> None:
        self._pairings = pairings
        self._budget = budget
        self._goal = pairings.rules.goal
        self._pile = pairings.rules.layout.pile
        self._lost: set[int] = set()
        self._pairs_among: dict[int, list[Pair]] = {}
        self._clearable: dict[int, bool] = {}

    @staticmethod
    def is_exact_for(position: Position) -> bool:
        rules = position.rules
        endless = position.redeals_left is None and rules.draw == 1
        return not rules.has_pile or (endless and not rules.clear_all)

    def plan(self, remaining: int, free: int) -> Plan | None:
        """A win, given the uncovered table cards; None if none exists."""
        ways = self._pairings.open_ways(remaining)
        return self._search(remaining, free | remaining & self._pile, ways) if ways else None

    def could_clear(self, remaining: int, free: int) -> bool:
        """Whether the pyramid could be cleared if every pile card were always available. If not,
        the position is lost under any rules for the pile."""
        # Here only the number of each family's cards in the pile matters. Its two ranks lose cards
        # together, so that number and the table tell how many there are of each.
        pile = remaining & self._pile
        key = remaining ^ pile
        for members, _, _ in self._pairings.families:
            key = key << 4 | (pile & members).bit_count()
        known = self._clearable.get(key)
        if known is None:
            known = self._clearable[key] = self.plan(remaining, free) is not None
        return known

    def _search(self, remaining: int, free: int, ways: int) -> Plan | None:
        if not remaining & self._goal:
            return []
        if remaining in self._lost:
            return None
        self._budget.spend()
        for pair in self._choices(remaining, free, ways):
            if not ways & pair.using:
                continue
            left, freed = self._pairings.uncover(remaining, free, pair.places)
            plan = self._search(left, freed, ways & pair.taken)
            if plan is not None:
                plan.append(pair.places)
                return plan
            ways &= pair.refused
            if not ways & pair.family:
                break
        self._lost.add(remaining)
        return None

    def _choices(self, remaining: int, free: int, ways: int) -> list[Pair]:
        """The pairs worth trying: only one, if every open way of its family uses it."""
        choices = []
        for members, _, pairs in self._pairings.families:
            cards = free & members
            if not cards & (cards - 1):
                continue
            among = self._pairs_among.get(cards)
            if among is None:
                among = self._pairs_among[cards] = self._distinct_pairs(cards, pairs)
            for pair in among:
                if ways & pair.using:
                    if not ways & pair.family & pair.refused:
                        return [pair]
                    choices.append(pair)
        if self._pairings.stacked:
            return self._pairings.stacked_and_free(remaining) + choices
        return choices

    def _distinct_pairs(self, cards: int, pairs: list[Pair]) -> list[Pair]:
        """The pairs among `cards`, trying only one pile card of each rank, since they are alike."""
        by_table_cards: dict[int, Pair] = {}
        for pair in pairs:
            on_table = pair.cards & ~self._pile
            if on_table and pair.cards & cards == pair.cards:
                if first := by_table_cards.get(on_table):
                    pair = first._replace(refused=first.refused & pair.refused)
                by_table_cards[on_table] = pair
        return sorted(by_table_cards.values(), key=lambda p: -(p.cards & self._goal).bit_count())
