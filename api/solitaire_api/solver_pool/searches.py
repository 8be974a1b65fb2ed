"""Searches that combine several engine calls, so that a worker runs them as one job."""

import secrets
from collections.abc import Sequence
from math import inf

from solitaire_engine import (
    LAST_DEAL,
    Move,
    Position,
    Rules,
    ShortestWin,
    numbered_deck,
    opening,
    play_all,
    shortest_win,
    solve,
)
from solitaire_engine.deals.winnable import any_winnable

_SCREENING_RUN = 100_000


def any_win_after(start: Position, typed_moves: Sequence[str] = ()) -> ShortestWin:
    verdict, moves = solve(play_all(start, typed_moves))
    return ShortestWin(verdict, moves, proved=False)


def shortest_win_after(start: Position, typed_moves: Sequence[str] = ()) -> ShortestWin:
    return shortest_win(play_all(start, typed_moves))


def winnable_number(rules: Rules) -> int:
    """Any deal that can be won."""
    first = secrets.randbelow(LAST_DEAL - _SCREENING_RUN) + 1
    return any_winnable(rules, range(first, first + _SCREENING_RUN))


def winnable_deal(rules: Rules) -> tuple[int, list[Move] | None]:
    """Any deal that can be won, and its win."""
    number = winnable_number(rules)
    return number, solve(opening(rules, numbered_deck(number, rules)), inf).moves
