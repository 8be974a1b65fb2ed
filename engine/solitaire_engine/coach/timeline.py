"""The choices in a game that could have lost it, and whether the player could have known."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from solitaire_engine.coach.choices import Choice, judged_moves
from solitaire_engine.rules.cards import Card
from solitaire_engine.rules.moves import REDEAL, Move, cards_of, parse_move
from solitaire_engine.rules.playing import after, legal_moves, play_line
from solitaire_engine.rules.position import Position
from solitaire_engine.solver import Solver, solve
from solitaire_engine.solver.budget import DEFAULT_BUDGET, UndecidedError


class TurningPoint(NamedTuple):
    """A table that could be won, on which some move would have lost."""

    at: int  # The number of moves before it.
    played: Move
    choices: tuple[Choice, ...]
    lost: bool  # The move that was played loses.
    foreseeable: bool  # The cards that had been seen prove that loss.
    traps: tuple[Move, ...]  # The losing moves that are counted here, and at no other point.


class Timeline(NamedTuple):
    points: tuple[TurningPoint, ...]
    complete: bool  # False if the budget ran out, so that there may be more points.


def timeline(start: Position, moves: Sequence[str], budget: float = DEFAULT_BUDGET) -> Timeline:
    """The turning points of a line of moves, up to the one that lost it, if any did.

    A trap is a move that loses. However long it stays on offer it is listed once: where it was
    played, or else where it was first met.
    """
    line, played = play_line(start, moves), [parse_move(move) for move in moves]
    solver, complete = Solver(start, budget), False
    points: list[TurningPoint] = []
    counted_at: dict[tuple[Move, tuple[Card, ...]], int] = {}
    judged: set[tuple[int, int, int | None, Move]] = set()
    with suppress(UndecidedError):
        for at, (position, move) in enumerate(zip(line, played, strict=False)):
            # Dealing round and round brings the same tables back, with the same move to judge.
            key = position.remaining, position.turned, position.redeals_left, move
            if len(legal_moves(position)) == 1 or key in judged:
                continue
            judged.add(key)
            choices = tuple(judged_moves(position, solver))
            losing = tuple(each.move for each in choices if each.verdict == "unwinnable")
            if len(losing) == len(choices):
                break  # The deal could never be won.
            for trap in losing:
                counted_at.setdefault(_trap_key(position, trap), at)
            lost = move in losing
            known = lost and foreseeable(position, move, REDEAL in played[:at], budget)
            points.append(TurningPoint(at, move, choices, lost, known, ()))
            if lost:
                counted_at[_trap_key(position, move)] = at
                break
        complete = True
    with_traps = (
        point._replace(traps=tuple(trap for (trap, _), at in counted_at.items() if at == point.at))
        for point in points
    )
    return Timeline(tuple(point for point in with_traps if point.traps), complete)


def _trap_key(position: Position, move: Move) -> tuple[Move, tuple[Card, ...]]:
    """Dealing is another trap for each card that it would bury."""
    return move, () if cards_of(move) else tuple(position.waste_cards[-1:])


def foreseeable(
    position: Position, losing: Move, redealt: bool, budget: float = DEFAULT_BUDGET
) -> bool:
    """Whether a move that loses is proved to lose by the cards that the player has seen.

    It is if they have seen the whole pile. Otherwise it must lose whatever the pile's order, which
    is so if it loses even with any card of the pile always in reach.
    """
    rules = position.rules
    unseen = 0 if redealt else position.pile.bit_count() - rules.pile_top_plays
    if unseen <= 1:  # The last card is known, because it is the only one that has not shown.
        return True
    in_reach = rules.changed(passes=None, draw=1, pile_top_plays=False, clear_all=False)
    eased = after(position, losing)._replace(rules=in_reach, redeals_left=None)
    return solve(eased, budget).verdict == "unwinnable"
