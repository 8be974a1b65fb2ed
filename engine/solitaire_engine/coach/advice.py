"""Hints and reviews of a game in progress. Everything they state is proved by the solver."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from typing import NamedTuple

from solitaire_engine.coach.hint_reasons import reason_for_hint
from solitaire_engine.coach.loss_reasons import card_to_keep, reason_for_loss
from solitaire_engine.coach.timeline import foreseeable
from solitaire_engine.rules.cards import Card
from solitaire_engine.rules.moves import REDEAL, Move, cards_of, parse_move
from solitaire_engine.rules.playing import after, legal_moves, play_line, removals, status
from solitaire_engine.rules.position import Position
from solitaire_engine.solver import Solver, Verdict
from solitaire_engine.solver.budget import DEFAULT_BUDGET, UndecidedError
from solitaire_engine.solver.plans import planned_removals
from solitaire_engine.why import Why


class Hint(NamedTuple):
    verdict: Verdict
    why: Why
    move: Move | None = None
    rewind_to: int | None = None  # In a lost game, the last move count at which it could be won.


class Review(NamedTuple):
    verdict: Verdict
    why: Why
    rewind_to: int | None = None  # The number of moves before the one that lost.
    played: Move | None = None
    better: Move | None = None
    keep: Card | None = None  # The card of `played` that is needed later.
    keep_for: tuple[Card, ...] = ()  # Its partner in every win.
    foreseeable: bool | None = None  # The cards that had been seen prove that `played` loses.


def hint(start: Position, moves: Sequence[str] = (), budget: float = DEFAULT_BUDGET) -> Hint:
    """The next step after `moves`. Following hints always ends, in a win if there is one."""
    line = play_line(start, moves)
    now = line[-1]
    if now.won:
        return Hint("winnable", Why("won"))
    solver = Solver(start, budget)
    try:
        if found := _winning_move(now, solver):
            move, losing = found
            return Hint("winnable", reason_for_hint(now, move, losing), move)
        rewind_to = _last_winnable(line, solver)
    except UndecidedError:
        return Hint("unknown", Why("undecided"), next(iter(legal_moves(now)), None))
    why = Why("never_winnable" if rewind_to is None else "lost")
    play_on = legal_moves(now)[0] if status(now) == "playing" else None
    return Hint("unwinnable", why, play_on, rewind_to)


def review(start: Position, moves: Sequence[str], budget: float = DEFAULT_BUDGET) -> Review:
    """The move that lost the game, a move that wins instead, and the reason."""
    line = play_line(start, moves)
    if line[-1].won:
        return Review("winnable", Why("won"))
    solver = Solver(start, budget)
    try:
        if solver.winnable(line[-1]):
            return Review("winnable", Why("still_winnable"))
        count = _last_winnable(line, solver)
        if count is None:
            return Review("unwinnable", Why("never_winnable"))
        played = parse_move(moves[count])
        why = reason_for_loss(line[count], played, solver)
        found = _winning_move(line[count], solver, {*cards_of(played), *why.cards, *why.partners})
        assert found, "The position before the move that lost can be won."
        keep, keep_for = card_to_keep(line[count], played, found[0], why, solver)
    except UndecidedError:
        return Review("unknown", Why("undecided"))
    known = foreseeable(line[count], played, REDEAL in map(parse_move, moves[:count]), budget)
    return Review("unwinnable", why, count, played, found[0], keep, keep_for, known)


def _winning_move(
    position: Position, solver: Solver, preferred: Collection[Card] = ()
) -> tuple[Move, Move | None] | None:
    """A move that wins, and the first removal tried that loses; None if the position is lost.

    Removals are tried before dealing: first those of `preferred` cards, then those of the pyramid.
    """
    plan = solver.plan(position)
    if plan is None:
        return None
    planned = planned_removals(position, plan)

    def preference(move: Move) -> tuple[int, int, bool]:
        cards = cards_of(move)
        from_pyramid = sum(
            position.deck.index(card) < position.rules.layout.pyramid_size for card in cards
        )
        return -sum(card in preferred for card in cards), -from_pyramid, move not in planned

    losing = None
    for move in sorted(removals(position), key=preference):
        if move in planned or solver.winnable(after(position, move)):
            return move, losing
        losing = losing or move
    return legal_moves(position)[-1], losing


def _last_winnable(line: list[Position], solver: Solver) -> int | None:
    """The largest move count at which a lost line could be won. Once lost, a line stays lost."""
    first_lost = bisect_left(line, True, hi=len(line) - 1, key=lambda p: not solver.winnable(p))
    return first_lost - 1 if first_lost else None
