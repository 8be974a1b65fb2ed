"""Search with no insight at all: the yardstick for the solver's answers and its speed."""

from math import inf

from solitaire_engine.rules.playing import after, legal_moves
from solitaire_engine.rules.position import Position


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


def unpruned_shortest(start: Position, most_positions: float = inf) -> int | None:
    """The length of a shortest win, breadth first; None if there is none, or if it gave up."""
    seen, level, length = {start[2:]}, [start], 0
    while level and len(seen) <= most_positions:
        if any(position.won for position in level):
            return length
        reached = {(p := after(at, move))[2:]: p for at in level for move in legal_moves(at)}
        level, length = [p for key, p in reached.items() if key not in seen], length + 1
        seen |= reached.keys()
    return None
