"""Plays a deal through by a strategy, such as the model player's."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from solitaire_engine.rules.moves import DRAW, REDEAL, Move, parse_move
from solitaire_engine.rules.playing import after, legal_moves, play
from solitaire_engine.rules.position import Position
from solitaire_engine.rules.view import View, view_of

Strategy = Callable[[View], str | None]  # Gives a move, or None to give up.


class Outcome(NamedTuple):
    moves: list[Move]
    position: Position

    @property
    def won(self) -> bool:
        return self.position.won


def play_out(start: Position, strategy: Strategy) -> Outcome:
    """One game. It ends with a win, with no legal move, when the strategy gives up, or when a
    whole pass after a redeal brings no removal. A move that is not legal raises, as in `play`."""

    def choose(position: Position, legal: list[Move], redealt: bool) -> Move | None:
        move = strategy(view_of(position, redealt))
        if move is None or move in legal:
            return move
        play(position, move)  # Raises, unless it is a legal move written in another way.
        return parse_move(move)

    return play_through(start, choose)


def model_player(luck: Random) -> Strategy:
    """The simplest strategy: a random removal whenever there is one."""

    def strategy(view: View) -> Move:
        legal = view.legal_moves
        removals = legal[:-1] if legal[-1] in (DRAW, REDEAL) else legal
        return luck.choice(removals) if removals else legal[-1]

    return strategy


def play_through(
    position: Position, choose: Callable[[Position, list[Move], bool], Move | None]
) -> Outcome:
    """`choose` gets the position, its legal moves, and whether the pile has been redealt."""
    line = []
    redealt_with = None
    while legal := legal_moves(position):
        move = choose(position, legal, redealt_with is not None)
        if move is None or (move == REDEAL and redealt_with == position.remaining):
            break
        if move == REDEAL:
            redealt_with = position.remaining
        line.append(move)
        position = after(position, move)
    return Outcome(line, position)
