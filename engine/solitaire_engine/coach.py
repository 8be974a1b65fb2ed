"""Hints and reviews of a game in progress. Everything they state is proved by the solver."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from solitaire_engine.cards import the_cards
from solitaire_engine.moves import DRAW, Move, cards_of, instruction
from solitaire_engine.position import Position
from solitaire_engine.reasons import reason_for_loss
from solitaire_engine.rules import after, legal_moves, removal_in_reach, removals, retrace
from solitaire_engine.solver import DEFAULT_BUDGET, Solver, UndecidedError, Verdict
from solitaire_engine.variants import PYRAMID_SIZE

_WON = "You have won this game. Well played!"
_NEVER = "This deal never could be won, so nothing you did was wrong."
_UNDECIDED = "The solver could not decide this position"


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None
    rewind_to: int | None
    message: str


class Review(NamedTuple):
    verdict: Verdict
    message: str
    rewind_to: int | None = None
    played: Move | None = None
    better: Move | None = None
    reason: str | None = None


def hint(start: Position, moves: Sequence[Move], budget: float = DEFAULT_BUDGET) -> Hint:
    """The next step after `moves`. Following hints always ends, in a win if there is one."""
    line = retrace(start, moves)
    now = line[-1]
    if now.won:
        return Hint("winnable", None, None, _WON)
    solver = Solver(start, budget)
    try:
        if move := _winning_move(now, solver):
            return Hint("winnable", move, None, instruction(move))
        rewind_to = _last_winnable(line, solver)
    except UndecidedError:
        move = next(iter(legal_moves(now)), None)
        offer = f" {instruction(move)}" if move else ""
        return Hint("unknown", move, None, f"{_UNDECIDED}, so this hint is unproved.{offer}")
    message = _NEVER
    if rewind_to is not None:
        message = "This game can't be won from here, but you can go back to where it could."
    move = legal_moves(now)[0] if removal_in_reach(now) else None
    if move:
        step = instruction(move)
        message += f" To play on, {step[0].lower()}{step[1:]}"
    return Hint("unwinnable", move, rewind_to, message)


def review(start: Position, moves: Sequence[Move], budget: float = DEFAULT_BUDGET) -> Review:
    """The move that lost the game, a move that wins instead, and a reason if one is proved."""
    line = retrace(start, moves)
    if line[-1].won:
        return Review("winnable", _WON)
    solver = Solver(start, budget)
    try:
        if solver.winnable(line[-1]):
            return Review("winnable", "Nothing has gone wrong: this game can still be won.")
        count = _last_winnable(line, solver)
        if count is None:
            return Review("unwinnable", _NEVER)
        played, better = moves[count], _winning_move(line[count], solver)
        reason = reason_for_loss(line[count + 1], played, solver)
    except UndecidedError:
        return Review("unknown", f"{_UNDECIDED}.")
    message = f"Move {count + 1} lost the game: {_named(played)}. {reason or ''}".strip()
    return Review("unwinnable", message, count, played, better, reason)


def _winning_move(position: Position, solver: Solver) -> Move | None:
    """The safe removal with the most pyramid cards, or else a turn of the pile; None if lost."""
    plan = solver.plan(position)
    if plan is None:
        return None

    def proved(move: Move) -> bool:
        return move in plan or len(cards_of(move)) == 1

    def preference(move: Move) -> tuple[int, bool]:
        from_pyramid = sum(position.deck.index(card) < PYRAMID_SIZE for card in cards_of(move))
        return -from_pyramid, not proved(move)

    for move in sorted(removals(position), key=preference):
        if proved(move) or solver.winnable(after(position, move)):
            return move
    return legal_moves(position)[-1]


def _last_winnable(line: list[Position], solver: Solver) -> int | None:
    """The largest move count at which a lost line could be won. Once lost, a line stays lost."""
    first_lost = bisect_left(line, True, hi=len(line) - 1, key=lambda p: not solver.winnable(p))
    return first_lost - 1 if first_lost else None


def _named(move: Move) -> str:
    if cards := cards_of(move):
        return f"taking {the_cards(cards)}"
    return "dealing a card" if move == DRAW else "turning the waste over"
