"""Turns a plan, which lists only the removals of a win, into moves with draws and redeals."""

from collections.abc import Iterable, Iterator

from solitaire_engine.rules.cards import Deck
from solitaire_engine.rules.moves import Move, cards_of, pair
from solitaire_engine.rules.playing import after, pile_move, removals
from solitaire_engine.rules.position import Position


def as_moves(deck: Deck, steps: Iterable[tuple[int, ...]]) -> list[Move]:
    removed = ([deck[place] for place in step] for step in steps)
    return [pair(*cards) if len(cards) == 2 else cards[0] for cards in removed]


def planned_removals(position: Position, plan: list[Move]) -> list[Move]:
    """The removals of `plan` that can safely be made now.

    Any may be made as soon as it is legal. The exception is dealing in threes, where taking a pile
    card changes which cards come up later, so those removals must keep the plan's order.
    """
    planned = [move for move in removals(position) if move in plan]
    if position.rules.draw == 1:
        return planned
    on_table = set(position.cards(position.table))
    return [move for move in planned if move == plan[0] or on_table.issuperset(cards_of(move))]


def expand_plan(position: Position, plan: list[Move]) -> Iterator[Move]:
    """Plays a plan through the rules, turning the pile where it must."""
    plan, idle = list(plan), 0
    # The rest of this pass and all of the next show every card that turning the pile can show.
    most_idle = 2 * position.rules.layout.pile.bit_count() + 1
    while not position.won:
        ready = planned_removals(position, plan)
        move, idle = (ready[0], 0) if ready else (pile_move(position), idle + 1)
        if move is None or idle > most_idle:
            raise RuntimeError(f"The solver's plan does not win under {position.rules}: {plan}")
        if ready:
            plan.remove(move)
        yield move
        position = after(position, move)
