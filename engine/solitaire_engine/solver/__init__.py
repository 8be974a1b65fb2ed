"""The exact solver. It finds a win where one exists, though not always the shortest."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import Literal, NamedTuple

from solitaire_engine.bits import mask_of, places
from solitaire_engine.moves import Move, cards_of, pair
from solitaire_engine.playing import after, pile_move, removals
from solitaire_engine.position import Position, uncovered
from solitaire_engine.solver.budget import DEFAULT_BUDGET, Budget, UndecidedError
from solitaire_engine.solver.open_search import OpenSearch
from solitaire_engine.solver.pairings import Pairings, Plan
from solitaire_engine.solver.pass_search import PassSearch
from solitaire_engine.solver.threes_search import ThreesSearch

__all__ = [
    "DEFAULT_BUDGET",
    "Solution",
    "Solver",
    "UndecidedError",
    "Verdict",
    "solve",
    "sure_moves",
]

Verdict = Literal["winnable", "unwinnable", "unknown"]

# More than it takes to see every card that turning the pile can show.
_MOST_IDLE_TURNS = 52


class Solution(NamedTuple):
    verdict: Verdict
    moves: list[Move] | None


class Solver:
    """Decides positions of one deal, sharing what it learns and one budget among them."""

    def __init__(self, position: Position, budget: float = DEFAULT_BUDGET) -> None:
        self._rules, self._deck = position.rules, position.deck
        self._budget = Budget(budget)
        self._pairings = Pairings(self._rules, self._deck)

    def plan(self, position: Position) -> list[Move] | None:
        """The removals of a win, in order, or None if there is none. May raise UndecidedError.

        Lone cards that are always safe to take are left out.
        """
        found = self._search(position)
        if found is None:
            return None
        removed = ([self._deck[place] for place in step] for step in reversed(found))
        return [pair(*cards) if len(cards) == 2 else cards[0] for cards in removed]

    def winnable(self, position: Position) -> bool:
        return self._search(position) is not None

    def _search(self, position: Position) -> Plan | None:
        free = mask_of(uncovered(self._rules.layout, position.table))
        lone = self._pairings.lone & position.remaining & (free | _safe_in_pile(position))
        remaining, free = self._pairings.uncover(position.remaining, free, tuple(places(lone)))
        if OpenSearch.is_exact_for(position):
            return self._open.plan(remaining, free)
        redeals = inf if position.redeals_left is None else position.redeals_left
        if PassSearch.is_exact_for(position):
            return self._passes.plan(remaining, free, position.turned, redeals)
        if ThreesSearch.is_exact_for(position):
            return self._threes.plan(remaining, free, position.turned, redeals)
        raise NotImplementedError(f"No search is proved for {position.rules}.")

    @cached_property
    def _open(self) -> OpenSearch:
        pairings = self._pairings
        if self._rules.has_pile and self._rules.clear_all:
            # For the other searches it only has to clear the pyramid.
            pairings = Pairings(self._rules.changed(clear_all=False), self._deck)
        return OpenSearch(pairings, self._budget)

    @cached_property
    def _passes(self) -> PassSearch:
        return PassSearch(self._pairings, self._open, self._budget)

    @cached_property
    def _threes(self) -> ThreesSearch:
        return ThreesSearch(self._pairings, self._open, self._budget)


def solve(position: Position, budget: float = DEFAULT_BUDGET) -> Solution:
    """The verdict, with every move of a win. A spent budget is `unknown`, never `unwinnable`."""
    try:
        plan = Solver(position, budget).plan(position)
    except UndecidedError:
        return Solution("unknown", None)
    if plan is None:
        return Solution("unwinnable", None)
    return Solution("winnable", list(_spell_out(position, plan)))


def sure_moves(position: Position, plan: list[Move]) -> list[Move]:
    """The removals on offer that keep to a plan.

    Dealing singly, any of its pairs may go as soon as it shows. In threes they go in order.
    """
    if position.rules.draw == 1:
        return [move for move in removals(position) if move in plan or len(cards_of(move)) == 1]
    on_table = position.cards(position.table)
    return [move for move in removals(position) if move in on_table or move in plan[:1]]


def _safe_in_pile(position: Position) -> int:
    """The places in the pile from which a lone card can be taken at no cost."""
    return position.rules.layout.pile if position.rules.draw == 1 else 0


def _spell_out(position: Position, plan: list[Move]) -> Iterator[Move]:
    """Plays a plan through the rules, adding the lone cards and the turns of the pile."""
    idle = 0
    while not position.won:
        sure = sure_moves(position, plan)
        move, idle = (sure[0], 0) if sure else (pile_move(position), idle + 1)
        if move is None or idle > _MOST_IDLE_TURNS:
            raise RuntimeError(f"The solver's plan does not win under {position.rules}: {plan}")
        if move in plan:
            plan.remove(move)
        yield move
        position = after(position, move)
