"""The exact solver. It finds a win where one exists, though not always the shortest.

`Solver` picks the search that fits the rules. The searches share these terms:

    place      a card's index in the deck. A set of cards is an integer with one bit for each place
    remaining  the cards not yet removed; `free` is those on the table that nothing covers
    lone card  a card that is removed by itself, such as a King
    plan       the removals of a win, without the draws and redeals between them
    ways       the ways in which the cards can still be paired off: see pairings.py
"""

from functools import cached_property
from math import inf
from typing import Literal, NamedTuple

from solitaire_engine.rules.bits import mask_of, places
from solitaire_engine.rules.cards import Card
from solitaire_engine.rules.moves import Move
from solitaire_engine.rules.position import Position
from solitaire_engine.solver.budget import DEFAULT_BUDGET, Budget, UndecidedError
from solitaire_engine.solver.open_search import OpenSearch
from solitaire_engine.solver.pairings import Pairings, Plan
from solitaire_engine.solver.pass_search import PassSearch
from solitaire_engine.solver.plans import as_moves, expand_plan
from solitaire_engine.solver.supervision import supervisor
from solitaire_engine.solver.threes_search import ThreesSearch, with_easier_games

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: list[Move] | None


class Solver:
    """Decides positions of one deal. They share one budget, and the losses already proved."""

    def __init__(
        self,
        position: Position,
        budget: float | Budget = DEFAULT_BUDGET,
        required: tuple[Card, Card] | None = None,
    ) -> None:
        self._start, self._rules, self._deck = position, position.rules, position.deck
        self._budget = budget if isinstance(budget, Budget) else Budget(budget)
        self._required = mask_of(map(self._deck.index, required or ()))
        self._pairings = Pairings(self._rules, self._deck, self._required)

    def requiring(self, card: Card, partner: Card) -> "Solver":
        """A solver, on the same budget, that accepts only wins which pair these two cards. At least
        one of them must be a card that the goal requires removing."""
        return Solver(self._start, self._budget, (card, partner))

    def plan(self, position: Position) -> list[Move] | None:
        """The removals of a win, or None if there is none. May raise UndecidedError."""
        found = self._search(position)
        if found is None:
            return None
        lone = (
            self._pairings.lone
            & position.remaining
            & (position.table | _harmless_pile_places(position))
        )
        return as_moves(self._deck, [*reversed(found), *((place,) for place in places(lone))])

    def winnable(self, position: Position) -> bool:
        return self._search(position) is not None

    def _search(self, position: Position) -> Plan | None:
        if self._required:
            return self._search_uncached(position)
        return supervisor.get().plan(position, self._search_uncached)

    def _search_uncached(self, position: Position) -> Plan | None:
        free = mask_of(self._rules.layout.uncovered(position.table))
        lone = self._pairings.lone & position.remaining & (free | _harmless_pile_places(position))
        remaining, free = self._pairings.uncover(position.remaining, free, tuple(places(lone)))
        # The open search treats pile cards of one rank as equal, so it can't require a certain one.
        if OpenSearch.is_exact_for(position) and not (self._required and self._rules.has_pile):
            return self._open.plan(remaining, free)
        redeals = inf if position.redeals_left is None else position.redeals_left
        if PassSearch.is_exact_for(position):
            return self._passes.plan(remaining, free, position.turned, redeals)
        if ThreesSearch.is_exact_for(position):
            clearable = self._open.could_clear(remaining, free)
            return (
                self._threes.plan(remaining, free, position.turned, redeals) if clearable else None
            )
        raise NotImplementedError(f"No search is proved for {position.rules}.")

    @cached_property
    def _open_pairings(self) -> Pairings:
        """For the searches that treat pile cards of one rank as equal."""
        if self._rules.has_pile and (self._rules.clear_all or self._required):
            # Here they are only a quick test for the other searches: can the pyramid be cleared?
            return Pairings(self._rules.changed(clear_all=False), self._deck)
        return self._pairings

    @cached_property
    def _open(self) -> OpenSearch:
        return OpenSearch(self._open_pairings, self._budget)

    @cached_property
    def _passes(self) -> PassSearch:
        return PassSearch(self._pairings, self._open, self._budget)

    @cached_property
    def _threes(self) -> ThreesSearch:
        return with_easier_games(self._pairings, self._open_pairings, self._budget)


def solve(position: Position, budget: float = DEFAULT_BUDGET) -> Solution:
    """The verdict, and every move of a win. If the budget runs out, the verdict is `unknown`."""
    try:
        plan = Solver(position, budget).plan(position)
    except UndecidedError:
        return Solution("unknown", None)
    if plan is None:
        return Solution("unwinnable", None)
    return Solution("winnable", list(expand_plan(position, plan)))


def _harmless_pile_places(position: Position) -> int:
    """Where in the pile taking a lone card can never hurt: anywhere, unless dealing in threes."""
    return position.rules.layout.pile if position.rules.draw == 1 else 0
