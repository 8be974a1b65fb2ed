"""The verdict after every legal move."""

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
    moves, solver = legal_moves(position), Solver(position, budget)
    verdicts: dict[Move, Verdict] = {}
    with suppress(UndecidedError):
        plan = solver.plan(position)
        if plan is None:
            return [Choice(move, "unwinnable") for move in moves]
        # A plan with nothing to remove now goes on by turning the pile, which is the last move.
        verdicts = dict.fromkeys(planned_removals(position, plan) or moves[-1:], "winnable")
        for move in moves:
            if move not in verdicts:
                winnable = solver.winnable(after(position, move))
                verdicts[move] = "winnable" if winnable else "unwinnable"
    return [Choice(move, verdicts.get(move, "unknown")) for move in moves]
