"""Sensible model players. Each has one habit for choosing among pairs, and sometimes slips.

A habit scores a removal, given as the bit mask of its places. It reads only the pyramid and the
columns, so no model player knows a card that has yet to be turned up.
"""

from collections.abc import Callable
from random import Random

from solitaire_engine.deals.strategies import Outcome, play_through
from solitaire_engine.rules.bits import mask_of, places
from solitaire_engine.rules.moves import Move, cards_of
from solitaire_engine.rules.playing import removals
from solitaire_engine.rules.position import Position

Habit = Callable[[Position, int], int]

_SLIPS = 0.05  # The share of moves that are picked blindly, which may be to deal past a pair.


def pyramid_first(position: Position, removed: int) -> int:
    return (removed & ((1 << position.rules.layout.pyramid_size) - 1)).bit_count()


def most_in_the_way(position: Position, removed: int) -> int:
    """Takes the cards that have the most cards beneath them."""
    blockers = position.rules.layout.blockers
    return sum(((blockers[p] | 1 << p) & removed).bit_count() for p in places(position.table))


def uncovers_most(position: Position, removed: int) -> int:
    table = position.table
    return len(position.rules.layout.uncovered(table & ~removed)) + (table & removed).bit_count()


def leaves_most_pairs(position: Position, removed: int) -> int:
    table = position.table
    pairs = removals(position._replace(remaining=table & ~removed))
    return len(pairs) + (table & removed).bit_count()


def nearest_the_top(position: Position, removed: int) -> int:
    slots = len(position.rules.layout.slots)
    return sum(slots - place for place in places(position.table & removed))


def any_pair(_position: Position, _removed: int) -> int:
    return 0


HABITS: tuple[Habit, ...] = (
    pyramid_first,
    most_in_the_way,
    uncovers_most,
    leaves_most_pairs,
    nearest_the_top,
    any_pair,
)


def sensible_game(
    start: Position,
    habit: Habit,
    luck: Random,
    shuns: Callable[[Position, Move], bool] = lambda _position, _move: False,
) -> Outcome:
    """One game by a player who takes a lone card at once, and otherwise follows a habit. They make
    a removal that they shun only by a slip, or when there is no other move."""
    helpful = start.rules.layout.table | start.rules.goal

    def worth_taking(removed: int) -> bool:
        """Two cards of the pile may be better kept, unless they too must be cleared."""
        if removed.bit_count() != 2:
            return removed != 0
        return habit is any_pair or bool(removed & helpful)

    def choose(position: Position, legal: list[Move], _redealt: bool) -> Move:
        # Turning the pile removes nothing, and so comes first.
        moves = sorted((mask_of(map(position.deck.index, cards_of(move))), move) for move in legal)
        if luck.random() < _SLIPS:
            return moves[int(luck.random() * len(moves))][1]
        scored = [
            (removed.bit_count() == 1, habit(position, removed), luck.random(), move)
            for removed, move in moves
            if worth_taking(removed) and not shuns(position, move)
        ]
        return max(scored)[-1] if scored else moves[0][1]

    return play_through(start, choose)
