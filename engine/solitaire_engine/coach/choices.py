"""The verdict after every legal move."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from solitaire_engine.rules.moves import Move
from solitaire_engine.rules.playing import after, legal_moves
from solitaire_engine.rules.position import Position
from solitaire_engine.solver import Solver, Verdict
from solitaire_engine.solver.budget import DEFAULT_BUDGET, UndecidedError
from solitaire_engine.solver.plans import planned_removals


class Choice(NamedTuple):
    move: Move
    verdict: Verdict  # Of the position after the move.


def choices(position: Position, budget: float = DEFAULT_BUDGET) -> list[Choice]:
    """Every legal move, in the order of `legal_moves`, with its verdict. The moves share one
    budget, and those still undecided when it runs out are `unknown`."""
    decided: dict[Move, Verdict] = {}
    with suppress(UndecidedError):
        for move, verdict in _verdicts(position, Solver(position, budget)):
            decided[move] = verdict
    return [Choice(move, decided.get(move, "unknown")) for move in legal_moves(position)]


def judged_moves(position: Position, solver: Solver) -> list[Choice]:
    """Like `choices`, with a solver that is in use. Raises UndecidedError if its budget ends."""
    decided = dict(_verdicts(position, solver))
    return [Choice(move, decided[move]) for move in legal_moves(position)]


def _verdicts(position: Position, solver: Solver) -> Iterator[Choice]:
    """The quickest to decide come first."""
    moves, plan = legal_moves(position), solver.plan(position)
    # A plan with nothing to remove now goes on by turning the pile, which is the last move.
    planned = [] if plan is None else planned_removals(position, plan) or moves[-1:]
    yield from (Choice(move, "winnable") for move in planned)
    for move in moves:
        if move not in planned:
            winnable = plan is not None and solver.winnable(after(position, move))
            yield Choice(move, "winnable" if winnable else "unwinnable")
