"""The move that lost a line, with all that is needed to set its table as a puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire_engine.coach.advice import Review, review
from solitaire_engine.coach.choices import choices
from solitaire_engine.coach.timeline import foreseeable
from solitaire_engine.rules.moves import REDEAL, Move
from solitaire_engine.rules.playing import play_all
from solitaire_engine.rules.position import Position
from solitaire_engine.solver.budget import DEFAULT_BUDGET


class Loss(NamedTuple):
    """A move that loses from a table that can be won."""

    move: Move
    foreseeable: bool
    review: Review


class Mistake(NamedTuple):
    at: int  # The number of moves before it.
    played: Loss
    # Every move that loses there, so that all the others win. Empty if the table makes no puzzle,
    # because the loss could not be foreseen or some move is undecided.
    losses: tuple[Loss, ...]


def find_mistake(
    start: Position, moves: Sequence[Move], budget: float = DEFAULT_BUDGET
) -> Mistake | None:
    """None unless one of the moves is proved to have lost the game."""
    found = review(start, moves, budget)
    if found.rewind_to is None or found.played is None:
        return None
    before = moves[: found.rewind_to]
    table, redealt = play_all(start, before), REDEAL in before
    played = Loss(found.played, foreseeable(table, found.played, redealt), found)
    no_puzzle = Mistake(len(before), played, ())
    if not played.foreseeable:
        return no_puzzle
    losses = [played]
    for move, verdict in choices(table, budget):
        if verdict != "winnable" and move != played.move:
            other = review(start, [*before, move], budget)
            if other.played is None:
                return no_puzzle
            losses.append(Loss(move, foreseeable(table, move, redealt), other))
    return Mistake(len(before), played, tuple(losses))
