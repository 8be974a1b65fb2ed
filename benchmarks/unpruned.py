"""Search with no insight at all: the yardstick for the solver's answers and its speed."""

from math import inf

from solitaire_engine.playing import after, legal_moves
from solitaire_engine.position import Position


def unpruned_search(start: Position, most_positions: float = inf) -> bool | None:
    """Whether any sequence of legal moves wins; None if it gave up."""
    seen = {start[2:]}
    stack = [start]
    while stack:
        position = stack.pop()
        if position.won:
            return True
        if len(seen) > most_positions:
            return None
        for move in reversed(legal_moves(position)):
            reached = after(position, move)
            if reached[2:] not in seen:
                seen.add(reached[2:])
                stack.append(reached)
    return False
