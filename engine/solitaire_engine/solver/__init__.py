"""The exact solver. It finds a win where one exists, though not always the shortest."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from solitaire_engine.bits import mask_of, places
from solitaire_engine.moves import MalformedMoveError, Move, cards_of, pair, parse_move
from solitaire_engine.position import Position, uncovered
from solitaire_engine.rules import IllegalMoveError, after, legal_moves, play
from solitaire_engine.solver.budget import DEFAULT_BUDGET, Budget, UndecidedError
from solitaire_engine.solver.open_search import OpenSearch
from solitaire_engine.solver.pairings import Pairings
from solitaire_engine.solver.pass_search import PassSearch

__all__ = [
    "DEFAULT_BUDGET",
    "Solution",
    "Solver",
    "UndecidedError",
    "Verdict",
    "solve",
    "solve_after",
]

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: list[Move] | None


class Solver:
    """Decides positions of one deal, sharing what it learns and one budget among them."""

    def __init__(self, position: Position, budget: float = DEFAULT_BUDGET) -> None:
        self._budget = Budget(budget)
        self._pairings = Pairings(position.variant, position.deck)
        self._open = OpenSearch(self._pairings, self._budget)
        self._passes: PassSearch | None = None

    def plan(self, position: Position) -> list[Move] | None:
        """The pairs of a win, in order, or None if there is none. May raise UndecidedError."""
        variant, deck, remaining, turned, redeals = position
        free = mask_of(uncovered(variant, remaining & variant.table))
        lone = self._pairings.lone & (free | remaining & ~variant.table)
        remaining, free = self._pairings.uncover(remaining, free, tuple(places(lone)))
        if variant.pile is None or redeals is None:
            found = self._open.plan(remaining, free)
        else:
            self._passes = self._passes or PassSearch(self._pairings, self._open, self._budget)
            found = self._passes.plan(remaining, free, turned, redeals)
        if found is None:
            return None
        return [pair(deck[step.places[0]], deck[step.places[1]]) for step in reversed(found)]

    def winnable(self, position: Position) -> bool:
        return self.plan(position) is not None


def solve(position: Position, budget: float = DEFAULT_BUDGET) -> Solution:
    """The verdict, with every move of a win. A spent budget is `unknown`, never `unwinnable`."""
    try:
        plan = Solver(position, budget).plan(position)
    except UndecidedError:
        return Solution("unknown", None)
    if plan is None:
        return Solution("unwinnable", None)
    return Solution("winnable", list(_spell_out(position, plan)))


def solve_after(start: Position, typed_moves: Iterable[str]) -> Solution:
    """Solves the position that some moves reach. An error says which move is wrong."""
    position = start
    for number, typed in enumerate(typed_moves, 1):
        try:
            position = play(position, parse_move(typed))
        except (MalformedMoveError, IllegalMoveError) as error:
            raise type(error)(f"Move {number}: {error}") from None
    return solve(position)


def _spell_out(position: Position, plan: list[Move]) -> Iterator[Move]:
    """Plays a plan through the rules, adding the lone cards and the turns of the pile.

    A planned pair is taken as soon as it shows, which is never worse than waiting.
    """
    planned = set(plan)
    while moves := legal_moves(position):
        safe = (move for move in moves if move in planned or len(cards_of(move)) == 1)
        move = next(safe, moves[-1])
        yield move
        position = after(position, move)
