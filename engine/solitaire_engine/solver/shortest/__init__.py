"""Shortest wins. Each draw, redeal, pair and lone card is one move."""

from typing import NamedTuple

from solitaire_engine.rules.moves import Move
from solitaire_engine.rules.position import Position
from solitaire_engine.solver import Verdict, solve
from solitaire_engine.solver.budget import Budget, UndecidedError
from solitaire_engine.solver.plans import as_moves, expand_plan
from solitaire_engine.solver.shortest.columns import ShortestInColumns
from solitaire_engine.solver.shortest.one_at_a_time import ShortestOneAtATime
from solitaire_engine.solver.shortest.threes import ShortestInThrees

SHORTEST_BUDGET = 700_000


class ShortestWin(NamedTuple):
    verdict: Verdict
    moves: list[Move] | None
    proved: bool  # Whether it is proved that no win is shorter.


def shortest_win(position: Position, budget: float = SHORTEST_BUDGET) -> ShortestWin:
    """A shortest win, or if the budget runs out the best one found."""
    verdict, moves = solve(position)
    if not moves:
        return ShortestWin(verdict, moves, position.won)
    rules = position.rules
    with_pile = ShortestOneAtATime if rules.draw == 1 else ShortestInThrees
    search_class = with_pile if rules.has_pile else ShortestInColumns
    search = search_class(position, Budget(budget), to_beat=len(moves))
    try:
        search.run()
        finished = True
    except UndecidedError:
        finished = False
    if search.plan is not None:
        shorter = list(expand_plan(position, as_moves(position.deck, reversed(search.plan))))
        moves = min(shorter, moves, key=len)
    # With a face-down pile, the search may assume that a lone card buried in the waste can be
    # taken. Its count is then lower than the real win's, which is not proved shortest.
    return ShortestWin(verdict, moves, finished and len(moves) == search.best)
